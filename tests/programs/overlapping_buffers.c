// Every public call with every pair of its buffers overlapping at either end, and then adjacent.
// Prints each check that fails, and the number of pairs.
#include <stdio.h>
#include <string.h>
#include <xpqc/mldsa.h>
#include <xpqc/mlkem.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) ((condition) ? (void)0 : print_failure(__LINE__, #condition))
#define ARGUMENT(index) addresses[index], buffers[index].len
#define BIT(index) (1U << (index))

enum { FILL = 0xA5, ALIGNMENT = 8, WORKSPACE_BYTES = XPQC_ML_DSA_44_KEYGEN_WORKSPACE_BYTES + 1 };

static const xpqc_kem *const kem = &xpqc_ml_kem_512;
static const xpqc_signer *const signer = &xpqc_ml_dsa_44;
static const xpqc_verifier *const verifier = &xpqc_ml_dsa_44_verifier;

// Those before WORKSPACE can be inputs or outputs.
enum {
  KEM_PUBLIC_KEY,
  KEM_SECRET_KEY,
  CIPHERTEXT,
  SHARED_SECRET,
  PUBLIC_KEY,
  SECRET_KEY,
  SIGNATURE,
  DIGEST,
  LONG_SEED,
  SEED,
  MESSAGE,
  CONTEXT,
  WORKSPACE,
  // These are structures, so they must be aligned.
  GENERATOR,
  OPTIONS,
  SIGN_STREAM,
  HASH_CONTEXT,
  BUFFER_COUNT,
};

#define BUFFER(bytes) {(uint8_t *)(uint64_t[((bytes) + 7) / 8]){0}, (bytes)}

// The valid content of each buffer.
static const struct {
  uint8_t *content;
  size_t len;
} buffers[] = {
    [KEM_PUBLIC_KEY] = BUFFER(XPQC_ML_KEM_512_PUBLIC_KEY_BYTES),
    [KEM_SECRET_KEY] = BUFFER(XPQC_ML_KEM_512_SECRET_KEY_BYTES),
    [CIPHERTEXT] = BUFFER(XPQC_ML_KEM_512_CIPHERTEXT_BYTES),
    [SHARED_SECRET] = BUFFER(32),
    [PUBLIC_KEY] = BUFFER(XPQC_ML_DSA_44_PUBLIC_KEY_BYTES),
    [SECRET_KEY] = BUFFER(XPQC_ML_DSA_44_SECRET_KEY_BYTES),
    [SIGNATURE] = BUFFER(XPQC_ML_DSA_44_SIGNATURE_BYTES),
    [DIGEST] = BUFFER(32),
    [LONG_SEED] = BUFFER(64),
    [SEED] = BUFFER(32),
    [MESSAGE] = BUFFER(40),
    [CONTEXT] = BUFFER(16),
    [WORKSPACE] = BUFFER(WORKSPACE_BYTES),
    [GENERATOR] = BUFFER(sizeof(xpqc_random)),
    [OPTIONS] = BUFFER(sizeof(xpqc_sign_options)),
    [SIGN_STREAM] = BUFFER(sizeof(xpqc_sign_stream)),
    [HASH_CONTEXT] = BUFFER(sizeof(xpqc_hash_context)),
};

static void *addresses[BUFFER_COUNT];
static unsigned draw_count;
static struct {
  unsigned call, lower, upper;
} current_case;

static void print_failure(int line, const char *condition) {
  printf("call %u, buffers %u and %u, line %d: %s\n", current_case.call, current_case.lower,
         current_case.upper, line, condition);
}

static int fill_random(void *context, uint8_t *out, size_t len) {
  (void)context;
  draw_count++;
  memcpy(out, buffers[LONG_SEED].content, len);
  return 0;
}

// ---- The calls

static xpqc_status call_kem_keygen(void) {
  return xpqc_kem_keygen(kem, ARGUMENT(KEM_PUBLIC_KEY), ARGUMENT(KEM_SECRET_KEY),
                         addresses[GENERATOR], ARGUMENT(WORKSPACE));
}

static xpqc_status call_kem_keygen_seeded(void) {
  return xpqc_kem_keygen_seeded(kem, ARGUMENT(KEM_PUBLIC_KEY), ARGUMENT(KEM_SECRET_KEY),
                                ARGUMENT(LONG_SEED), ARGUMENT(WORKSPACE));
}

