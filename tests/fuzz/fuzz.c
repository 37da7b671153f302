#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SETS = 32, MAX_BLOCKS = 1024, MAX_ARGUMENTS = 8, FILL = 0xa5 };

static struct {
  const uint8_t *choices;
  size_t choices_left;
  struct {
    uint8_t *start;
    size_t guard_len;  // The sanitizer cannot watch the bytes before a misaligned buffer.
  } blocks[MAX_BLOCKS];
  size_t block_count;
  bool well_formed;
} trial;

static struct {
  unsigned deserved;  // A bit for each status.
  buffer inputs[MAX_ARGUMENTS];
  buffer originals[MAX_ARGUMENTS];
  size_t input_count;
  buffer outputs[MAX_ARGUMENTS];
  size_t output_count;
  buffer workspace;
  bool has_overlap;
  const uint8_t *kept_output;  // An output that overlaps an input, and so is not zeroed.
  buffer seed;
  bool generator_fails;
  unsigned draws;
} call;

void fail(const char *file, int line, const char *condition) {
  fprintf(stderr, "%s:%d: broken: %s\n", file, line, condition);
  abort();
}

static size_t next_byte() {
  if (trial.choices_left == 0) {
    return 0;
  }
  trial.choices_left--;
  return *trial.choices++;
}

size_t choose(size_t limit) {
  const size_t low = next_byte();
  return (limit > 256 ? low | next_byte() << 8 : low) % limit;
}

bool rarely() {
  return next_byte() >> 3 == 0x10;
}

buffer lasting(size_t len) {
  return (buffer){calloc(len, 1), len};
}

buffer fresh(size_t len) {
  REQUIRE(trial.block_count < MAX_BLOCKS);
  const size_t guard_len = 8 + choose(8);
  uint8_t *start = memset(malloc(guard_len + len), FILL, guard_len + len);
  trial.blocks[trial.block_count].start = start;
  trial.blocks[trial.block_count++].guard_len = guard_len;
  return (buffer){start + guard_len, len};
}

static buffer resized(buffer original, size_t len) {
  const buffer copy = fresh(len);
  memcpy(copy.bytes, original.bytes, len < original.len ? len : original.len);
  return copy;
}

buffer copy_of(buffer original) {
  return resized(original, original.len);
}

// Places count from either end, since encodings keep their odd parts there.
buffer edited(buffer original) {
  const buffer copy = copy_of(original);
  if (rarely()) {
    memset(copy.bytes, choose(2) ? 0xff : 0, copy.len);
    return copy;
  }
  for (size_t edits = copy.len == 0 ? 0 : choose(4); edits > 0; edits--) {
    const size_t place = choose(copy.len);
    const size_t at = choose(2) ? place : copy.len - 1 - place;
    const uint8_t value = (uint8_t)choose(256);
    if (choose(2)) {
      memset(copy.bytes + at, value, 1 + choose(copy.len - at));
    } else {
      copy.bytes[at] ^= value;
    }
  }
  return copy;
}

buffer any_bytes(size_t limit) {
  const buffer made = fresh(choose(limit));
  for (size_t i = 0, step = choose(256); i < made.len; i++) {
    made.bytes[i] = (uint8_t)(i * step + i / 256);
  }
  return made;
}

bool equal(buffer a, buffer b) {
  return a.len == b.len && memcmp(a.bytes, b.bytes, a.len) == 0;
}

bool is_zero(const void *bytes, size_t len) {
  const uint8_t *first = bytes;
  return len == 0 || (*first == 0 && memcmp(first, first + 1, len - 1) == 0);
}

bool is_blank(buffer key) {
  return (*key.bytes == 0 || *key.bytes == 0xff) &&
         memcmp(key.bytes, key.bytes + 1, key.len - 1) == 0;
}

void deserves(xpqc_status status) {
  call.deserved |= 1U << status;
}

const void *pointer(const void *right) {
  if (rarely()) {
    deserves(XPQC_BAD_ARGUMENT);
    return nullptr;
  }
  return right;
}

static size_t rarely_wrong(size_t len) {
  const size_t wrong[] = {len - 1, len + 1, 0, len / 2, 2 * len};
  if (!rarely()) {
    return len;
  }
  deserves(XPQC_BAD_LENGTH);
  return wrong[choose(COUNT(wrong))];
}

static buffer rarely_null(buffer right) {
  if (!rarely()) {
    return right;
  }
  if (right.len != 0) {
    deserves(XPQC_BAD_ARGUMENT);
  }
  return (buffer){nullptr, right.len};
}

// Rarely moves an argument into one of the earlier arguments, if the call has been right so far.
// Returns that one, or nullptr.
static const buffer *move_into_argument(buffer *argument, const buffer *earlier, size_t count) {
  if (call.deserved != 0 || argument->len == 0 || count == 0 || !rarely()) {
    return nullptr;
  }
  const buffer *outer = &earlier[choose(count)];
  if (outer->len < argument->len) {
    return nullptr;
  }
  deserves(XPQC_BAD_ARGUMENT);
  call.has_overlap = true;
  argument->bytes = outer->bytes + choose(outer->len - argument->len + 1);
  return outer;
}

