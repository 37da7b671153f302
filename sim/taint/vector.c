// The rules of the integer instructions of RVV 1.0, Zvbb and Zvbc. Moves and bitwise logic keep the
// shadow bit by bit. Anything else makes an element of the result wholly secret or wholly public.
// An element that is masked off or in the tail keeps its shadow, as it may keep its value.
#include "tracker.h"

enum { OPIVV = 0, OPMVV = 2, OPIVI = 3, OPIVX = 4, OPMVX = 6, OPCFG = 7 };
enum { MASK_BIT = 0 };  // In place of the size of an element.

typedef enum {
  UNKNOWN,
  SAME_WIDTH,
  BITWISE,
  AND,
  ACCUMULATE,
  DIVIDE,
  WITH_CARRY,  // v0 is an operand, here and in the next two.
  CARRY_OUT,
  MERGE,
  COMPARE,
  MASK_LOGIC,
  REDUCE,
  NARROW,  // From here to WIDEN_REDUCE, some elements are twice as wide.
  WIDEN,
  WIDEN_SECOND,  // vs2 is wide already.
  WIDEN_ACCUMULATE,
  WIDEN_REDUCE,
  GATHER,
  SLIDE_UP,
  SLIDE_DOWN,
  COMPRESS,
  SCALAR_MOVE,
  UNARY,
  MASK_UNARY,
} shape;

// By funct6.
static const uint8_t opi_shapes[64] = {
    [0] = SAME_WIDTH,
    [1] = BITWISE,
    [2 ... 7] = SAME_WIDTH,
    [9] = AND,
    [10 ... 11] = BITWISE,
    [12] = GATHER,
    [14] = SLIDE_UP,
    [15] = SLIDE_DOWN,
    [16] = WITH_CARRY,
    [17] = CARRY_OUT,
    [18] = WITH_CARRY,
    [19] = CARRY_OUT,
    [20 ... 21] = SAME_WIDTH,
    [23] = MERGE,
    [24 ... 31] = COMPARE,
    [32 ... 35] = SAME_WIDTH,
    [37] = SAME_WIDTH,
    [39 ... 43] = SAME_WIDTH,
    [44 ... 47] = NARROW,
    [48 ... 49] = WIDEN_REDUCE,
    [53] = WIDEN,
};
static const uint8_t opm_shapes[64] = {
    [0 ... 7] = REDUCE,       [8 ... 13] = SAME_WIDTH,
    [14] = SLIDE_UP,          [15] = SLIDE_DOWN,
    [16] = SCALAR_MOVE,       [18] = UNARY,
    [20] = MASK_UNARY,        [23] = COMPRESS,
    [24 ... 31] = MASK_LOGIC, [32 ... 35] = DIVIDE,
    [36 ... 39] = SAME_WIDTH, [41 ... 47] = ACCUMULATE,
    [48 ... 51] = WIDEN,      [52 ... 55] = WIDEN_SECOND,
    [56 ... 59] = WIDEN,      [60 ... 63] = WIDEN_ACCUMULATE,
};

// An instruction under the present vl and vtype.
typedef struct {
  taint_tracker *t;
  unsigned vlenb;
  unsigned vd;
  unsigned vs1;
  unsigned vs2;
  unsigned funct3;
  unsigned sew;  // In bytes.
  uint64_t vl;
  uint64_t vlmax;
  bool masked;
  bool has_vs1;
  uint64_t scalar;  // The shadow of the operand in place of vs1.
} operation;

// A mask bit is spread over the word. Spike refuses a group that reaches past the last register.
static inline uint64_t element(const operation *o, const uint8_t *file, unsigned group,
                               uint64_t index, unsigned size) {
  const uint64_t at = (uint64_t)group * o->vlenb + (size == MASK_BIT ? index / 8 : index * size);
  if (at >= (uint64_t)REGISTERS * o->vlenb) {
    return 0;
  }
  return size == MASK_BIT ? spread(file[at] >> index % 8 & 1) : get_bytes(file + at, size);
}

static inline uint64_t value(const operation *o, unsigned group, uint64_t index, unsigned size) {
  return element(o, o->t->machine->v, group, index, size);
}

static inline uint64_t shadow(const operation *o, unsigned group, uint64_t index, unsigned size) {
  return element(o, o->t->v, group, index, size);
}