static xpqc_status call_encaps(void) {
  return xpqc_kem_encaps(kem, ARGUMENT(CIPHERTEXT), ARGUMENT(SHARED_SECRET),
                         ARGUMENT(KEM_PUBLIC_KEY), addresses[GENERATOR], ARGUMENT(WORKSPACE));
}

static xpqc_status call_encaps_seeded(void) {
  return xpqc_kem_encaps_seeded(kem, ARGUMENT(CIPHERTEXT), ARGUMENT(SHARED_SECRET),
                                ARGUMENT(KEM_PUBLIC_KEY), ARGUMENT(SEED), ARGUMENT(WORKSPACE));
}

static xpqc_status call_decaps(void) {
  return xpqc_kem_decaps(kem, ARGUMENT(SHARED_SECRET), ARGUMENT(CIPHERTEXT),
                         ARGUMENT(KEM_SECRET_KEY), ARGUMENT(WORKSPACE));
}

static xpqc_status call_sign_keygen(void) {
  return xpqc_sign_keygen(signer, ARGUMENT(PUBLIC_KEY), ARGUMENT(SECRET_KEY), addresses[GENERATOR],
                          ARGUMENT(WORKSPACE));
}

static xpqc_status call_sign_keygen_seeded(void) {
  return xpqc_sign_keygen_seeded(signer, ARGUMENT(PUBLIC_KEY), ARGUMENT(SECRET_KEY), ARGUMENT(SEED),
                                 ARGUMENT(WORKSPACE));
}

static xpqc_status call_sign(void) {
  return xpqc_sign(signer, ARGUMENT(SIGNATURE), ARGUMENT(MESSAGE), ARGUMENT(SECRET_KEY),
                   addresses[OPTIONS], addresses[GENERATOR], ARGUMENT(WORKSPACE));
}

static xpqc_status call_sign_seeded(void) {
  return xpqc_sign_seeded(signer, ARGUMENT(SIGNATURE), ARGUMENT(MESSAGE), ARGUMENT(SECRET_KEY),
                          addresses[OPTIONS], ARGUMENT(SEED), ARGUMENT(WORKSPACE));
}

static xpqc_status call_verify(void) {
  return xpqc_verify(verifier, ARGUMENT(SIGNATURE), ARGUMENT(MESSAGE), ARGUMENT(PUBLIC_KEY),
                     addresses[OPTIONS], ARGUMENT(WORKSPACE));
}

static xpqc_status call_sign_init(void) {
  return xpqc_sign_init(addresses[SIGN_STREAM], signer, ARGUMENT(SECRET_KEY), addresses[OPTIONS]);
}

static xpqc_status call_verify_init(void) {
  return xpqc_verify_init(addresses[SIGN_STREAM], verifier, ARGUMENT(SIGNATURE),
                          ARGUMENT(PUBLIC_KEY), addresses[OPTIONS]);
}

static xpqc_status call_stream_update(void) {
  return xpqc_sign_stream_update(addresses[SIGN_STREAM], ARGUMENT(MESSAGE));
}

static xpqc_status call_sign_final(void) {
  return xpqc_sign_final(addresses[SIGN_STREAM], ARGUMENT(SIGNATURE), addresses[GENERATOR],
                         ARGUMENT(WORKSPACE));
}

static xpqc_status call_verify_final(void) {
  return xpqc_verify_final(addresses[SIGN_STREAM], ARGUMENT(WORKSPACE));
}

static xpqc_status call_hash_digest(void) {
  return xpqc_hash_digest(&xpqc_shake128, ARGUMENT(DIGEST), ARGUMENT(MESSAGE));
}

static xpqc_status call_hash_init(void) {
  return xpqc_hash_init(addresses[HASH_CONTEXT], &xpqc_shake128);
}

static xpqc_status call_hash_update(void) {
  return xpqc_hash_update(addresses[HASH_CONTEXT], ARGUMENT(MESSAGE));
}

static xpqc_status call_hash_squeeze(void) {
  return xpqc_hash_squeeze(addresses[HASH_CONTEXT], ARGUMENT(DIGEST));
}

