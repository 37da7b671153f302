// Finds the rule and the operands of an instruction of RV32 or RV64 with M, C, Zba, Zbb, Zbc,
// Zbs, Zbkb, Zcb and Zicond. Zcmp and Zcmt reuse the encoding of c.fsdsp, so src/xpqc/taint.py
// refuses them beforehand.
#include "tracker.h"

static taint_instruction make(taint_rule rule, unsigned size, unsigned rd, unsigned rs1,
                              unsigned rs2, int64_t immediate) {
  return (taint_instruction){.rule = (uint8_t)rule,
                             .size = (uint8_t)size,
                             .rd = (uint8_t)rd,
                             .rs1 = (uint8_t)rs1,
                             .rs2 = (uint8_t)rs2,
                             .immediate = (int16_t)immediate,
                             .is_signed = true};
}

static const taint_instruction unknown = {.rule = TAINT_UNKNOWN};

static int64_t signed_bits(uint32_t field, unsigned width) {
  const int64_t sign = INT64_C(1) << (width - 1);
  return (field ^ sign) - sign;
}

// The rules of OP and OP-32, by funct7 and funct3.
static const uint8_t register_rules[128][8] = {
    [0x00] = {TAINT_CARRY, TAINT_SHIFT_LEFT, TAINT_COMPARE, TAINT_COMPARE, TAINT_XOR,
              TAINT_SHIFT_RIGHT, TAINT_OR, TAINT_AND},
    // M
    [0x01] = {TAINT_CARRY, TAINT_MIX, TAINT_MIX, TAINT_MIX, TAINT_DIVIDE, TAINT_DIVIDE,
              TAINT_DIVIDE, TAINT_DIVIDE},
    // add.uw, pack and its special case zext.h, packh
    [0x04] = {[0] = TAINT_CARRY, [4] = TAINT_PACK, [7] = TAINT_PACK},
    // clmul, clmulr, clmulh, min, minu, max, maxu
    [0x05] = {[1] = TAINT_CARRY, TAINT_MIX, TAINT_MIX, TAINT_MIX, TAINT_MIX, TAINT_MIX, TAINT_MIX},
    // czero.eqz, czero.nez
    [0x07] = {[5] = TAINT_ZERO_IF, [7] = TAINT_ZERO_IF},
    // sh1add, sh2add, sh3add
    [0x10] = {[2] = TAINT_CARRY, [4] = TAINT_CARRY, [6] = TAINT_CARRY},
    // bset
    [0x14] = {[1] = TAINT_MIX},
    // sub, xnor, sra, orn, andn
    [0x20] = {[0] = TAINT_CARRY, [4] = TAINT_XOR, TAINT_SHIFT_SIGNED, TAINT_OR, TAINT_AND},
    // bclr, bext
    [0x24] = {[1] = TAINT_MIX, [5] = TAINT_COMPARE},
    [0x30] = {[1] = TAINT_ROTATE_LEFT, [5] = TAINT_ROTATE_RIGHT},
    // binv
    [0x34] = {[1] = TAINT_MIX},
};

static taint_instruction decode_register(taint_instruction i, unsigned funct7, unsigned funct3,
                                         unsigned word_size) {
  i.rule = register_rules[funct7][funct3];
  i.inverts_b = funct7 == 0x20;
  if (i.rule == TAINT_PACK) {
    i.immediate = (int16_t)(funct3 == 7 ? 8 : 4 * i.size);
    return i;
  }
  if (funct7 == 0x04 || funct7 == 0x10) {  // The .uw forms give a whole word.
    i.size = (uint8_t)word_size;
  }
  if (funct7 == 0 && i.rule == TAINT_COMPARE && i.rd == 0) {
    i.rule = TAINT_MARK;
  }
  return i;
}

