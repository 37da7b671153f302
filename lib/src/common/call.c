#include "common/call.h"

#include "common/memory.h"

xpqc_status xpqc_draw_random(const xpqc_random *random, uint8_t *out, size_t len) {
  if (random == NULL || random->fill == NULL) {
    return XPQC_BAD_ARGUMENT;
  }
  return random->fill(random->context, out, len) == 0 ? XPQC_OK : XPQC_RANDOM_FAILED;
}

xpqc_status xpqc_check_buffer(const xpqc_buffer *buffer, size_t expected_len) {
  if (buffer->len != expected_len) {
    return XPQC_BAD_LENGTH;
  }
  return xpqc_is_missing(buffer->in, buffer->len) ? XPQC_BAD_ARGUMENT : XPQC_OK;
}

xpqc_status xpqc_check_input(xpqc_buffer *input, size_t expected_len) {
  if (input->len > expected_len) {
    input->len = expected_len;
    return XPQC_BAD_LENGTH;
  }
  return xpqc_check_buffer(input, expected_len);
}

// Not inlined, so that the two callers share its code.
[[gnu::noinline]] static bool is_overlapping_any(const xpqc_buffer *buffer,
                                                 const xpqc_buffer *others, size_t other_count) {
  for (const xpqc_buffer *end = others + other_count; others != end; others++) {
    if (xpqc_is_overlapping(buffer->in, buffer->len, others->in, others->len)) {
      return true;
    }
  }
  return false;
}

xpqc_status xpqc_check_overlap(const xpqc_buffer *buffers, size_t written_count, size_t count) {
  for (size_t i = 0; i < written_count; i++) {
    if (is_overlapping_any(&buffers[i], &buffers[i + 1], count - i - 1)) {
      return XPQC_BAD_ARGUMENT;
    }
  }
  return XPQC_OK;
}

void xpqc_clear_output(const xpqc_buffer *output, const xpqc_buffer *inputs, size_t input_count) {
  if (output->out != NULL && !is_overlapping_any(output, inputs, input_count)) {
    xpqc_wipe(output->out, output->len);
  }
}