static xpqc_status call_hash_final(void) {
  return xpqc_hash_final(addresses[HASH_CONTEXT], ARGUMENT(DIGEST));
}

typedef struct {
  xpqc_status (*run)(void);
  unsigned written;  // A bit for each output, the workspace and the stream.
  unsigned inputs;
  xpqc_status (*init)(void);  // Opens the stream that the call needs.
} call;

enum {
  STREAMS = BIT(SIGN_STREAM) | BIT(HASH_CONTEXT),
  KEM_KEYGEN_WRITES = BIT(KEM_PUBLIC_KEY) | BIT(KEM_SECRET_KEY) | BIT(WORKSPACE),
  ENCAPS_WRITES = BIT(CIPHERTEXT) | BIT(SHARED_SECRET) | BIT(WORKSPACE),
  SIGN_KEYGEN_WRITES = BIT(PUBLIC_KEY) | BIT(SECRET_KEY) | BIT(WORKSPACE),
  SIGN_WRITES = BIT(SIGNATURE) | BIT(WORKSPACE),
  SIGN_READS = BIT(SECRET_KEY) | BIT(CONTEXT),
  VERIFY_READS = BIT(PUBLIC_KEY) | BIT(SIGNATURE) | BIT(CONTEXT),
};

// Each comes after the calls that make its inputs.
static const call calls[] = {
    {call_kem_keygen, KEM_KEYGEN_WRITES, BIT(GENERATOR), NULL},
    {call_kem_keygen_seeded, KEM_KEYGEN_WRITES, BIT(LONG_SEED), NULL},
    {call_encaps, ENCAPS_WRITES, BIT(KEM_PUBLIC_KEY) | BIT(GENERATOR), NULL},
    {call_encaps_seeded, ENCAPS_WRITES, BIT(KEM_PUBLIC_KEY) | BIT(SEED), NULL},
    {call_decaps, BIT(SHARED_SECRET) | BIT(WORKSPACE), BIT(CIPHERTEXT) | BIT(KEM_SECRET_KEY), NULL},
    {call_sign_keygen, SIGN_KEYGEN_WRITES, BIT(GENERATOR), NULL},
    {call_sign_keygen_seeded, SIGN_KEYGEN_WRITES, BIT(SEED), NULL},
    {call_sign, SIGN_WRITES, SIGN_READS | BIT(OPTIONS) | BIT(MESSAGE) | BIT(GENERATOR), NULL},
    {call_sign_seeded, SIGN_WRITES, SIGN_READS | BIT(OPTIONS) | BIT(MESSAGE) | BIT(SEED), NULL},
    {call_verify, BIT(WORKSPACE), VERIFY_READS | BIT(OPTIONS) | BIT(MESSAGE), NULL},
    {call_sign_init, BIT(SIGN_STREAM), SIGN_READS | BIT(OPTIONS), NULL},
    {call_verify_init, BIT(SIGN_STREAM), VERIFY_READS | BIT(OPTIONS), NULL},
    {call_stream_update, BIT(SIGN_STREAM), BIT(MESSAGE), call_sign_init},
    {call_sign_final, SIGN_WRITES | BIT(SIGN_STREAM), SIGN_READS | BIT(GENERATOR), call_sign_init},
    {call_verify_final, BIT(WORKSPACE) | BIT(SIGN_STREAM), VERIFY_READS, call_verify_init},
    {call_hash_digest, BIT(DIGEST), BIT(MESSAGE), NULL},
    {call_hash_update, BIT(HASH_CONTEXT), BIT(MESSAGE), call_hash_init},
    {call_hash_squeeze, BIT(HASH_CONTEXT) | BIT(DIGEST), 0, call_hash_init},
    {call_hash_final, BIT(HASH_CONTEXT) | BIT(DIGEST), 0, call_hash_init},
};

// ---- The cases

// Gives each buffer an address of its own.
static void separate_buffers(void) {
  static _Alignas(ALIGNMENT) uint8_t memory[2 * WORKSPACE_BYTES + 4096];
  uint8_t *next = memory;
  for (size_t i = 0; i < BUFFER_COUNT; i++) {
    addresses[i] = next;
    next += (buffers[i].len + 2 * ALIGNMENT) / ALIGNMENT * ALIGNMENT;
  }
}

