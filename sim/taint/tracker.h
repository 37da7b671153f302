// What the parts of the tracker share.
#ifndef XPQC_TAINT_TRACKER_H
#define XPQC_TAINT_TRACKER_H

#include <string.h>

#include "taint.h"

#define ALL_SECRET UINT64_MAX

enum { REGISTERS = 32, MAX_VLENB = 512, KEPT_CALLS = 64 };

// Numbers in `taint_tracker.x`.
enum { RA = 1, SP = 2, F0 = REGISTERS };

// The major opcodes.
enum {
  LOAD = 0x03,
  LOAD_FP = 0x07,
  MISC_MEM = 0x0F,
  OP_IMM = 0x13,
  AUIPC = 0x17,
  OP_IMM_32 = 0x1B,
  STORE = 0x23,
  STORE_FP = 0x27,
  OP = 0x33,
  LUI = 0x37,
  OP_32 = 0x3B,
  OP_FP = 0x53,
  OP_V = 0x57,
  BRANCH = 0x63,
  JALR = 0x67,
  JAL = 0x6F,
  SYSTEM = 0x73,
};

struct taint_tracker {
  const taint_machine *machine;
  // The shadows of x0 to x31, then of f0 to f31. Sign-extended on RV32, like the values.
  uint64_t x[F0 + REGISTERS];
  uint8_t v[REGISTERS * MAX_VLENB];
  struct {
    bool state;
    bool waiting;  // The candidate in the control word.
    bool rejections_are_public;
  } sponge;

  taint_instruction *instruction;  // The one that is about to run.
  uint32_t pc;
  uint32_t call_sites[KEPT_CALLS];  // A ring.
  unsigned calls;
};

static inline uint32_t bits(uint32_t word, unsigned high, unsigned low) {
  return word >> low & ((UINT32_C(2) << (high - low)) - 1);
}

// Wholly secret, if any bit is.
static inline uint64_t spread(uint64_t shadow) {
  return shadow != 0 ? ALL_SECRET : 0;
}

static inline uint64_t low_bytes(uint64_t x, unsigned size) {
  return x << (64 - 8 * size) >> (64 - 8 * size);
}

static inline uint64_t sign_extended(uint64_t x, unsigned size) {
  return (uint64_t)((int64_t)(x << (64 - 8 * size)) >> (64 - 8 * size));
}

// A little-endian number of 1, 2, 4 or 8 bytes. Constant sizes make each copy one instruction.
static inline uint64_t get_bytes(const uint8_t *place, unsigned size) {
  uint64_t x = 0;
  if (size == 4) {
    memcpy(&x, place, 4);
  } else if (size == 8) {
    memcpy(&x, place, 8);
  } else if (size == 2) {
    memcpy(&x, place, 2);
  } else {
    x = *place;
  }
  return x;
}

static inline void put_bytes(uint8_t *place, unsigned size, uint64_t x) {
  if (size == 4) {
    memcpy(place, &x, 4);
  } else if (size == 8) {
    memcpy(place, &x, 8);
  } else if (size == 2) {
    memcpy(place, &x, 2);
  } else {
    *place = (uint8_t)x;
  }
}

static inline void set_rd(taint_tracker *t, uint64_t shadow) {
  t->x[t->instruction->rd] = shadow;
  t->x[0] = 0;
}

void taint_report(taint_tracker *t, const char *kind);

static inline void require_public(taint_tracker *t, uint64_t shadow, const char *kind) {
  if (shadow != 0) {
    taint_report(t, kind);
  }
}

// Accesses of 1, 2, 4 or 8 bytes. What lies outside RAM is a device, and public.
uint64_t taint_load(const taint_tracker *t, uint64_t address, unsigned size);
void taint_store(taint_tracker *t, uint64_t address, unsigned size, uint64_t shadow);

bool taint_step_vector(taint_tracker *t);

taint_instruction taint_decode_custom(uint32_t word, unsigned xlen);
bool taint_step_custom(taint_tracker *t);

#endif