// The instructions of OP-IMM and OP-IMM-32 whose immediate is a shift amount or more opcode.
static taint_instruction decode_shift(taint_instruction i, bool is_left, unsigned word_size) {
  const unsigned funct6 = (unsigned)i.immediate >> 6 & 63;
  const unsigned amount = (unsigned)i.immediate & 63;
  i.immediate = (int16_t)amount;
  if (is_left && funct6 == 0x18) {  // clz, ctz, cpop, sext.b, sext.h
    i.rule = amount <= 2 ? TAINT_MIX : amount == 4 || amount == 5 ? TAINT_EXTEND : TAINT_UNKNOWN;
    i.size = (uint8_t)(i.rule == TAINT_EXTEND ? amount - 3 : i.size);
    return i;
  }
  static const uint8_t rules[2][64] = {
      {[0x00] = TAINT_SHIFT_RIGHT,
       [0x02] = TAINT_MIX,  // unzip
       [0x0A] = TAINT_MIX,  // orc.b
       [0x10] = TAINT_SHIFT_SIGNED,
       [0x12] = TAINT_COMPARE,  // bexti
       [0x18] = TAINT_ROTATE_RIGHT,
       [0x1A] = TAINT_REVERSE_BYTES},
      {[0x00] = TAINT_SHIFT_LEFT,
       [0x02] = TAINT_SHIFT_LEFT,  // slli.uw
       [0x0A] = TAINT_XOR,         // bseti
       [0x12] = TAINT_XOR,         // bclri
       [0x1A] = TAINT_XOR},        // binvi
  };
  i.rule = rules[is_left][funct6];
  i.size = (uint8_t)(funct6 == 0x02 ? word_size : i.size);
  const bool is_zip = is_left && funct6 == 0x02 && word_size == 4;  // RV32 has no slli.uw.
  const bool is_brev8 = i.rule == TAINT_REVERSE_BYTES && amount != 8 * word_size - 8;
  i.rule = is_zip || is_brev8 ? TAINT_MIX : i.rule;
  return i;
}

// The same load or store on a floating-point register.
static taint_instruction floating(taint_instruction i) {
  *(i.rule == TAINT_LOAD ? &i.rd : &i.rs2) += F0;
  return i;
}

// A compiler may carry integers in floating-point registers. Arithmetic on them has no rule.
static taint_instruction decode_float_move(unsigned funct7, unsigned rd, unsigned rs1,
                                           unsigned rs2) {
  const unsigned size = 4U << funct7 % 2;
  switch (funct7 & ~1U) {
    case 0x10:  // fmv.s and fmv.d, among the sign injections
      return make(TAINT_MIX, size, F0 + rd, F0 + rs1, F0 + rs2, 0);
    case 0x68:  // A conversion of x0 gives the constant 0.
      return rs1 == 0 ? make(TAINT_NONE, size, F0 + rd, 0, 0, 0) : unknown;
    case 0x70:  // To an integer register.
      return make(TAINT_MIX, size, rd, F0 + rs1, 0, 0);
    case 0x78:  // From one.
      return make(TAINT_MIX, size, F0 + rd, rs1, 0, 0);
    default:
      return unknown;
  }
}