// Moves two buffers so that the last `shared_len` bytes of `lower` are the first of `upper`.
static void join_buffers(size_t lower, size_t upper, size_t shared_len) {
  static _Alignas(ALIGNMENT) uint8_t memory[2 * WORKSPACE_BYTES + ALIGNMENT];
  uint8_t *boundary = memory + WORKSPACE_BYTES;
  uint8_t *upper_start = lower >= GENERATOR ? boundary - shared_len : boundary;
  addresses[upper] = upper_start;
  addresses[lower] = upper_start + shared_len - buffers[lower].len;
}

// Opens the stream apart from the other buffers, since init would refuse an overlap, and then
// copies it to its address.
static void open_stream(const call *c) {
  const size_t index = c->written & BIT(SIGN_STREAM) ? SIGN_STREAM : HASH_CONTEXT;
  void *const address = addresses[index];
  void *const stream = addresses[index] = buffers[index].content;
  CHECK(c->init() == XPQC_OK);
  if (index == SIGN_STREAM) {
    CHECK(xpqc_sign_stream_update(stream, buffers[MESSAGE].content, buffers[MESSAGE].len) ==
          XPQC_OK);
  }
  addresses[index] = memcpy(address, stream, buffers[index].len);
}

static void fill_buffers(const call *c) {
  *(xpqc_random *)buffers[GENERATOR].content = (xpqc_random){fill_random, NULL};
  *(xpqc_sign_options *)buffers[OPTIONS].content =
      (xpqc_sign_options){.context = addresses[CONTEXT], .context_len = buffers[CONTEXT].len};
  for (size_t i = 0; i < BUFFER_COUNT; i++) {
    if (c->written & BIT(i)) {
      memset(addresses[i], FILL, buffers[i].len);
    }
  }
  for (size_t i = 0; i < BUFFER_COUNT; i++) {
    if (!(c->written & BIT(i))) {
      memcpy(addresses[i], buffers[i].content, buffers[i].len);
    }
  }
  if (c->init != NULL) {
    open_stream(c);
  }
  draw_count = 0;
}

static bool has_valid_content(size_t index) {
  return memcmp(addresses[index], buffers[index].content, buffers[index].len) == 0;
}

static bool is_zero(size_t index) {
  const uint8_t *bytes = addresses[index];
  return *bytes == 0 && memcmp(bytes, bytes + 1, buffers[index].len - 1) == 0;
}

static void test_overlapping_pair(const call *c, size_t lower, size_t upper) {
  join_buffers(lower, upper, lower >= GENERATOR && upper >= GENERATOR ? ALIGNMENT : 1);
  fill_buffers(c);
  CHECK(c->run() == XPQC_BAD_ARGUMENT);
  CHECK(draw_count == 0);
  const unsigned pair = BIT(lower) | BIT(upper);
  const bool has_open_stream = c->init != NULL && (pair & STREAMS);
  for (size_t i = 0; i < BUFFER_COUNT; i++) {
    if (c->inputs & BIT(i)) {
      CHECK(has_valid_content(i) || (has_open_stream && (pair & BIT(i))));
    } else if ((c->written & BIT(i)) && i != WORKSPACE) {
      const bool overlaps_input = (pair & BIT(i)) && (pair & c->inputs);
      CHECK(is_zero(i) == (!overlaps_input || has_open_stream));
    }
  }
}

static void test_adjacent_pair(const call *c, size_t lower, size_t upper) {
  join_buffers(lower, upper, 0);
  fill_buffers(c);
  CHECK(c->run() == XPQC_OK);
  for (size_t i = 0; i < WORKSPACE; i++) {
    CHECK(!(c->written & BIT(i)) || has_valid_content(i));
  }
}

// Also records the call's outputs as valid content.
static unsigned test_call(const call *c) {
  separate_buffers();
  fill_buffers(c);
  CHECK(c->run() == XPQC_OK);
  for (size_t i = 0; i < WORKSPACE; i++) {
    memcpy(buffers[i].content, addresses[i], c->written & BIT(i) ? buffers[i].len : 0);
  }
  unsigned pair_count = 0;
  for (size_t lower = 0; lower < BUFFER_COUNT; lower++) {
    for (size_t upper = 0; upper < BUFFER_COUNT; upper++) {
      const unsigned pair = BIT(lower) | BIT(upper);
      if (lower != upper && (pair & c->written) && !(pair & ~(c->written | c->inputs))) {
        current_case.lower = (unsigned)lower;
        current_case.upper = (unsigned)upper;
        separate_buffers();
        test_overlapping_pair(c, lower, upper);
        test_adjacent_pair(c, lower, upper);
        pair_count++;
      }
    }
  }
  return pair_count;
}

