// rs2 plus a function of the other operands: SHA-2's sigmas, and the step of a rejection sampler.
// SHA-256 needs only rs1 for its sigma, and so adds rs3 too. Combinational.
module xpqc_adder
  import xpqc_isa_pkg::*;
  import xpqc_moduli_pkg::KemQ;
#(
    parameter int Xlen = 32,
    parameter bit Sha2 = 1'b1
) (
    input  adder_op_t       op_i,
    input  logic [Xlen-1:0] rs1_i,
    input  logic [Xlen-1:0] rs2_i,
    input  logic [Xlen-1:0] rs3_i,
    output logic [Xlen-1:0] rd_o
);

  typedef logic [Xlen-1:0] word_t;

  logic [31:0] x32;
  logic [63:0] x64;

  function automatic word_t ror32(logic [31:0] x, int amount);
    return word_t'(32'({x, x} >> amount));
  endfunction

  function automatic word_t ror64(logic [63:0] x, int amount);
    return word_t'({x, x} >> amount);
  endfunction

  assign x32 = rs1_i[31:0];
  assign x64 = 64'({rs3_i, rs1_i});

  // With rs1 and rs3 swapped, the low half of a rotation is its high half. A shift differs from it
  // only in the bits that come round, which RV64 and the high half must drop.
  logic drops_wrapped_bits;
  assign drops_wrapped_bits = Xlen == 64 || op_i[3];

  function automatic word_t shr64(logic [63:0] x, int amount);
    return ror64(x, amount) & (drops_wrapped_bits ? {Xlen{1'b1}} >> amount : {Xlen{1'b1}});
  endfunction

  // The three terms of each function, by the low bits of its op.
  word_t [3:0][2:0] sha256_choices, sha512_choices;

  always_comb begin
    sha256_choices[OpSha256Sum0[1:0]] = {ror32(x32, 2), ror32(x32, 13), ror32(x32, 22)};
    sha256_choices[OpSha256Sum1[1:0]] = {ror32(x32, 6), ror32(x32, 11), ror32(x32, 25)};
    sha256_choices[OpSha256Sig0[1:0]] = {ror32(x32, 7), ror32(x32, 18), word_t'(x32) >> 3};
    sha256_choices[OpSha256Sig1[1:0]] = {ror32(x32, 17), ror32(x32, 19), word_t'(x32) >> 10};
    sha512_choices[OpSha512Sum0[1:0]] = {ror64(x64, 28), ror64(x64, 34), ror64(x64, 39)};
    sha512_choices[OpSha512Sum1[1:0]] = {ror64(x64, 14), ror64(x64, 18), ror64(x64, 41)};
    sha512_choices[OpSha512Sig0[1:0]] = {ror64(x64, 1), ror64(x64, 8), shr64(x64, 7)};
    sha512_choices[OpSha512Sig1[1:0]] = {ror64(x64, 19), ror64(x64, 61), shr64(x64, 6)};
  end

  function automatic word_t [2:0] choose(word_t [3:0][2:0] choices, logic [1:0] which);
    if (which[1]) return which[0] ? choices[3] : choices[2];
    return which[0] ? choices[1] : choices[0];
  endfunction

  function automatic word_t sigma(word_t [2:0] terms, logic selected);
    return (terms[0] ^ terms[1] ^ terms[2]) & {Xlen{selected}};
  endfunction

  logic is_sha256, is_sha512, steps;

  assign is_sha256 = Sha2 && op_i[3:2] == OpSha256Sum0[3:2];
  assign is_sha512 = Sha2 && op_i[2] == OpSha512Sum0[2];
  assign steps = op_i[3:2] == OpKemAccept[3:2] && rs1_i[11:0] < 12'(KemQ);

  // The terms are chosen before they are xored, which takes fewer LUTs than choosing a sum.
  (* keep *) word_t [2:0] sha256_terms, sha512_terms;
  word_t addend;

  assign sha256_terms = Sha2 ? choose(sha256_choices, op_i[1:0]) : '0;
  assign sha512_terms = Sha2 ? choose(sha512_choices, op_i[1:0]) : '0;
  assign addend = is_sha256 ? word_t'(rs3_i[31:0]) : word_t'({steps, 1'b0});
  assign rd_o = rs2_i + addend + (sigma(sha256_terms, is_sha256) ^ sigma(sha512_terms, is_sha512));

endmodule
