// Taint tracking for RV32 and RV64. Every bit of the registers and of RAM has a shadow bit, which
// is set while it depends on a secret. The simulator shows each instruction to the tracker just
// before it runs it. docs/constant-time.md gives the rules.
//
// A finding is a line of the report: `<kind> <pc> <call sites, innermost first>` for a leak, or
// `left <register>` for a secret that outlives a call.
#ifndef XPQC_TAINT_H
#define XPQC_TAINT_H

#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

// What the tracker sees of the simulator.
typedef struct {
  unsigned xlen;
  const uint64_t *x;  // The integer registers, sign-extended on RV32.
  const uint8_t *v;   // The vector registers, one after the other.
  unsigned vlenb;
  uint64_t vl;  // This and vtype must be current when the rule is TAINT_VECTOR.
  uint64_t vtype;
  uint8_t *shadow_ram;
  FILE *report;
} taint_machine;

// How secrecy passes from the operands a and b to the result.
typedef enum {
  TAINT_UNKNOWN,
  TAINT_NONE,     // The result, if there is one, is public.
  TAINT_XOR,      // Bit by bit.
  TAINT_AND,      // Bit by bit, unless a public 0 decides.
  TAINT_OR,       // Bit by bit, unless a public 1 decides.
  TAINT_CARRY,    // To the same bit and all above it.
  TAINT_MIX,      // To every bit.
  TAINT_COMPARE,  // To bit 0.
  TAINT_SHIFT_LEFT,
  TAINT_SHIFT_RIGHT,
  TAINT_SHIFT_SIGNED,
  TAINT_ROTATE_LEFT,
  TAINT_ROTATE_RIGHT,
  TAINT_EXTEND,   // Of the low `size` bytes.
  TAINT_PACK,     // The low `immediate` bits of a, and above them those of b.
  TAINT_ZERO_IF,  // Those of a, or every bit if the condition b is secret.
  TAINT_REVERSE_BYTES,
  TAINT_DIVIDE,
  TAINT_LOAD,
  TAINT_STORE,
  TAINT_BRANCH,
  TAINT_JUMP,
  TAINT_SYSTEM,
  TAINT_MARK,
  TAINT_VECTOR,
  TAINT_CUSTOM,
} taint_rule;

// A decoded instruction. The simulator keeps one for each address. An unused register is x0.
typedef struct {
  uint32_t word;
  int16_t immediate;  // Operand b is x[rs2] + immediate, and an address is x[rs1] + immediate.
  uint8_t rule;
  uint8_t rd;
  uint8_t rs1;
  uint8_t rs2;
  uint8_t rs3;
  uint8_t size;    // In bytes: of an access, or of the operands.
  bool is_signed;  // A load or an extension.
  bool inverts_b;
  uint8_t custom;  // Which instruction of the extension.
  bool reported;   // Each instruction is reported once, until this is cleared.
} taint_instruction;

typedef struct taint_tracker taint_tracker;

// Everything starts public. `machine` must outlive the tracker.
taint_tracker *taint_create(const taint_machine *machine);

taint_instruction taint_decode(uint32_t word, unsigned xlen);

// Returns false if there is no rule for the instruction.
bool taint_step(taint_tracker *t, taint_instruction *instruction, uint32_t pc);

#ifdef __cplusplus
}
#endif

#endif
