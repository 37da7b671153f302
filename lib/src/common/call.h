// What every public call does on the way in and on the way out.
#ifndef XPQC_COMMON_CALL_H
#define XPQC_COMMON_CALL_H

#include <stdbool.h>
#include <xpqc/random.h>
#include <xpqc/status.h>

#include "common/traces.h"

// The workspace constants of the public headers include the bytes that aligning may skip.
#define XPQC_WORKSPACE_ALIGNMENT 8
#define XPQC_WORKSPACE_BYTES(bytes) ((bytes) + XPQC_WORKSPACE_ALIGNMENT - 1)

// The first failure of the two.
static inline xpqc_status xpqc_first_failure(xpqc_status first, xpqc_status second) {
  return first != XPQC_OK ? first : second;
}

// After XPQC_BUSY the caller may repeat the call. Any other failure ends a stream.
static inline bool xpqc_ends_stream(xpqc_status status) {
  return status != XPQC_OK && status != XPQC_BUSY;
}

static inline bool xpqc_is_missing(const void *p, size_t len) {
  return p == NULL && len != 0;
}

// A pointer argument of a public call, and its length.
typedef struct {
  union {
    const void *in;
    void *out;
  };
  size_t len;
} xpqc_buffer;

xpqc_status xpqc_check_buffer(const xpqc_buffer *buffer, size_t expected_len);

// The same for an input, whose length it then limits to `expected_len`. An excessive length could
// otherwise cover an output, and keep xpqc_clear_output from zeroing it.
xpqc_status xpqc_check_input(xpqc_buffer *input, size_t expected_len);

static inline xpqc_status xpqc_check_workspace(const xpqc_buffer *workspace, size_t min_len) {
  if (workspace->len < min_len) {
    return XPQC_SMALL_WORKSPACE;
  }
  return workspace->out == NULL ? XPQC_BAD_ARGUMENT : XPQC_OK;
}

static inline void *xpqc_align_workspace(void *workspace) {
  return (uint8_t *)workspace + -(uintptr_t)workspace % XPQC_WORKSPACE_ALIGNMENT;
}

// Whether two buffers share a byte. NULL has none. Unsigned distances cannot overflow, as the end
// addresses could with a wrong length.
static inline bool xpqc_is_overlapping(const void *a, size_t a_len, const void *b, size_t b_len) {
  const uintptr_t distance = (uintptr_t)b - (uintptr_t)a;
  return (distance < a_len || -distance < b_len) && a_len != 0 && b_len != 0 && a != NULL &&
         b != NULL;
}

// Returns XPQC_BAD_ARGUMENT if one of the first `written_count` of the `count` buffers overlaps any
// other. The rest are inputs, which may overlap each other.
xpqc_status xpqc_check_overlap(const xpqc_buffer *buffers, size_t written_count, size_t count);

// Zeroes an output of a failed call, unless it is NULL or overlaps one of the call's inputs.
void xpqc_clear_output(const xpqc_buffer *output, const xpqc_buffer *inputs, size_t input_count);

// Calls the generator, which may be NULL. What it leaves on the stack is for the caller to wipe.
xpqc_status xpqc_draw_random(const xpqc_random *random, uint8_t *out, size_t len);

#endif
