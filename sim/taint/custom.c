// The rules of the Xpqc instructions. One that is stateless and not named here mixes all its
// operands, so a new one needs no rule. A new instruction of the sponge unit does.
#include "../../isa/model/execute.h"
#include "tracker.h"

typedef uint64_t model(operands);

static const struct {
  model *run;
  unsigned xlen;
  uint32_t match;
  uint32_t mask;
  bool writes;
  bool stateful;
} table[] = {
#define ROW(name, xlen, match, mask, writes, stateful) \
  {model_##name, xlen, match, mask, writes, stateful},
    XPQC_INSTRUCTIONS(ROW)
#undef ROW
};

// These only move bits, so their own model moves the shadow.
static bool moves_bits(model *run) {
  return run == model_funnel || run == model_bswap || run == model_pack16_lo ||
         run == model_pack16_hi || run == model_pack32_lo || run == model_pack32_hi;
}

taint_instruction taint_decode_custom(uint32_t word, unsigned xlen) {
  for (unsigned row = 0; row < sizeof table / sizeof *table; row++) {
    const uint32_t mask = table[row].mask;
    if (table[row].xlen == xlen && (word & mask) == table[row].match) {
      // The encoding fixes a field that is no operand at 0. A shift begins a bit below rs3.
      const bool has_rs3 = bits(mask, 27, 26) == 1;
      const bool is_plain = !table[row].stateful && !moves_bits(table[row].run);
      return (taint_instruction){.rule = is_plain ? TAINT_MIX : TAINT_CUSTOM,
                                 .custom = (uint8_t)row,
                                 .size = (uint8_t)(xlen / 8),
                                 .is_signed = true,
                                 .rd = (uint8_t)(table[row].writes ? bits(word, 11, 7) : 0),
                                 .rs1 = (uint8_t)bits(word & ~mask, 19, 15),
                                 .rs2 = (uint8_t)bits(word & ~mask, 24, 20),
                                 .rs3 = (uint8_t)(has_rs3 ? bits(word, 31, 27) : 0)};
    }
  }
  return (taint_instruction){.rule = TAINT_UNKNOWN};
}

// One shadow bit stands for the whole Keccak state. The rate, the position and the owner decide
// when the unit is busy, so they must stay public.
static bool step_sponge(taint_tracker *t, model *run, operands o) {
  const uint64_t rate_and_position = 0xFFFF;
  uint64_t result = 0;
  if (run == model_sponge_absorb || run == model_sponge_pad || run == model_sponge_chain) {
    require_public(t, o.rs3, "sponge");
    t->sponge.state |= sponge_lane_operand(o) != 0;
  } else if (run == model_sponge_squeeze) {
    result = spread(t->sponge.state);
  } else if (run == model_sponge_kem || run == model_sponge_dsa || run == model_sponge_eta2 ||
             run == model_sponge_eta4) {
    require_public(t, t->sponge.state && !t->sponge.rejections_are_public, "sampler");
    t->sponge.waiting |= t->sponge.state;
    result = spread(t->sponge.waiting);
  } else if (run == model_sponge_control || run == model_sponge_start || run == model_sponge_wipe) {
    require_public(t, o.rs1 & rate_and_position, "sponge");
    if (run == model_sponge_control) {
      result = spread(t->sponge.waiting) & ~rate_and_position;
    } else {
      t->sponge.state = t->sponge.rejections_are_public = false;
    }
    t->sponge.waiting = o.rs1 != 0;
  } else if (run == model_sponge_claim) {
    require_public(t, o.rs1, "sponge");
  } else {
    return false;
  }
  set_rd(t, result);
  return true;
}

bool taint_step_custom(taint_tracker *t) {
  const taint_instruction *i = t->instruction;
  const operands shadows = {.xlen = t->machine->xlen,
                            .rs1 = low_bytes(t->x[i->rs1], i->size),
                            .rs2 = low_bytes(t->x[i->rs2], i->size),
                            .rs3 = low_bytes(t->x[i->rs3], i->size),
                            .shift = model_shift(i->word)};
  model *run = table[i->custom].run;
  if (table[i->custom].stateful) {
    return step_sponge(t, run, shadows);
  }
  set_rd(t, sign_extended(run(shadows), i->size));
  return true;
}
