// What the fuzzers share. The fuzzer's input is a list of choices, in which 0 is always the choice
// of a correct caller, so that a short input reaches deep into the library.
#ifndef FUZZ_H
#define FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <xpqc/random.h>
#include <xpqc/status.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define REQUIRE(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define ARGUMENT(buffer) (buffer).bytes, (buffer).len

typedef struct {
  uint8_t *bytes;
  size_t len;
} buffer;

// Each fuzzer defines these: how many parameter sets it has, and one trial with one of them.
extern const size_t set_count;
void try_set(size_t index);

[[noreturn]] void fail(const char *file, int line, const char *condition);

// A number below `limit`, which is at most 65,536.
size_t choose(size_t limit);
bool rarely();

// Buffers have a chosen alignment and end at the sanitizer's red zone. They last for one trial,
// apart from those of `lasting`, which are zeros.
buffer lasting(size_t len);
buffer fresh(size_t len);
buffer copy_of(buffer original);
buffer edited(buffer original);
buffer any_bytes(size_t limit);
bool equal(buffer a, buffer b);
bool is_zero(const void *bytes, size_t len);
bool is_blank(buffer key);  // All 0x00 or all 0xFF, which `edited` rarely gives.

// The arguments of the next call. Each is rarely wrong or overlaps an earlier one, and then notes
// the status that it deserves.
buffer input(buffer content);
buffer input_of_any_length(buffer content);
buffer output(size_t len);
buffer output_of_any_length(size_t len);
buffer workspace(size_t least, size_t most);
const xpqc_random *generator(buffer seed);
const void *pointer(const void *right);
void deserves(xpqc_status status);

// Judges a call. With a wrong argument it must fail with a status that was deserved; with none, it
// must succeed or return `excuse`. It must keep its inputs, and if it fails zero each output that
// overlaps none of them.
bool succeeded(xpqc_status status, xpqc_status excuse);

// Whether the arguments of the call that was judged last were right.
bool was_well_formed();

#endif