buffer input_of_any_length(buffer content) {
  REQUIRE(call.input_count < MAX_ARGUMENTS);
  buffer argument = rarely_null(fresh(content.len));
  if (argument.bytes == nullptr) {
    return argument;
  }
  const buffer *outer = move_into_argument(&argument, call.outputs, call.output_count);
  if (outer != nullptr) {
    call.kept_output = outer->bytes;
  }
  move_into_argument(&argument, &call.workspace, 1);
  memcpy(argument.bytes, ARGUMENT(content));
  call.originals[call.input_count] = content;
  return call.inputs[call.input_count++] = argument;
}

buffer output_of_any_length(size_t len) {
  REQUIRE(call.output_count < MAX_ARGUMENTS);
  buffer argument = rarely_null(fresh(len));
  if (move_into_argument(&argument, call.inputs, call.input_count) != nullptr) {
    call.kept_output = argument.bytes;
  }
  move_into_argument(&argument, call.outputs, call.output_count);
  move_into_argument(&argument, &call.workspace, 1);
  return call.outputs[call.output_count++] = argument;
}

// nullptr with a wrong length of 0 has two fair answers.
static buffer never_null(buffer argument) {
  if (argument.bytes == nullptr) {
    deserves(XPQC_BAD_ARGUMENT);
  }
  return argument;
}

buffer input(buffer content) {
  return never_null(input_of_any_length(resized(content, rarely_wrong(content.len))));
}

buffer output(size_t len) {
  return never_null(output_of_any_length(rarely_wrong(len)));
}

buffer workspace(size_t least, size_t most) {
  size_t len = least + (most - least) * choose(256) / 255;
  if (rarely()) {
    deserves(XPQC_SMALL_WORKSPACE);
    len = least - 1 - choose(least);
  }
  call.workspace = never_null(rarely_null(fresh(len)));
  move_into_argument(&call.workspace, call.inputs, call.input_count);
  move_into_argument(&call.workspace, call.outputs, call.output_count);
  return call.workspace;
}

static int fill(void *context, uint8_t *out, size_t len) {
  REQUIRE(!call.has_overlap);
  REQUIRE(context == &call && len == call.seed.len && call.draws++ == 0);
  memcpy(out, call.seed.bytes, len);
  return call.generator_fails ? -1 : 0;
}

const xpqc_random *generator(buffer seed) {
  static const xpqc_random working = {fill, &call};
  static const xpqc_random empty = {nullptr, nullptr};
  call.seed = seed;
  call.generator_fails = rarely();
  if (call.generator_fails) {
    deserves(XPQC_RANDOM_FAILED);
  }
  if (rarely()) {
    deserves(XPQC_BAD_ARGUMENT);
    return &empty;
  }
  return pointer(&working);
}

bool succeeded(xpqc_status status, xpqc_status excuse) {
  trial.well_formed = call.deserved == 0;
  const unsigned fair = trial.well_formed ? 1U << XPQC_OK | 1U << excuse : call.deserved;
  if ((fair >> status & 1) == 0) {
    fail(__FILE__, __LINE__, xpqc_status_text(status));
  }
  for (size_t i = 0; i < call.input_count; i++) {
    REQUIRE(equal(call.inputs[i], call.originals[i]));
  }
  for (size_t i = 0; i < call.output_count && status != XPQC_OK; i++) {
    if (call.outputs[i].bytes != call.kept_output) {
      REQUIRE(call.outputs[i].bytes == nullptr ||
              is_zero(call.outputs[i].bytes, call.outputs[i].len));
    }
  }
  memset(&call, 0, sizeof call);
  return status == XPQC_OK;
}

bool was_well_formed() {
  return trial.well_formed;
}

static void free_blocks() {
  for (size_t i = 0; i < trial.block_count; i++) {
    for (size_t j = 0; j < trial.blocks[i].guard_len; j++) {
      REQUIRE(trial.blocks[i].start[j] == FILL);
    }
    free(trial.blocks[i].start);
  }
  trial.block_count = 0;
}

static size_t trials[MAX_SETS];

static void report() {
  for (size_t i = 0; i < set_count; i++) {
    fprintf(stderr, "set %zu: %zu trials\n", i, trials[i]);
  }
  fprintf(stderr, "%.0f CPU seconds\n", (double)clock() / CLOCKS_PER_SEC);
}

int LLVMFuzzerInitialize([[maybe_unused]] int *argc, [[maybe_unused]] char ***argv) {
  REQUIRE(set_count <= MAX_SETS);
  return atexit(report);
}

// Costs differ a thousandfold, so a set that has had twice its share of the time waits. The first
// input always runs, so a saved one can be replayed.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static clock_t spent[MAX_SETS];
  trial.choices = data;
  trial.choices_left = size;
  const size_t index = choose(set_count);
  const clock_t start = clock();
  if (spent[index] > 2 * start / (clock_t)set_count) {
    return -1;
  }
  try_set(index);
  free_blocks();
  spent[index] += clock() - start;
  trials[index]++;
  return 0;
}