static void test_permitted_overlaps(void) {
  static const call sign = {call_sign_seeded, SIGN_WRITES, 0, NULL};
  separate_buffers();
  fill_buffers(&sign);
  uint8_t *const workspace = addresses[WORKSPACE];

  // Empty buffers, anywhere.
  const xpqc_sign_options empty_context = {.context = workspace + 1};
  CHECK(xpqc_sign(signer, ARGUMENT(SIGNATURE), workspace + 1, 0, ARGUMENT(SECRET_KEY),
                  &empty_context, &xpqc_deterministic, ARGUMENT(WORKSPACE)) == XPQC_OK);
  CHECK(xpqc_hash_digest(&xpqc_shake128, workspace + 1, 0, ARGUMENT(WORKSPACE)) == XPQC_OK);

  // Inputs that overlap: the public key is also the message and the context.
  const xpqc_sign_options key_as_context = {.context = addresses[PUBLIC_KEY], .context_len = 255};
  CHECK(xpqc_sign_seeded(signer, ARGUMENT(SIGNATURE), ARGUMENT(PUBLIC_KEY), ARGUMENT(SECRET_KEY),
                         &key_as_context, addresses[SECRET_KEY], 32,
                         ARGUMENT(WORKSPACE)) == XPQC_OK);
  CHECK(xpqc_verify(verifier, ARGUMENT(SIGNATURE), ARGUMENT(PUBLIC_KEY), ARGUMENT(PUBLIC_KEY),
                    &key_as_context, ARGUMENT(WORKSPACE)) == XPQC_OK);

  // A stream keeps neither the options nor a chunk, so their memory may become its workspace.
  xpqc_sign_stream *stream = addresses[SIGN_STREAM];
  CHECK(xpqc_verify_init(stream, verifier, ARGUMENT(SIGNATURE), ARGUMENT(PUBLIC_KEY),
                         memcpy(workspace, &key_as_context, sizeof key_as_context)) == XPQC_OK);
  CHECK(xpqc_sign_stream_update(stream, memcpy(workspace, ARGUMENT(PUBLIC_KEY)),
                                buffers[PUBLIC_KEY].len) == XPQC_OK);
  CHECK(call_verify_final() == XPQC_OK);
}

// An input whose wrong length covers an output does not keep that from being zeroed.
static void test_excessive_lengths(void) {
  memset(addresses[SHARED_SECRET], FILL, buffers[SHARED_SECRET].len);
  CHECK(xpqc_kem_decaps(kem, ARGUMENT(SHARED_SECRET), addresses[CIPHERTEXT], SIZE_MAX,
                        addresses[KEM_SECRET_KEY], SIZE_MAX,
                        ARGUMENT(WORKSPACE)) == XPQC_BAD_LENGTH);
  CHECK(is_zero(SHARED_SECRET));

  const xpqc_sign_options long_context = {.context = addresses[CONTEXT], .context_len = SIZE_MAX};
  CHECK(call_verify_init() == XPQC_OK);
  CHECK(xpqc_verify_init(addresses[SIGN_STREAM], verifier, addresses[SIGNATURE], SIZE_MAX,
                         addresses[PUBLIC_KEY], SIZE_MAX, &long_context) == XPQC_BAD_LENGTH);
  CHECK(is_zero(SIGN_STREAM));
}

int main(void) {
  for (size_t i = LONG_SEED; i <= CONTEXT; i++) {
    memset(buffers[i].content, 0x5A, buffers[i].len);
  }
  unsigned pair_count = 0;
  for (size_t i = 0; i < COUNT(calls); i++) {
    current_case.call = (unsigned)i;
    pair_count += test_call(&calls[i]);
  }
  test_permitted_overlaps();
  test_excessive_lengths();
  printf("%u pairs\n", pair_count);
  return 0;
}
