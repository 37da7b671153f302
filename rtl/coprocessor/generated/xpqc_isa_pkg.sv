// Generated from isa/instructions.toml by `python -m xpqc.codegen`. Do not edit.
package xpqc_isa_pkg;

  // The parts that a coprocessor may be built without.
  typedef struct packed {
    logic sha2;
    logic lattice;
    logic hqc;
    logic aes;
    logic sponge;
  } features_t;

  typedef enum logic [2:0] {
    UnitBitwise,
    UnitShuffle,
    UnitAdder,
    UnitWindow,
    UnitMultiplier,
    UnitBinary,
    UnitAes,
    UnitSponge
  } unit_e;

  // A unit reads as many low bits of a slot as its own op type has.
  typedef logic [3:0] slot_t;

  // verilator lint_off UNUSEDPARAM
  // The units name only the slots that they must tell apart.
  typedef logic [2:0] bitwise_op_t;
  localparam bitwise_op_t OpXor3 = 3'd0;
  localparam bitwise_op_t OpBcax = 3'd1;
  localparam bitwise_op_t OpChoose = 3'd2;
  localparam bitwise_op_t OpMajority = 3'd3;
  localparam bitwise_op_t OpTheta = 3'd4;

  typedef logic [2:0] shuffle_op_t;
  localparam shuffle_op_t OpPack16Lo = 3'd0;
  localparam shuffle_op_t OpPack16Hi = 3'd1;
  localparam shuffle_op_t OpBswap = 3'd2;
  localparam shuffle_op_t OpUnzipEven = 3'd4;
  localparam shuffle_op_t OpUnzipOdd = 3'd5;
  localparam shuffle_op_t OpZipLo = 3'd6;
  localparam shuffle_op_t OpZipHi = 3'd7;
  localparam shuffle_op_t OpPack32Lo = 3'd4;
  localparam shuffle_op_t OpPack32Hi = 3'd5;

  typedef logic [3:0] adder_op_t;
  localparam adder_op_t OpSha256Sum0 = 4'd0;
  localparam adder_op_t OpSha256Sum1 = 4'd1;
  localparam adder_op_t OpSha256Sig0 = 4'd2;
  localparam adder_op_t OpSha256Sig1 = 4'd3;
  localparam adder_op_t OpSha512Sum0 = 4'd4;
  localparam adder_op_t OpSha512Sum1 = 4'd5;
  localparam adder_op_t OpSha512Sig0 = 4'd6;
  localparam adder_op_t OpSha512Sig1 = 4'd7;
  localparam adder_op_t OpKemAccept = 4'd8;
  localparam adder_op_t OpSha512Sig0Hi = 4'd14;
  localparam adder_op_t OpSha512Sig1Hi = 4'd15;

  typedef logic [3:0] window_op_t;
  localparam window_op_t OpFunnel = 4'd0;
  localparam window_op_t OpXorror = 4'd1;
  localparam window_op_t OpKemCbd2 = 4'd2;
  localparam window_op_t OpKemCbd3 = 4'd3;
  localparam window_op_t OpKemPack10 = 4'd4;
  localparam window_op_t OpKemPack11 = 4'd5;
  localparam window_op_t OpKemPack12 = 4'd6;
  localparam window_op_t OpKemUnpack10 = 4'd12;
  localparam window_op_t OpKemUnpack11 = 4'd13;
  localparam window_op_t OpKemUnpack12 = 4'd14;

  typedef logic [3:0] multiplier_op_t;
  localparam multiplier_op_t OpKemMacLo = 4'd0;
  localparam multiplier_op_t OpKemMscLo = 4'd1;
  localparam multiplier_op_t OpKemMacHi = 4'd2;
  localparam multiplier_op_t OpKemMscHi = 4'd3;
  localparam multiplier_op_t OpDsaMac = 4'd4;
  localparam multiplier_op_t OpDsaMsc = 4'd5;
  localparam multiplier_op_t OpDsaRound = 4'd6;
  localparam multiplier_op_t OpKemScale = 4'd8;
  localparam multiplier_op_t OpFrodoDot = 4'd12;

  typedef logic [1:0] binary_op_t;
  localparam binary_op_t OpClmulLo = 2'd0;
  localparam binary_op_t OpClmulHi = 2'd1;
  localparam binary_op_t OpGfMac = 2'd2;
  localparam binary_op_t OpScatter = 2'd3;

  typedef logic [1:0] aes_op_t;
  localparam aes_op_t OpAesRoundLo = 2'd0;
  localparam aes_op_t OpAesRoundHi = 2'd1;
  localparam aes_op_t OpAesLastLo = 2'd2;
  localparam aes_op_t OpAesLastHi = 2'd3;

  typedef logic [3:0] sponge_op_t;
  localparam sponge_op_t OpSpongeAbsorb = 4'd0;
  localparam sponge_op_t OpSpongePad = 4'd1;
  localparam sponge_op_t OpSpongeChain = 4'd2;
  localparam sponge_op_t OpSpongeSqueeze = 4'd3;
  localparam sponge_op_t OpSpongeKem = 4'd4;
  localparam sponge_op_t OpSpongeDsa = 4'd5;
  localparam sponge_op_t OpSpongeEta2 = 4'd6;
  localparam sponge_op_t OpSpongeEta4 = 4'd7;
  localparam sponge_op_t OpSpongeControl = 4'd8;
  localparam sponge_op_t OpSpongeClaim = 4'd9;
  localparam sponge_op_t OpSpongeStart = 4'd10;
  localparam sponge_op_t OpSpongeWipe = 4'd11;
  // verilator lint_on UNUSEDPARAM

  typedef struct packed {
    logic       legal;
    logic [2:0] reads;   // A bit for each source register.
    logic       writes;
  } form_t;

  // All but `form.legal` is meaningless for an instruction that is not legal.
  typedef struct packed {
    form_t      form;
    unit_e      unit;
    slot_t      slot;
    logic [5:0] shift;
    logic [4:0] rd;
  } decoded_t;

  function automatic decoded_t decode(logic [31:0] instr, int xlen, features_t features);
    decoded_t decoded;
    form_t form;
    logic has_shift = instr[6:5] == 2'b01;

    casez ({instr[26:25], instr[14:12], instr[6:0]})
      12'b00_000_0001011: form = '{1'b1, 3'b111, 1'b1};  // xor3
      12'b01_000_0001011: form = '{1'b1, 3'b111, 1'b1};  // bcax
      12'b10_000_0001011: form = '{1'b1, 3'b111, 1'b1};  // choose
      12'b11_000_0001011: form = '{1'b1, 3'b111, 1'b1};  // majority
      12'b00_001_0001011: form = '{1'b1, 3'b111, 1'b1};  // theta
      12'b00_010_0001011: form = '{1'b1, 3'b011, 1'b1};  // pack16.lo
      12'b01_010_0001011: form = '{1'b1, 3'b011, 1'b1};  // pack16.hi
      12'b10_010_0001011: form = '{1'b1, 3'b001, 1'b1};  // bswap
      12'b00_011_0001011: form = '{1'b1, 3'b011, 1'b1};  // unzip.even, pack32.lo
      12'b01_011_0001011: form = '{1'b1, 3'b011, 1'b1};  // unzip.odd, pack32.hi
      12'b10_011_0001011: form = '{xlen == 32, 3'b011, 1'b1};  // zip.lo
      12'b11_011_0001011: form = '{xlen == 32, 3'b011, 1'b1};  // zip.hi
      12'b00_100_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha256.sum0
      12'b01_100_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha256.sum1
      12'b10_100_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha256.sig0
      12'b11_100_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha256.sig1
      12'b00_101_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha512.sum0
      12'b01_101_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha512.sum1
      12'b10_101_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha512.sig0
      12'b11_101_0001011: form = '{features.sha2, 3'b111, 1'b1};  // sha512.sig1
      12'b00_110_0001011: form = '{1'b1, 3'b011, 1'b1};  // kem.accept
      12'b10_111_0001011: form = '{features.sha2 && xlen == 32, 3'b111, 1'b1};  // sha512.sig0.hi
      12'b11_111_0001011: form = '{features.sha2 && xlen == 32, 3'b111, 1'b1};  // sha512.sig1.hi
      12'b?0_000_0101011: form = '{1'b1, 3'b011, 1'b1};  // funnel
      12'b?1_000_0101011: form = '{1'b1, 3'b011, 1'b1};  // xorror
      12'b?0_001_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.cbd2
      12'b?1_001_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.cbd3
      12'b?0_010_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.pack10
      12'b?1_010_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.pack11
      12'b?0_011_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.pack12
      12'b?0_110_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.unpack10
      12'b?1_110_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.unpack11
      12'b?0_111_0101011: form = '{1'b1, 3'b011, 1'b1};  // kem.unpack12
      12'b00_000_1011011: form = '{features.lattice, 3'b111, 1'b1};  // kem.mac.lo
      12'b01_000_1011011: form = '{features.lattice, 3'b111, 1'b1};  // kem.msc.lo
      12'b10_000_1011011: form = '{features.lattice, 3'b111, 1'b1};  // kem.mac.hi
      12'b11_000_1011011: form = '{features.lattice, 3'b111, 1'b1};  // kem.msc.hi
      12'b00_001_1011011: form = '{features.lattice, 3'b111, 1'b1};  // dsa.mac
      12'b01_001_1011011: form = '{features.lattice, 3'b111, 1'b1};  // dsa.msc
      12'b10_001_1011011: form = '{features.lattice, 3'b111, 1'b1};  // dsa.round
      12'b00_010_1011011: form = '{features.lattice, 3'b011, 1'b1};  // kem.scale
      12'b00_011_1011011: form = '{features.lattice, 3'b111, 1'b1};  // frodo.dot
      12'b00_100_1011011: form = '{features.hqc, 3'b111, 1'b1};  // clmul.lo
      12'b01_100_1011011: form = '{features.hqc, 3'b111, 1'b1};  // clmul.hi
      12'b10_100_1011011: form = '{features.hqc, 3'b111, 1'b1};  // gf.mac
      12'b11_100_1011011: form = '{features.hqc, 3'b111, 1'b1};  // scatter
      12'b00_101_1011011: form = '{features.aes, 3'b111, 1'b1};  // aes.round.lo
      12'b01_101_1011011: form = '{features.aes, 3'b111, 1'b1};  // aes.round.hi
      12'b10_101_1011011: form = '{features.aes, 3'b111, 1'b1};  // aes.last.lo
      12'b11_101_1011011: form = '{features.aes, 3'b111, 1'b1};  // aes.last.hi
      12'b00_000_1111011: form = '{features.sponge, 3'b011, 1'b0};  // sponge.absorb
      12'b01_000_1111011: form = '{features.sponge, 3'b011, 1'b0};  // sponge.pad
      12'b10_000_1111011: form = '{features.sponge, 3'b111, 1'b0};  // sponge.chain
      12'b11_000_1111011: form = '{features.sponge, 3'b000, 1'b1};  // sponge.squeeze
      12'b00_001_1111011: form = '{features.sponge, 3'b000, 1'b1};  // sponge.kem
      12'b01_001_1111011: form = '{features.sponge, 3'b000, 1'b1};  // sponge.dsa
      12'b10_001_1111011: form = '{features.sponge, 3'b000, 1'b1};  // sponge.eta2
      12'b11_001_1111011: form = '{features.sponge, 3'b000, 1'b1};  // sponge.eta4
      12'b00_010_1111011: form = '{features.sponge, 3'b001, 1'b1};  // sponge.control
      12'b01_010_1111011: form = '{features.sponge, 3'b001, 1'b1};  // sponge.claim
      12'b10_010_1111011: form = '{features.sponge, 3'b001, 1'b0};  // sponge.start
      12'b11_010_1111011: form = '{features.sponge, 3'b000, 1'b1};  // sponge.wipe
      default: form = '0;
    endcase

    // Fields that the instruction does not use must be zero.
    if (!form.writes && instr[11:7] != '0) form.legal = 1'b0;
    if (!form.reads[0] && instr[19:15] != '0) form.legal = 1'b0;
    if (!form.reads[1] && instr[24:20] != '0) form.legal = 1'b0;
    if (has_shift ? xlen == 32 && instr[31] : !form.reads[2] && instr[31:27] != '0) begin
      form.legal = 1'b0;
    end

    casez ({instr[6:5], instr[14:12], instr[26:25]})
      7'b00_00?_??: decoded.unit = UnitBitwise;
      7'b00_01?_??: decoded.unit = UnitShuffle;
      7'b00_1??_??: decoded.unit = UnitAdder;
      7'b01_???_??: decoded.unit = UnitWindow;
      7'b10_0??_??: decoded.unit = UnitMultiplier;
      7'b10_100_??: decoded.unit = UnitBinary;
      7'b10_101_??: decoded.unit = UnitAes;
      7'b11_0??_??: decoded.unit = UnitSponge;
      default: decoded.unit = unit_e'(0);
    endcase

    decoded.form  = form;
    decoded.slot  = has_shift ? {instr[14:12], instr[25]} : {instr[13:12], instr[26:25]};
    decoded.shift = instr[31:26];
    decoded.rd    = instr[11:7];
    return decoded;
  endfunction

endpackage