static taint_instruction decode_full(uint32_t word, unsigned xlen) {
  const unsigned opcode = bits(word, 6, 0);
  const unsigned funct3 = bits(word, 14, 12);
  const unsigned rd = bits(word, 11, 7);
  const unsigned rs1 = bits(word, 19, 15);
  const unsigned rs2 = bits(word, 24, 20);
  const int64_t immediate = signed_bits(bits(word, 31, 20), 12);
  const unsigned size = opcode == OP_32 || opcode == OP_IMM_32 ? 4 : xlen / 8;
  taint_instruction i;
  switch (opcode) {
    case LUI:
    case AUIPC:
      return make(TAINT_NONE, size, rd, 0, 0, 0);
    case MISC_MEM:
      return funct3 <= 1 ? make(TAINT_NONE, size, 0, 0, 0, 0) : unknown;
    case JAL:
    case JALR:
      return make(TAINT_JUMP, size, rd, opcode == JALR ? rs1 : 0, 0, 0);
    case BRANCH:
      return make(TAINT_BRANCH, size, 0, rs1, rs2, 0);
    case LOAD:
      i = make(TAINT_LOAD, 1U << funct3 % 4, rd, rs1, 0, immediate);
      i.is_signed = funct3 < 4;
      return i.size <= size ? i : unknown;  // Zilsd's wider accesses move a pair of registers.
    case STORE:
      i = make(TAINT_STORE, 1U << funct3 % 4, 0, rs1, rs2, (immediate & ~31) | rd);
      return i.size <= size ? i : unknown;
    case OP:
    case OP_32:
      return decode_register(make(0, size, rd, rs1, rs2, 0), bits(word, 31, 25), funct3, xlen / 8);
    case OP_IMM:
    case OP_IMM_32:
      i = make(0, size, rd, rs1, 0, immediate);
      return funct3 % 4 == 1 ? decode_shift(i, funct3 == 1, xlen / 8)
                             : decode_register(i, 0, funct3, xlen / 8);
    case SYSTEM:
      return make(TAINT_SYSTEM, size, rd, funct3 < 4 ? rs1 : 0, 0, bits(word, 31, 20));
    case OP_FP:
      return decode_float_move(bits(word, 31, 25), rd, rs1, rs2);
    case LOAD_FP:
    case STORE_FP:
      if (funct3 >= 1 && funct3 <= 4) {  // Scalars. flw, fld, fsw and fsd have RV64's fields.
        return funct3 == 2 || funct3 == 3 ? floating(decode_full(word & ~4U, 64)) : unknown;
      }
      return make(TAINT_VECTOR, xlen / 8, rd, rs1, rs2, 0);
    case OP_V:
      return make(TAINT_VECTOR, xlen / 8, rd, rs1, rs2, 0);
    default:
      return taint_decode_custom(word, xlen);
  }
}

// Zcb's c.zext.b to c.not.
static taint_instruction decode_compressed_unary(unsigned operation, unsigned rd, unsigned size) {
  enum { ZEXT_B, SEXT_B, ZEXT_H, SEXT_H, ZEXT_W, NOT };
  if (operation >= NOT) {
    return operation == NOT ? make(TAINT_XOR, size, rd, rd, 0, 0) : unknown;
  }
  taint_instruction i = make(TAINT_EXTEND, 1U << operation / 2, rd, rd, 0, 0);
  i.is_signed = operation == SEXT_B || operation == SEXT_H;
  return i;
}

// Zcb's c.lbu, c.lhu, c.lh, c.sb and c.sh.
static taint_instruction decode_compressed_narrow_access(uint32_t word, unsigned base,
                                                         unsigned data) {
  const unsigned size = 1U << bits(word, 10, 10);
  const unsigned bit6 = bits(word, 6, 6);
  const unsigned offset = bits(word, 5, 5) << 1 | (size == 1 ? bit6 : 0);
  if (bits(word, 11, 11) != 0) {
    return make(TAINT_STORE, size, 0, base, data, offset);
  }
  taint_instruction i = make(TAINT_LOAD, size, data, base, 0, offset);
  i.is_signed = size == 2 && bit6 != 0;
  return i;
}

// c.srli to c.addw, and Zcb's arithmetic.
static taint_instruction decode_compressed_arithmetic(uint32_t word, unsigned size) {
  const unsigned rd = 8 + bits(word, 9, 7);
  const uint32_t immediate = bits(word, 12, 12) << 5 | bits(word, 6, 2);
  switch (bits(word, 11, 10)) {
    case 0:
      return make(TAINT_SHIFT_RIGHT, size, rd, rd, 0, immediate);
    case 1:
      return make(TAINT_SHIFT_SIGNED, size, rd, rd, 0, immediate);
    case 2:
      return make(TAINT_AND, size, rd, rd, 0, signed_bits(immediate, 6));
    default: {
      // c.sub, c.xor, c.or, c.and, c.subw, c.addw, c.mul
      static const uint8_t rules[7] = {TAINT_CARRY, TAINT_XOR,   TAINT_OR,   TAINT_AND,
                                       TAINT_CARRY, TAINT_CARRY, TAINT_CARRY};
      const unsigned operation = immediate >> 3;
      if (operation == sizeof rules) {
        return decode_compressed_unary(immediate % 8, rd, size);
      }
      const bool is_32_bits = operation == 4 || operation == 5;
      return make(rules[operation], is_32_bits ? 4 : size, rd, rd, 8 + immediate % 8, 0);
    }
  }
}

