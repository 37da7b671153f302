// The rules of the scalar instructions, the shadow of RAM, and the marks.
#include "tracker.h"

#include <board_map.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/marks.h"

enum { REPORTED_CALLS = 3, FUNCT3_SLT = 2, CSR_VXSAT = 0x009, CSR_VCSR = 0x00F };

taint_tracker *taint_create(const taint_machine *machine) {
  taint_tracker *t = calloc(1, sizeof *t);
  if (t == nullptr || machine->vlenb > MAX_VLENB) {
    abort();
  }
  t->machine = machine;
  return t;
}

void taint_report(taint_tracker *t, const char *kind) {
  if (t->instruction->reported) {
    return;
  }
  t->instruction->reported = true;
  fprintf(t->machine->report, "%s %" PRIu32, kind, t->pc);
  for (unsigned up = 1; up <= REPORTED_CALLS && up <= t->calls; up++) {
    fprintf(t->machine->report, " %" PRIu32, t->call_sites[(t->calls - up) % KEPT_CALLS]);
  }
  fputc('\n', t->machine->report);
}

// nullptr unless all the bytes lie in RAM.
static inline uint8_t *shadow_of(const taint_tracker *t, uint64_t address, uint64_t size) {
  const uint64_t offset = low_bytes(address, t->machine->xlen / 8) - BOARD_RAM;
  const bool inside = offset < BOARD_RAM_BYTES && size <= BOARD_RAM_BYTES - offset;
  return inside ? t->machine->shadow_ram + offset : nullptr;
}

uint64_t taint_load(const taint_tracker *t, uint64_t address, unsigned size) {
  const uint8_t *shadow = shadow_of(t, address, size);
  return shadow != nullptr ? get_bytes(shadow, size) : 0;
}

void taint_store(taint_tracker *t, uint64_t address, unsigned size, uint64_t shadow) {
  uint8_t *place = shadow_of(t, address, size);
  if (place != nullptr) {
    put_bytes(place, size, shadow);
  } else {
    require_public(t, low_bytes(shadow, size), "device");
  }
}

// Reports each secret in the hart once.
static void report_what_is_left(taint_tracker *t) {
  FILE *report = t->machine->report;
  const unsigned vlenb = t->machine->vlenb;
  static const uint8_t public_vector[MAX_VLENB];
  for (unsigned r = 0; r < REGISTERS; r++) {
    if (t->x[r] != 0) {
      fprintf(report, "left x%u\n", r);
    }
    if (t->x[F0 + r] != 0) {
      fprintf(report, "left f%u\n", r);
    }
    if (memcmp(t->v + (size_t)r * vlenb, public_vector, vlenb) != 0) {
      fprintf(report, "left v%u\n", r);
    }
  }
  if (t->sponge.state || t->sponge.waiting) {
    fputs("left sponge\n", report);
  }
  memset(t->x, 0, sizeof t->x);
  memset(t->v, 0, sizeof t->v);
  memset(&t->sponge, 0, sizeof t->sponge);
}

// The hints of common/marks.h.
static bool step_mark(taint_tracker *t, const taint_instruction *i) {
  if (bits(i->word, 14, 12) != FUNCT3_SLT) {
    return false;
  }
  if (bits(i->word, 6, 0) == OP) {
    require_public(t, t->x[i->rs1] | t->x[i->rs2], "address");
    const uint64_t len = t->machine->x[i->rs2];
    uint8_t *shadow = shadow_of(t, t->machine->x[i->rs1], len);
    if (shadow != nullptr) {
      memset(shadow, 0, len);
    }
    return true;
  }
  switch (i->immediate) {
    case XPQC_MARK_PUBLIC_REGISTER:
      t->x[i->rs1] = 0;
      return true;
    case XPQC_MARK_PUBLIC_REJECTIONS:
      t->sponge.rejections_are_public = true;
      return true;
    case XPQC_MARK_PUBLIC_MASK:
      for (uint64_t bit = 0; bit < t->machine->x[i->rs1] && bit / 8 < t->machine->vlenb; bit++) {
        t->v[bit / 8] &= (uint8_t)~(1U << bit % 8);
      }
      return true;
    case XPQC_MARK_NO_SECRET_LEFT:
      report_what_is_left(t);
      return true;
    default:
      return false;
  }
}