static inline void put(const operation *o, unsigned group, uint64_t index, unsigned size,
                       uint64_t secret) {
  const uint64_t at = (uint64_t)group * o->vlenb + (size == MASK_BIT ? index / 8 : index * size);
  if (at >= (uint64_t)REGISTERS * o->vlenb) {
    return;
  }
  uint8_t *place = o->t->v + at;
  if (size == MASK_BIT) {
    *place = (uint8_t)((*place & ~(1U << index % 8)) | (unsigned)(secret != 0) << index % 8);
  } else {
    put_bytes(place, size, secret);
  }
}

static inline uint64_t mask_shadow(const operation *o, uint64_t index) {
  return o->masked ? shadow(o, 0, index, MASK_BIT) : 0;
}

static inline bool may_be_active(const operation *o, uint64_t index) {
  return !o->masked || (value(o, 0, index, MASK_BIT) | shadow(o, 0, index, MASK_BIT)) != 0;
}

static inline void set_result(const operation *o, uint64_t index, unsigned size, uint64_t secret) {
  if (may_be_active(o, index)) {
    put(o, o->vd, index, size, secret | mask_shadow(o, index));
  }
}

static inline uint64_t first_operand(const operation *o, uint64_t index, unsigned size) {
  return o->has_vs1 ? shadow(o, o->vs1, index, size) : o->scalar;
}

// Loads and stores.
static bool access(operation *o, uint32_t word) {
  enum { UNIT_STRIDE = 0, STRIDED = 2, WHOLE_REGISTERS = 8, MASK = 11 };
  taint_tracker *t = o->t;
  const unsigned mode = bits(word, 27, 26);
  const bool indexed = mode % 2;
  const unsigned encoded_size = o->funct3 == 0 ? 1 : 1U << (o->funct3 - 4);
  const unsigned size = indexed ? o->sew : encoded_size;
  unsigned fields = bits(word, 31, 29) + 1;
  if (mode == UNIT_STRIDE && o->vs2 == WHOLE_REGISTERS) {
    o->vl = (uint64_t)fields * o->vlenb / size;
    fields = 1;
  } else if (mode == UNIT_STRIDE && o->vs2 == MASK) {
    o->vl = (o->vl + 7) / 8;
  } else if (mode == UNIT_STRIDE && o->vs2 != 0) {
    return false;  // Fault-only-first.
  }
  const unsigned field_registers = (unsigned)((o->vlmax * size + o->vlenb - 1) / o->vlenb);
  const uint64_t stride = mode == STRIDED ? t->machine->x[o->vs2] : (uint64_t)fields * size;
  const uint64_t secret_base = t->x[o->vs1] | (mode == STRIDED ? t->x[o->vs2] : 0);

  for (uint64_t i = 0; i < o->vl; i++) {
    if (!may_be_active(o, i)) {
      continue;
    }
    const uint64_t secret_address =
        secret_base | mask_shadow(o, i) | (indexed ? shadow(o, o->vs2, i, encoded_size) : 0);
    require_public(t, secret_address, "address");
    uint64_t address =
        t->machine->x[o->vs1] + (indexed ? value(o, o->vs2, i, encoded_size) : i * stride);
    for (unsigned field = 0; field < fields; field++, address += size) {
      const unsigned group = o->vd + field * field_registers;
      if (bits(word, 6, 0) == STORE_FP) {
        taint_store(t, address, size, shadow(o, group, i, size));
      } else {
        put(o, group, i, size, taint_load(t, address, size) | spread(secret_address));
      }
    }
  }
  return true;
}

// The bits of an element of vand's result that no public 0 decides.
static uint64_t may_be_set(const operation *o, uint64_t i) {
  const uint64_t immediate = (uint64_t)(o->vs1 ^ 16) - 16;
  const uint64_t scalar = o->funct3 == OPIVI ? immediate : o->t->machine->x[o->vs1];
  const uint64_t first = o->has_vs1 ? value(o, o->vs1, i, o->sew) : scalar;
  return (first | first_operand(o, i, o->sew)) &
         (value(o, o->vs2, i, o->sew) | shadow(o, o->vs2, i, o->sew));
}

