// The front end of every hash function: argument checks, the claim on the sponge, and clean-up.
#include "common/call.h"
#include "common/memory.h"
#include "hash/operations.h"
#include "keccak/sponge.h"

static inline xpqc_status enter(const xpqc_hash_context *context) {
  return xpqc_hash_uses_sponge(context->hash) ? xpqc_sponge_claim(context) : XPQC_OK;
}

static inline xpqc_status leave(const xpqc_hash_context *context) {
  const xpqc_status status =
      xpqc_hash_uses_sponge(context->hash) ? xpqc_sponge_release(context) : XPQC_OK;
  xpqc_wipe_traces();
  return status;
}

static inline xpqc_status check_open(const xpqc_hash_context *context, const uint8_t *buffer,
                                     size_t len) {
  if (context == NULL || xpqc_is_missing(buffer, len) ||
      xpqc_is_overlapping(context, sizeof *context, buffer, len)) {
    return XPQC_BAD_ARGUMENT;
  }
  return context->hash == NULL ? XPQC_BAD_STATE : XPQC_OK;
}

static xpqc_status check_output_length(const xpqc_hash *hash, size_t len) {
  return hash->extendable || len == hash->digest_bytes ? XPQC_OK : XPQC_BAD_LENGTH;
}

XPQC_WIPED_FRAME static void hash_whole(xpqc_hash_context *context, const xpqc_hash *hash,
                                        uint8_t *out, size_t out_len, const uint8_t *in,
                                        size_t in_len) {
  xpqc_hash_start(context, hash);
  xpqc_hash_absorb(context, in, in_len);
  xpqc_hash_finish(context, out, out_len);
}

xpqc_status xpqc_hash_digest(const xpqc_hash *hash, uint8_t *out, size_t out_len, const uint8_t *in,
                             size_t in_len) {
  xpqc_hash_context context;
  xpqc_status status = XPQC_BAD_ARGUMENT;
  if (hash != NULL && !xpqc_is_missing(in, in_len) && !xpqc_is_missing(out, out_len)) {
    status = check_output_length(hash, out_len);
  }
  if (status == XPQC_OK) {
    context.hash = hash;
    status = xpqc_is_overlapping(out, out_len, in, in_len) ? XPQC_BAD_ARGUMENT : enter(&context);
  }
  if (status == XPQC_OK) {
    hash_whole(&context, hash, out, out_len, in, in_len);
    status = leave(&context);
    xpqc_hash_abandon(&context);
  }
  if (status != XPQC_OK) {
    const xpqc_buffer input = {.in = in, .len = in_len};
    xpqc_clear_output(&(xpqc_buffer){.out = out, .len = out_len}, &input, 1);
  }
  return status;
}

xpqc_status xpqc_hash_init(xpqc_hash_context *context, const xpqc_hash *hash) {
  xpqc_status status = XPQC_BAD_ARGUMENT;
  if (context != NULL && hash != NULL) {
    context->hash = hash;
    status = enter(context);
  }
  if (status == XPQC_OK) {
    xpqc_hash_start(context, hash);
    xpqc_hash_suspend(context);
    status = leave(context);
  }
  if (status != XPQC_OK) {
    xpqc_hash_abandon(context);
  }
  return status;
}

XPQC_WIPED_FRAME static void absorb_piece(xpqc_hash_context *context, const uint8_t *in,
                                          size_t len) {
  xpqc_hash_resume(context);
  xpqc_hash_absorb(context, in, len);
  xpqc_hash_suspend(context);
}

xpqc_status xpqc_hash_update(xpqc_hash_context *context, const uint8_t *in, size_t in_len) {
  xpqc_status status = check_open(context, in, in_len);
  if (status == XPQC_OK) {
    status = context->squeezing ? XPQC_BAD_STATE : enter(context);
  }
  if (status == XPQC_OK) {
    absorb_piece(context, in, in_len);
    status = leave(context);
  }
  if (xpqc_ends_stream(status)) {
    xpqc_hash_abandon(context);
  }
  return status;
}

XPQC_WIPED_FRAME static void squeeze_piece(xpqc_hash_context *context, uint8_t *out, size_t len,
                                           bool is_last) {
  xpqc_hash_resume(context);
  if (context->squeezing) {
    context->hash->operations->squeeze(context, out, len);
  } else {
    xpqc_hash_finish(context, out, len);
    context->squeezing = true;
  }
  if (!is_last) {
    xpqc_hash_suspend(context);
  }
}

static xpqc_status output(xpqc_hash_context *context, uint8_t *out, size_t len, bool is_last) {
  xpqc_status status = check_open(context, out, len);
  if (status == XPQC_OK) {
    const xpqc_hash *hash = context->hash;
    status = is_last || hash->extendable ? check_output_length(hash, len) : XPQC_BAD_STATE;
  }
  if (status == XPQC_OK) {
    status = enter(context);
  }
  if (status == XPQC_OK) {
    squeeze_piece(context, out, len, is_last);
    status = leave(context);
  }
  if (status == XPQC_OK ? is_last : xpqc_ends_stream(status)) {
    xpqc_hash_abandon(context);
  }
  if (status != XPQC_OK && out != NULL) {
    xpqc_wipe(out, len);
  }
  return status;
}

xpqc_status xpqc_hash_squeeze(xpqc_hash_context *context, uint8_t *out, size_t out_len) {
  return output(context, out, out_len, false);
}

xpqc_status xpqc_hash_final(xpqc_hash_context *context, uint8_t *out, size_t out_len) {
  return output(context, out, out_len, true);
}

void xpqc_hash_abandon(xpqc_hash_context *context) {
  if (context != NULL) {
    xpqc_wipe(context, sizeof *context);
  }
}