static taint_instruction decode_compressed(uint32_t word, unsigned xlen) {
  const unsigned size = xlen / 8;
  const unsigned rd = bits(word, 11, 7);
  const unsigned rs2 = bits(word, 6, 2);
  const unsigned high = 8 + bits(word, 9, 7);
  const unsigned low = 8 + bits(word, 4, 2);
  const unsigned bit12 = bits(word, 12, 12);
  const unsigned word_offset = bits(word, 5, 5) << 6 | bits(word, 12, 10) << 3 | (word >> 4 & 4);
  const unsigned double_offset = bits(word, 6, 5) << 6 | bits(word, 12, 10) << 3;
  const bool rv64 = xlen == 64;

  // In octal: the quadrant, then funct3.
  switch (bits(word, 1, 0) << 3 | bits(word, 15, 13)) {
    case 000:  // c.addi4spn
      return make(TAINT_CARRY, size, low, SP, 0, 0);
    case 001:
    case 005:
    case 021:
    case 025:  // c.fld, c.fsd, c.fldsp and c.fsdsp have the fields of c.ld and its kin.
      return floating(decode_compressed(word | 2U << 13, 64));
    case 002:
      return make(TAINT_LOAD, 4, low, high, 0, word_offset);
    case 003:
      return rv64 ? make(TAINT_LOAD, 8, low, high, 0, double_offset) : unknown;
    case 004:
      return bit12 ? unknown : decode_compressed_narrow_access(word, high, low);
    case 006:
      return make(TAINT_STORE, 4, 0, high, low, word_offset);
    case 007:
      return rv64 ? make(TAINT_STORE, 8, 0, high, low, double_offset) : unknown;
    case 010:  // c.addi
      return make(TAINT_CARRY, size, rd, rd, 0, 0);
    case 011:  // c.addiw or c.jal
      return rv64 ? make(TAINT_CARRY, 4, rd, rd, 0, 0) : make(TAINT_JUMP, size, RA, 0, 0, 0);
    case 012:  // c.li
      return make(TAINT_NONE, size, rd, 0, 0, 0);
    case 013:  // c.addi16sp or c.lui
      return make(rd == SP ? TAINT_CARRY : TAINT_NONE, size, rd, rd, 0, 0);
    case 014:
      return decode_compressed_arithmetic(word, size);
    case 015:
      return make(TAINT_JUMP, size, 0, 0, 0, 0);
    case 016:
    case 017:
      return make(TAINT_BRANCH, size, 0, high, 0, 0);
    case 020:
      return make(TAINT_SHIFT_LEFT, size, rd, rd, 0, bit12 << 5 | rs2);
    case 022:
      return make(TAINT_LOAD, 4, rd, SP, 0, rs2 % 4 << 6 | bit12 << 5 | (rs2 & 28));
    case 023:
      return rv64 ? make(TAINT_LOAD, 8, rd, SP, 0, rs2 % 8 << 6 | bit12 << 5 | (rs2 & 24))
                  : unknown;
    case 024:  // c.jr and c.jalr, or c.mv and c.add
      return rs2 == 0 ? make(TAINT_JUMP, size, bit12 ? RA : 0, rd, 0, 0)
                      : make(bit12 ? TAINT_CARRY : TAINT_XOR, size, rd, bit12 ? rd : 0, rs2, 0);
    case 026:
      return make(TAINT_STORE, 4, 0, SP, rs2, rd % 4 << 6 | bit12 << 5 | (rd & 28));
    case 027:
      return rv64 ? make(TAINT_STORE, 8, 0, SP, rs2, rd % 8 << 6 | bit12 << 5 | (rd & 24))
                  : unknown;
    default:
      return unknown;
  }
}

taint_instruction taint_decode(uint32_t word, unsigned xlen) {
  taint_instruction i = word % 4 == 3 ? decode_full(word, xlen) : decode_compressed(word, xlen);
  i.word = word;
  return i;
}