// Element i of the result comes from element i of each operand.
static void elementwise(operation *o, shape kind) {
  const bool wide_result = kind == WIDEN || kind == WIDEN_SECOND || kind == WIDEN_ACCUMULATE;
  const bool mask_result = kind == COMPARE || kind == CARRY_OUT || kind == MASK_LOGIC;
  const unsigned size1 = kind == MASK_LOGIC ? MASK_BIT : o->sew;
  const unsigned size2 = size1 << (kind == NARROW || kind == WIDEN_SECOND);
  const unsigned size = mask_result ? MASK_BIT : o->sew << wide_result;
  const bool reads_v0 = o->masked && (kind == WITH_CARRY || kind == CARRY_OUT || kind == MERGE);
  const bool is_move = kind == MERGE && !o->masked;
  const bool accumulates = kind == ACCUMULATE || kind == WIDEN_ACCUMULATE;
  o->masked &= !reads_v0;

  // vmclr.m and vmset.m are the xor and the xnor of a register with itself.
  const bool is_constant =
      kind == MASK_LOGIC && o->vs1 == o->vs2 && bits(o->t->instruction->word, 27, 26) == 3;
  for (uint64_t i = 0; i < o->vl; i++) {
    uint64_t secret = first_operand(o, i, size1);
    secret |= is_move ? 0 : shadow(o, o->vs2, i, size2);
    secret |= reads_v0 ? shadow(o, 0, i, MASK_BIT) : 0;
    secret |= accumulates ? shadow(o, o->vd, i, size) : 0;
    secret &= kind == AND ? may_be_set(o, i) : ALL_SECRET;
    if (kind == DIVIDE && may_be_active(o, i)) {
      require_public(o->t, secret, "division");
    }
    secret = kind == BITWISE || kind == AND || kind == MERGE ? secret : spread(secret);
    set_result(o, i, size, is_constant ? 0 : secret);
  }
}

static void reduce(const operation *o, unsigned size) {
  uint64_t secret = shadow(o, o->vs1, 0, size);
  for (uint64_t i = 0; i < o->vl; i++) {
    secret |= may_be_active(o, i) ? shadow(o, o->vs2, i, o->sew) | mask_shadow(o, i) : 0;
  }
  if (o->vl > 0) {
    put(o, o->vd, 0, size, spread(secret));
  }
}

// The value in place of vs1, as an index.
static uint64_t scalar_index(const operation *o) {
  const taint_machine *m = o->t->machine;
  return o->funct3 == OPIVI ? o->vs1 : low_bytes(m->x[o->vs1], m->xlen / 8);
}

static uint64_t source_or_zero(const operation *o, uint64_t index) {
  return index < o->vlmax ? shadow(o, o->vs2, index, o->sew) : 0;
}

static void gather(const operation *o, unsigned index_size) {
  for (uint64_t i = 0; i < o->vl; i++) {
    const uint64_t secret_index = may_be_active(o, i) ? first_operand(o, i, index_size) : 0;
    require_public(o->t, secret_index, "permutation");
    const uint64_t index = o->has_vs1 ? value(o, o->vs1, i, index_size) : scalar_index(o);
    set_result(o, i, o->sew, source_or_zero(o, index) | spread(secret_index));
  }
}

static void slide(const operation *o, bool up) {
  const bool inserts = o->funct3 == OPMVX;
  const uint64_t by = inserts ? 1 : scalar_index(o) < o->vlmax ? scalar_index(o) : o->vlmax;
  const uint64_t secret_distance = inserts ? 0 : spread(o->scalar);
  require_public(o->t, secret_distance, "permutation");
  for (uint64_t i = 0; i < o->vl; i++) {
    if (inserts && i == (up ? 0 : o->vl - 1)) {
      set_result(o, i, o->sew, o->scalar);
    } else if (!up || i >= by) {
      set_result(o, i, o->sew, source_or_zero(o, up ? i - by : i + by) | secret_distance);
    }
  }
}

static void compress(const operation *o) {
  uint64_t kept = 0;
  uint64_t secret_mask = 0;
  for (uint64_t i = 0; i < o->vl; i++) {
    secret_mask |= shadow(o, o->vs1, i, MASK_BIT);
    if (value(o, o->vs1, i, MASK_BIT)) {
      put(o, o->vd, kept++, o->sew, shadow(o, o->vs2, i, o->sew) | secret_mask);
    }
  }
  require_public(o->t, secret_mask, "permutation");
}

// vmv.s.x, vmv.x.s, vcpop.m and vfirst.m.
static void move_scalar(const operation *o) {
  if (o->funct3 == OPMVX) {
    if (o->vl > 0) {
      put(o, o->vd, 0, o->sew, o->scalar);
    }
    return;
  }
  uint64_t secret = o->vs1 == 0 ? sign_extended(shadow(o, o->vs2, 0, o->sew), o->sew) : 0;
  for (uint64_t i = 0; i < o->vl && o->vs1 != 0; i++) {
    secret |= may_be_active(o, i) ? shadow(o, o->vs2, i, MASK_BIT) | mask_shadow(o, i) : 0;
  }
  set_rd(o->t, sign_extended(secret, o->t->machine->xlen / 8));
}

