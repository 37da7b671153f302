// Generated from src/xpqc/frodo/programs.py by `python -m xpqc.codegen`. Do not edit.
module xpqc_frodo_rom
  import xpqc_frodo_pkg::*;
(
    input logic clk_i,

    input  command_t command_i,
    output address_t entry_point_o,

    input  address_t     address_i,
    output instruction_t instruction_o
);

  localparam instruction_t Instructions[512] = '{
    // ---- FrodoKEM-640-SHAKE: Keygen ----
    // fetch s
    0: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 3, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // store s
    1: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 1, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // hash z
    2: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSeed, last: 3, offset: 12, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // seedA
    3: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 2, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // store seedA
    4: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 2, to_bus: 1, offset: 4, default: 0}, matrix: '0, emit: '0},
    // fetch seedSE
    5: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, offset: 4, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // hash 0x5f || seedSE
    6: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 7, slot: 3, to_hash: 1, hash_finish: 1, hash_128: 1, offset: 95, default: 0}, matrix: '0, emit: '0},
    // S^T = noise
    7: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferSecretKey, last: 2559, to_bus: 1, offset: 2408, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // M = E
    8: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // start A
    9: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // totals = A S
    10: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixTimesSecret, expand: 1, default: 0}, emit: '0},
    // B = totals + E
    11: '{waits: '{default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{add_totals: 1, default: 0}},
    // a piece of B
    12: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    13: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 8, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    14: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 516, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    15: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 520, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    16: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1028, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    17: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1032, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    18: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1540, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    19: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1544, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    20: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 351, to_bus: 1, offset: 2052, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    21: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 351, to_bus: 1, offset: 2056, default: 0}, matrix: '0, emit: '0},
    // hash pk
    22: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 2403, offset: 4, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    23: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, to_bus: 1, offset: 4968, default: 0}, matrix: '0, emit: '0},
    // the end
    24: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-640-SHAKE: Encaps ----
    // hash seedA
    25: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, to_hash: 1, hash_128: 1, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // hash B
    26: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2399, offset: 4, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    27: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 4, default: 0}, matrix: '0, emit: '0},
    // hash pkh
    28: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, slot: 4, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu
    29: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 3, to_hash: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // hash salt
    30: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, offset: 4, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 6, default: 0}, matrix: '0, emit: '0},
    // seedSE
    31: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    32: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    33: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 7, slot: 3, to_hash: 1, hash_finish: 1, hash_128: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    34: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    35: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    36: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    37: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    38: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    39: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2399, offset: 4, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    40: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B'
    41: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // store and hash B'
    42: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 2399, to_bus: 1, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // pack C
    43: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // store and hash C
    44: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 29, to_bus: 1, offset: 2400, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // store and hash the salt
    45: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 7, slot: 6, to_bus: 1, offset: 2430, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k
    46: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    47: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 3, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    48: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-640-SHAKE: Decaps ----
    // fetch s
    49: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // fetch seedA
    50: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, offset: 4, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // fetch -S
    51: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 2559, offset: 2408, default: 0}, matrix: '{op: MatrixNegatedSecret, default: 0}, emit: '0},
    // M = C
    52: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 29, offset: 2400, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // Decode(C + totals)
    53: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, add_totals: 1, decode: 1, default: 0}},
    // totals = -B' S
    54: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 2399, default: 0}, matrix: '{op: MatrixTimesSecret, default: 0}, emit: '0},
    // hash pkh
    55: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 3, offset: 4968, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu'
    56: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_hash: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // hash salt
    57: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 7, offset: 2430, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedSE
    58: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    59: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    60: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 7, slot: 3, to_hash: 1, hash_finish: 1, hash_128: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    61: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    62: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    63: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    64: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    65: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    66: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferSecretKey, last: 2399, offset: 8, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    67: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B''
    68: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // compare and hash B'
    69: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 2399, compare: 1, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // pack C'
    70: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // compare and hash C
    71: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 29, offset: 2400, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash the salt
    72: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 7, offset: 2430, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k', or s after a mismatch
    73: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, select: 1, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    74: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 3, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    75: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-640-SHAKE: Keygen ----
    // fetch s
    76: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 3, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // store s
    77: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 1, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // hash z
    78: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSeed, last: 3, offset: 8, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // seedA
    79: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 2, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // store seedA
    80: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 2, to_bus: 1, offset: 4, default: 0}, matrix: '0, emit: '0},
    // fetch seedSE
    81: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 3, offset: 4, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // hash 0x5f || seedSE
    82: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 3, slot: 3, to_hash: 1, hash_finish: 1, hash_128: 1, offset: 95, default: 0}, matrix: '0, emit: '0},
    // S^T = noise
    83: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferSecretKey, last: 2559, to_bus: 1, offset: 2408, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // M = E
    84: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // start A
    85: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // totals = A S
    86: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixTimesSecret, expand: 1, default: 0}, emit: '0},
    // B = totals + E
    87: '{waits: '{default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{add_totals: 1, default: 0}},
    // a piece of B
    88: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    89: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 8, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    90: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 516, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    91: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 520, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    92: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1028, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    93: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1032, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    94: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1540, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    95: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1544, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    96: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 351, to_bus: 1, offset: 2052, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    97: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 351, to_bus: 1, offset: 2056, default: 0}, matrix: '0, emit: '0},
    // hash pk
    98: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 2403, offset: 4, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    99: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, to_bus: 1, offset: 4968, default: 0}, matrix: '0, emit: '0},
    // the end
    100: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-640-SHAKE: Encaps ----
    // hash seedA
    101: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, to_hash: 1, hash_128: 1, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // hash B
    102: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2399, offset: 4, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    103: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 4, default: 0}, matrix: '0, emit: '0},
    // hash pkh
    104: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, slot: 4, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu
    105: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 3, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // seedSE
    106: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    107: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    108: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 3, slot: 3, to_hash: 1, hash_finish: 1, hash_128: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    109: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    110: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    111: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    112: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    113: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    114: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2399, offset: 4, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    115: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B'
    116: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // store and hash B'
    117: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 2399, to_bus: 1, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // pack C
    118: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // store and hash C
    119: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 29, to_bus: 1, offset: 2400, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k
    120: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    121: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 3, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    122: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-640-SHAKE: Decaps ----
    // fetch s
    123: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // fetch seedA
    124: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, offset: 4, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // fetch -S
    125: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 2559, offset: 2408, default: 0}, matrix: '{op: MatrixNegatedSecret, default: 0}, emit: '0},
    // M = C
    126: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 29, offset: 2400, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // Decode(C + totals)
    127: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, add_totals: 1, decode: 1, default: 0}},
    // totals = -B' S
    128: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 2399, default: 0}, matrix: '{op: MatrixTimesSecret, default: 0}, emit: '0},
    // hash pkh
    129: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 3, offset: 4968, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu'
    130: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // seedSE
    131: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    132: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    133: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 3, slot: 3, to_hash: 1, hash_finish: 1, hash_128: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    134: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    135: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 2559, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    136: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    137: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    138: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    139: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferSecretKey, last: 2399, offset: 8, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    140: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B''
    141: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // compare and hash B'
    142: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 2399, compare: 1, to_hash: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // pack C'
    143: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // compare and hash C
    144: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 29, offset: 2400, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k', or s after a mismatch
    145: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, select: 1, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    146: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 3, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    147: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-976-SHAKE: Keygen ----
    // fetch s
    148: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 5, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // store s
    149: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5, slot: 1, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // hash z
    150: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSeed, last: 3, offset: 18, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedA
    151: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 2, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // store seedA
    152: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 2, to_bus: 1, offset: 6, default: 0}, matrix: '0, emit: '0},
    // fetch seedSE
    153: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 11, offset: 6, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // hash 0x5f || seedSE
    154: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 11, slot: 3, to_hash: 1, hash_finish: 1, offset: 95, default: 0}, matrix: '0, emit: '0},
    // S^T = noise
    155: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3903, to_bus: 1, offset: 3914, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // M = E
    156: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // start A
    157: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // totals = A S
    158: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixTimesSecret, expand: 1, default: 0}, emit: '0},
    // B = totals + E
    159: '{waits: '{default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{add_totals: 1, default: 0}},
    // a piece of B
    160: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    161: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 10, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    162: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 516, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    163: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 522, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    164: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1028, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    165: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1034, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    166: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1540, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    167: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1546, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    168: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2052, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    169: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2058, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    170: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2564, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    171: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2570, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    172: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 3076, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    173: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 3082, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    174: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 319, to_bus: 1, offset: 3588, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    175: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 319, to_bus: 1, offset: 3594, default: 0}, matrix: '0, emit: '0},
    // hash pk
    176: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 3907, offset: 6, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    177: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5, to_bus: 1, offset: 7818, default: 0}, matrix: '0, emit: '0},
    // the end
    178: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-976-SHAKE: Encaps ----
    // hash seedA
    179: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, to_hash: 1, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // hash B
    180: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, offset: 4, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    181: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, slot: 4, default: 0}, matrix: '0, emit: '0},
    // hash pkh
    182: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 5, slot: 4, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu
    183: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 5, to_hash: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // hash salt
    184: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 11, offset: 6, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 6, default: 0}, matrix: '0, emit: '0},
    // seedSE
    185: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 11, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    186: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    187: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 11, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    188: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    189: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    190: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    191: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    192: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    193: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, offset: 4, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    194: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B'
    195: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // store and hash B'
    196: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 3903, to_bus: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C
    197: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // store and hash C
    198: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, to_bus: 1, offset: 3904, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // store and hash the salt
    199: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 11, slot: 6, to_bus: 1, offset: 3936, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k
    200: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    201: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 5, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    202: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-976-SHAKE: Decaps ----
    // fetch s
    203: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // fetch seedA
    204: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, offset: 6, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // fetch -S
    205: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3903, offset: 3914, default: 0}, matrix: '{op: MatrixNegatedSecret, default: 0}, emit: '0},
    // M = C
    206: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 3904, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // Decode(C + totals)
    207: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, add_totals: 1, decode: 1, default: 0}},
    // totals = -B' S
    208: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 3903, default: 0}, matrix: '{op: MatrixTimesSecret, default: 0}, emit: '0},
    // hash pkh
    209: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 5, offset: 7818, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu'
    210: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_hash: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // hash salt
    211: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 11, offset: 3936, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedSE
    212: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 11, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    213: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    214: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 11, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    215: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    216: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    217: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    218: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    219: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    220: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3903, offset: 10, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    221: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B''
    222: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // compare and hash B'
    223: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 3903, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C'
    224: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // compare and hash C
    225: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 3904, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash the salt
    226: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 11, offset: 3936, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k', or s after a mismatch
    227: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, select: 1, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    228: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 5, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    229: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-976-SHAKE: Keygen ----
    // fetch s
    230: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 5, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // store s
    231: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5, slot: 1, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // hash z
    232: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSeed, last: 3, offset: 12, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedA
    233: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 2, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // store seedA
    234: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 2, to_bus: 1, offset: 6, default: 0}, matrix: '0, emit: '0},
    // fetch seedSE
    235: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 5, offset: 6, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // hash 0x5f || seedSE
    236: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 5, slot: 3, to_hash: 1, hash_finish: 1, offset: 95, default: 0}, matrix: '0, emit: '0},
    // S^T = noise
    237: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3903, to_bus: 1, offset: 3914, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // M = E
    238: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // start A
    239: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // totals = A S
    240: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixTimesSecret, expand: 1, default: 0}, emit: '0},
    // B = totals + E
    241: '{waits: '{default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{add_totals: 1, default: 0}},
    // a piece of B
    242: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    243: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 10, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    244: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 516, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    245: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 522, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    246: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1028, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    247: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1034, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    248: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1540, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    249: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1546, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    250: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2052, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    251: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2058, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    252: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2564, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    253: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2570, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    254: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 3076, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    255: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 3082, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    256: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 319, to_bus: 1, offset: 3588, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    257: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 319, to_bus: 1, offset: 3594, default: 0}, matrix: '0, emit: '0},
    // hash pk
    258: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 3907, offset: 6, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    259: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5, to_bus: 1, offset: 7818, default: 0}, matrix: '0, emit: '0},
    // the end
    260: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-976-SHAKE: Encaps ----
    // hash seedA
    261: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, to_hash: 1, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // hash B
    262: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, offset: 4, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    263: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, slot: 4, default: 0}, matrix: '0, emit: '0},
    // hash pkh
    264: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 5, slot: 4, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu
    265: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 5, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // seedSE
    266: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    267: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    268: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 5, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    269: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    270: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    271: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    272: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    273: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    274: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, offset: 4, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    275: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B'
    276: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // store and hash B'
    277: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 3903, to_bus: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C
    278: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // store and hash C
    279: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, to_bus: 1, offset: 3904, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k
    280: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    281: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 5, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    282: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-976-SHAKE: Decaps ----
    // fetch s
    283: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // fetch seedA
    284: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, offset: 6, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // fetch -S
    285: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3903, offset: 3914, default: 0}, matrix: '{op: MatrixNegatedSecret, default: 0}, emit: '0},
    // M = C
    286: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 3904, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // Decode(C + totals)
    287: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, add_totals: 1, decode: 1, default: 0}},
    // totals = -B' S
    288: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 3903, default: 0}, matrix: '{op: MatrixTimesSecret, default: 0}, emit: '0},
    // hash pkh
    289: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 5, offset: 7818, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu'
    290: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // seedSE
    291: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    292: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    293: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 5, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    294: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    295: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3903, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    296: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    297: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    298: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    299: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3903, offset: 10, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    300: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B''
    301: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // compare and hash B'
    302: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 3903, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C'
    303: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // compare and hash C
    304: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 3904, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k', or s after a mismatch
    305: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5, select: 1, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    306: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 5, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    307: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-1344-SHAKE: Keygen ----
    // fetch s
    308: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // store s
    309: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 7, slot: 1, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // hash z
    310: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSeed, last: 3, offset: 24, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedA
    311: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 2, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // store seedA
    312: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 2, to_bus: 1, offset: 8, default: 0}, matrix: '0, emit: '0},
    // fetch seedSE
    313: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 15, offset: 8, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // hash 0x5f || seedSE
    314: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 15, slot: 3, to_hash: 1, hash_finish: 1, offset: 95, default: 0}, matrix: '0, emit: '0},
    // S^T = noise
    315: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5375, to_bus: 1, offset: 5388, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // M = E
    316: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // start A
    317: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // totals = A S
    318: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixTimesSecret, expand: 1, default: 0}, emit: '0},
    // B = totals + E
    319: '{waits: '{default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{add_totals: 1, default: 0}},
    // a piece of B
    320: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    321: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 12, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    322: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 516, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    323: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 524, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    324: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1028, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    325: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1036, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    326: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1540, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    327: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1548, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    328: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2052, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    329: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2060, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    330: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2564, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    331: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2572, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    332: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 3076, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    333: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 3084, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    334: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 3588, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    335: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 3596, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    336: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4100, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    337: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 4108, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    338: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4612, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    339: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 4620, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    340: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 255, to_bus: 1, offset: 5124, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    341: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 255, to_bus: 1, offset: 5132, default: 0}, matrix: '0, emit: '0},
    // hash pk
    342: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 5379, offset: 8, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    343: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 7, to_bus: 1, offset: 10764, default: 0}, matrix: '0, emit: '0},
    // the end
    344: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-1344-SHAKE: Encaps ----
    // hash seedA
    345: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, to_hash: 1, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // hash B
    346: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, offset: 4, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    347: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, slot: 4, default: 0}, matrix: '0, emit: '0},
    // hash pkh
    348: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 7, slot: 4, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu
    349: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, to_hash: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // hash salt
    350: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 15, offset: 8, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 6, default: 0}, matrix: '0, emit: '0},
    // seedSE
    351: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 15, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    352: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    353: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 15, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    354: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    355: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    356: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    357: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    358: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    359: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, offset: 4, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    360: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B'
    361: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // store and hash B'
    362: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 5375, to_bus: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C
    363: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // store and hash C
    364: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, to_bus: 1, offset: 5376, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // store and hash the salt
    365: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 15, slot: 6, to_bus: 1, offset: 5408, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k
    366: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    367: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 7, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    368: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- FrodoKEM-1344-SHAKE: Decaps ----
    // fetch s
    369: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 7, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // fetch seedA
    370: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, offset: 8, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // fetch -S
    371: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5375, offset: 5388, default: 0}, matrix: '{op: MatrixNegatedSecret, default: 0}, emit: '0},
    // M = C
    372: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 5376, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // Decode(C + totals)
    373: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, add_totals: 1, decode: 1, default: 0}},
    // totals = -B' S
    374: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 5375, default: 0}, matrix: '{op: MatrixTimesSecret, default: 0}, emit: '0},
    // hash pkh
    375: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 7, offset: 10764, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu'
    376: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_hash: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // hash salt
    377: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 15, offset: 5408, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedSE
    378: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 15, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    379: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    380: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 15, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    381: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    382: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    383: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    384: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    385: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    386: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5375, offset: 12, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    387: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B''
    388: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // compare and hash B'
    389: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 5375, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C'
    390: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // compare and hash C
    391: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 5376, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash the salt
    392: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 15, offset: 5408, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k', or s after a mismatch
    393: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, select: 1, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    394: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 7, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    395: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-1344-SHAKE: Keygen ----
    // fetch s
    396: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // store s
    397: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 7, slot: 1, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // hash z
    398: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSeed, last: 3, offset: 16, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // seedA
    399: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 3, to_scratch: 1, slot: 2, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // store seedA
    400: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, slot: 2, to_bus: 1, offset: 8, default: 0}, matrix: '0, emit: '0},
    // fetch seedSE
    401: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, offset: 8, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // hash 0x5f || seedSE
    402: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 7, slot: 3, to_hash: 1, hash_finish: 1, offset: 95, default: 0}, matrix: '0, emit: '0},
    // S^T = noise
    403: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5375, to_bus: 1, offset: 5388, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // M = E
    404: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // start A
    405: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // totals = A S
    406: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixTimesSecret, expand: 1, default: 0}, emit: '0},
    // B = totals + E
    407: '{waits: '{default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{add_totals: 1, default: 0}},
    // a piece of B
    408: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    409: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 12, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    410: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 516, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    411: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 524, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    412: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1028, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    413: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1036, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    414: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 1540, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    415: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 1548, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    416: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2052, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    417: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2060, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    418: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 2564, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    419: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 2572, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    420: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 3076, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    421: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 3084, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    422: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 3588, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    423: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 3596, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    424: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4100, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    425: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 4108, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    426: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 511, to_bus: 1, offset: 4612, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    427: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 511, to_bus: 1, offset: 4620, default: 0}, matrix: '0, emit: '0},
    // a piece of B
    428: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 255, to_bus: 1, offset: 5124, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // its copy
    429: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 255, to_bus: 1, offset: 5132, default: 0}, matrix: '0, emit: '0},
    // hash pk
    430: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 5379, offset: 8, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    431: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 7, to_bus: 1, offset: 10764, default: 0}, matrix: '0, emit: '0},
    // the end
    432: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-1344-SHAKE: Encaps ----
    // hash seedA
    433: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 3, to_hash: 1, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // hash B
    434: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, offset: 4, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // pkh
    435: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, slot: 4, default: 0}, matrix: '0, emit: '0},
    // hash pkh
    436: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferPublicKey, last: 7, slot: 4, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu
    437: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSeed, last: 7, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // seedSE
    438: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    439: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    440: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 7, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    441: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    442: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    443: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    444: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    445: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    446: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, offset: 4, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    447: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B'
    448: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // store and hash B'
    449: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 5375, to_bus: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C
    450: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // store and hash C
    451: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, to_bus: 1, offset: 5376, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k
    452: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    453: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 7, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    454: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    // ---- eFrodoKEM-1344-SHAKE: Decaps ----
    // fetch s
    455: '{waits: '{default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 7, to_scratch: 1, slot: 1, default: 0}, matrix: '0, emit: '0},
    // fetch seedA
    456: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 3, offset: 8, to_scratch: 1, slot: 2, default: 0}, matrix: '0, emit: '0},
    // fetch -S
    457: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5375, offset: 5388, default: 0}, matrix: '{op: MatrixNegatedSecret, default: 0}, emit: '0},
    // M = C
    458: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 5376, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // Decode(C + totals)
    459: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, add_totals: 1, decode: 1, default: 0}},
    // totals = -B' S
    460: '{waits: '{mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferCiphertext, last: 5375, default: 0}, matrix: '{op: MatrixTimesSecret, default: 0}, emit: '0},
    // hash pkh
    461: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferSecretKey, last: 7, offset: 10764, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash mu'
    462: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceQueue, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_hash: 1, hash_finish: 1, to_scratch: 1, slot: 5, default: 0}, matrix: '0, emit: '0},
    // seedSE
    463: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, slot: 3, default: 0}, matrix: '0, emit: '0},
    // k
    464: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, to_scratch: 1, default: 0}, matrix: '0, emit: '0},
    // hash 0x96 || seedSE
    465: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashPrefixed, buffer: BufferPublicKey, last: 7, slot: 3, to_hash: 1, hash_finish: 1, offset: 150, default: 0}, matrix: '0, emit: '0},
    // S' = noise
    466: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixSecret, default: 0}, emit: '0},
    // B' = E'
    467: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 5375, default: 0}, matrix: '{op: MatrixStore, default: 0}, emit: '0},
    // C = E''
    468: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertSample, hash_mode: HashContinue, buffer: BufferPublicKey, last: 31, default: 0}, matrix: '{op: MatrixStore, square: 1, default: 0}, emit: '0},
    // start A
    469: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashRows, buffer: BufferPublicKey, last: 3, slot: 2, to_hash: 1, hash_finish: 1, hash_128: 1, default: 0}, matrix: '0, emit: '0},
    // C += Encode(mu)
    470: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertEncode, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, slot: 5, default: 0}, matrix: '{op: MatrixAdd, square: 1, default: 0}, emit: '0},
    // C += S' B
    471: '{waits: '{matrix: 1, mover: 1, default: 0}, starts: '{matrix: 1, mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertUnpack, hash_mode: HashContinue, buffer: BufferSecretKey, last: 5375, offset: 12, default: 0}, matrix: '{op: MatrixSecretTimes, square: 1, default: 0}, emit: '0},
    // B' += S' A
    472: '{waits: '{matrix: 1, default: 0}, starts: '{matrix: 1, default: 0}, move: '0, matrix: '{op: MatrixSecretTimes, expand: 1, default: 0}, emit: '0},
    // pack B''
    473: '{waits: '{matrix: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{default: 0}},
    // compare and hash B'
    474: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashPlain, buffer: BufferCiphertext, last: 5375, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // pack C'
    475: '{waits: '{emitter: 1, default: 0}, starts: '{emitter: 1, default: 0}, move: '0, matrix: '0, emit: '{square: 1, default: 0}},
    // compare and hash C
    476: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceBus, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferCiphertext, last: 31, offset: 5376, compare: 1, to_hash: 1, default: 0}, matrix: '0, emit: '0},
    // hash k', or s after a mismatch
    477: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceScratch, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferPublicKey, last: 7, select: 1, to_hash: 1, hash_finish: 1, default: 0}, matrix: '0, emit: '0},
    // the shared secret
    478: '{waits: '{mover: 1, default: 0}, starts: '{mover: 1, default: 0}, move: '{source: SourceHash, convert: ConvertNone, hash_mode: HashContinue, buffer: BufferSharedSecret, last: 7, to_bus: 1, default: 0}, matrix: '0, emit: '0},
    // the end
    479: '{waits: '{emitter: 1, matrix: 1, mover: 1, default: 0}, starts: '{default: 0}, move: '0, matrix: '0, emit: '0},

    default: instruction_t'(0)
  };

  always_comb begin
    unique case (command_i)
      command_t'({1'b0, Level640, OperationKeygen}): entry_point_o = 0;
      command_t'({1'b0, Level640, OperationEncaps}): entry_point_o = 25;
      command_t'({1'b0, Level640, OperationDecaps}): entry_point_o = 49;
      command_t'({1'b1, Level640, OperationKeygen}): entry_point_o = 76;
      command_t'({1'b1, Level640, OperationEncaps}): entry_point_o = 101;
      command_t'({1'b1, Level640, OperationDecaps}): entry_point_o = 123;
      command_t'({1'b0, Level976, OperationKeygen}): entry_point_o = 148;
      command_t'({1'b0, Level976, OperationEncaps}): entry_point_o = 179;
      command_t'({1'b0, Level976, OperationDecaps}): entry_point_o = 203;
      command_t'({1'b1, Level976, OperationKeygen}): entry_point_o = 230;
      command_t'({1'b1, Level976, OperationEncaps}): entry_point_o = 261;
      command_t'({1'b1, Level976, OperationDecaps}): entry_point_o = 283;
      command_t'({1'b0, Level1344, OperationKeygen}): entry_point_o = 308;
      command_t'({1'b0, Level1344, OperationEncaps}): entry_point_o = 345;
      command_t'({1'b0, Level1344, OperationDecaps}): entry_point_o = 369;
      command_t'({1'b1, Level1344, OperationKeygen}): entry_point_o = 396;
      command_t'({1'b1, Level1344, OperationEncaps}): entry_point_o = 433;
      command_t'({1'b1, Level1344, OperationDecaps}): entry_point_o = 455;
      default: entry_point_o = '0;
    endcase
  end

  always_ff @(posedge clk_i) instruction_o <= Instructions[address_i];

endmodule