static inline uint64_t shifted(taint_rule rule, uint64_t a, uint64_t amount, unsigned size) {
  const unsigned width = 8 * size;
  const unsigned by = (unsigned)amount & (width - 1);
  const unsigned back = -by & (width - 1);
  const uint64_t narrow = low_bytes(a, size);
  switch (rule) {
    case TAINT_SHIFT_LEFT:
      return a << by;
    case TAINT_SHIFT_RIGHT:
      return narrow >> by;
    case TAINT_SHIFT_SIGNED:
      return (uint64_t)((int64_t)sign_extended(a, size) >> by);
    case TAINT_ROTATE_LEFT:
      return narrow << by | narrow >> back;
    default:
      return narrow >> by | narrow << back;
  }
}

bool taint_step(taint_tracker *t, taint_instruction *i, uint32_t pc) {
  t->instruction = i;
  t->pc = pc;
  const uint64_t a = t->x[i->rs1];
  const uint64_t b = t->x[i->rs2];
  const uint64_t immediate = (uint64_t)(int64_t)i->immediate;
  const uint64_t *value = t->machine->x;
  uint64_t result = 0;
  switch ((taint_rule)i->rule) {
    case TAINT_UNKNOWN:
      return false;
    case TAINT_NONE:
      break;
    case TAINT_XOR:
      result = a | b;
      break;
    case TAINT_AND:
    case TAINT_OR: {
      // Where the other operand is public, it lets a secret bit through or hides it.
      const uint64_t lets_through = i->rule == TAINT_AND ? 0 : ALL_SECRET;
      const uint64_t b_value = (value[i->rs2] + immediate) ^ spread(i->inverts_b);
      result = (a & b) | (a & (b_value ^ lets_through)) | (b & (value[i->rs1] ^ lets_through));
      break;
    }
    case TAINT_CARRY:
      result = a | b | -(a | b);
      break;
    case TAINT_MIX:
      result = spread(a | b | t->x[i->rs3]);
      break;
    case TAINT_COMPARE:
      result = (a | b) != 0;
      break;
    case TAINT_SHIFT_LEFT:
    case TAINT_SHIFT_RIGHT:
    case TAINT_SHIFT_SIGNED:
    case TAINT_ROTATE_LEFT:
    case TAINT_ROTATE_RIGHT:
      result = shifted(i->rule, a, value[i->rs2] + immediate, i->size) | spread(b);
      break;
    case TAINT_REVERSE_BYTES:
      result = __builtin_bswap64(a) >> (64 - 8 * i->size);
      break;
    case TAINT_DIVIDE:
      require_public(t, a | b, "division");
      result = spread(a | b);
      break;
    case TAINT_EXTEND:
      result = a;
      break;
    case TAINT_PACK:
      result = low_bytes(a, immediate / 8) | low_bytes(b, immediate / 8) << immediate;
      break;
    case TAINT_ZERO_IF:
      result = a | spread(b);
      break;
    case TAINT_LOAD:
      require_public(t, a, "address");
      result = taint_load(t, value[i->rs1] + immediate, i->size) | spread(a);
      break;
    case TAINT_STORE:
      require_public(t, a, "address");
      taint_store(t, value[i->rs1] + immediate, i->size, b);
      return true;
    case TAINT_BRANCH:
      require_public(t, a | b, "branch");
      return true;
    case TAINT_JUMP:
      require_public(t, a, "jump");
      if (i->rd == RA) {
        t->call_sites[t->calls++ % KEPT_CALLS] = pc;
      } else if (i->rs1 == RA && t->calls > 0) {
        t->calls--;
      }
      break;
    case TAINT_SYSTEM:  // The saturation flag has no shadow, and so counts as secret.
      require_public(t, a, "device");
      result = spread(i->immediate == CSR_VXSAT || i->immediate == CSR_VCSR);
      break;
    case TAINT_MARK:
      return step_mark(t, i);
    case TAINT_VECTOR:
      return taint_step_vector(t);
    case TAINT_CUSTOM:
      return taint_step_custom(t);
  }
  set_rd(t, i->is_signed ? sign_extended(result, i->size) : low_bytes(result, i->size));
  return true;
}