// The extensions by 8, 4 and 2, and Zvbb's functions of one element.
static bool unary(const operation *o) {
  const unsigned size = o->vs1 < 8 ? o->sew >> (4 - o->vs1 / 2) : o->sew;
  for (uint64_t i = 0; i < o->vl; i++) {
    set_result(o, i, o->sew, spread(shadow(o, o->vs2, i, size)));
  }
  return size != 0;
}

// vmsbf.m, vmsof.m, vmsif.m, viota.m and vid.v: each element depends on the mask bits up to it.
static void scan_mask(const operation *o) {
  enum { IOTA = 16, ID = 17 };
  uint64_t secret = 0;
  for (uint64_t i = 0; i < o->vl; i++) {
    secret |= o->vs1 == ID ? 0 : shadow(o, o->vs2, i, MASK_BIT) | mask_shadow(o, i);
    set_result(o, i, o->vs1 >= IOTA ? o->sew : MASK_BIT, secret);
  }
}

static bool compute(operation *o, unsigned funct6) {
  enum { MOVE_REGISTERS = 39 };
  const bool is_opi = o->funct3 == OPIVV || o->funct3 == OPIVI || o->funct3 == OPIVX;
  if (!is_opi && o->funct3 != OPMVV && o->funct3 != OPMVX) {
    return false;  // Floating point.
  }
  if (o->funct3 == OPIVI && funct6 == MOVE_REGISTERS) {
    for (uint64_t i = 0; i < (uint64_t)(o->vs1 + 1) * o->vlenb / 8; i++) {
      put(o, o->vd, i, 8, shadow(o, o->vs2, i, 8));
    }
    return true;
  }
  const shape kind = is_opi ? opi_shapes[funct6] : opm_shapes[funct6];
  const bool has_wide_elements = kind >= NARROW && kind <= WIDEN_REDUCE;
  if (kind == UNKNOWN || o->sew << has_wide_elements > 8) {
    return false;
  }
  switch (kind) {
    case REDUCE:
    case WIDEN_REDUCE:
      reduce(o, o->sew << has_wide_elements);
      break;
    case GATHER:
      gather(o, o->sew);
      break;
    case SLIDE_UP:
    case SLIDE_DOWN:
      if (o->has_vs1) {
        gather(o, 2);  // vrgatherei16.vv has the code of vslideup.
      } else {
        slide(o, kind == SLIDE_UP);
      }
      break;
    case COMPRESS:
      compress(o);
      break;
    case SCALAR_MOVE:
      move_scalar(o);
      break;
    case UNARY:
      return unary(o);
    case MASK_UNARY:
      scan_mask(o);
      break;
    default:
      elementwise(o, kind);
  }
  return true;
}

bool taint_step_vector(taint_tracker *t) {
  const taint_instruction *i = t->instruction;
  const taint_machine *m = t->machine;
  const unsigned funct3 = bits(i->word, 14, 12);
  const bool is_arithmetic = bits(i->word, 6, 0) == OP_V;
  if (is_arithmetic && funct3 == OPCFG) {
    const unsigned form = bits(i->word, 31, 30);  // 2 is vsetvl, and 3 is vsetivli.
    require_public(t, (form != 3 ? t->x[i->rs1] : 0) | (form == 2 ? t->x[i->rs2] : 0), "length");
    set_rd(t, 0);
    return true;
  }
  const unsigned sew = 1U << bits((uint32_t)m->vtype, 4, 3);
  const unsigned lmul = bits((uint32_t)m->vtype, 2, 0);
  operation o = {
      .t = t,
      .vlenb = m->vlenb,
      .vd = i->rd,
      .vs1 = i->rs1,
      .vs2 = i->rs2,
      .funct3 = funct3,
      .sew = sew,
      .vl = m->vl,
      .vlmax = (lmul < 4 ? m->vlenb << lmul : m->vlenb >> (8 - lmul)) / sew,
      .masked = bits(i->word, 25, 25) == 0,
      .has_vs1 = funct3 == OPIVV || funct3 == OPMVV,
      .scalar = funct3 == OPIVI ? 0 : t->x[i->rs1],
  };
  return m->vlenb != 0 &&
         (is_arithmetic ? compute(&o, bits(i->word, 31, 26)) : access(&o, i->word));
}
