// Polynomials over GF(2): carry-less products, GF(256) and sparse vectors. Combinational.
module xpqc_binary
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen = 32
) (
    input  binary_op_t      op_i,
    input  logic [Xlen-1:0] rs1_i,
    input  logic [Xlen-1:0] rs2_i,
    input  logic [Xlen-1:0] rs3_i,
    output logic [Xlen-1:0] rd_o
);

  typedef logic [Xlen-1:0] word_t;

  localparam int BitIndex = $clog2(Xlen);

  function automatic word_t reversed(word_t word);
    return {<<{word}};
  endfunction

  // Reversing both factors reverses the product, so one triangle of gates gives either half.
  function automatic word_t clmul(word_t a, word_t b, logic high);
    word_t x = high ? reversed(a) : a;
    word_t y = high ? reversed(b) : b;
    word_t product = '0;
    for (int i = 0; i < Xlen; i++) product ^= (x << i) & {Xlen{y[i]}};
    return high ? reversed(product) >> 1 : product;
  endfunction

  function automatic word_t gf_scale(word_t bytes, logic [7:0] scalar);
    logic [7:0] multiple = scalar;  // scalar * z^i
    gf_scale = '0;
    for (int i = 0; i < 8; i++) begin
      for (int at = 0; at < Xlen; at += 8) gf_scale[at+:8] ^= multiple & {8{bytes[at+i]}};
      multiple = (multiple << 1) ^ (multiple[7] ? 8'h1D : 8'h00);
    end
  endfunction

  function automatic word_t scatter(word_t positions, logic [15-BitIndex:0] word_index);
    scatter = '0;
    for (int at = 0; at < Xlen; at += 16) begin
      logic here = positions[at+BitIndex+:16-BitIndex] == word_index;
      scatter ^= word_t'(here) << positions[at+:BitIndex];
    end
  endfunction

  always_comb begin
    unique case (op_i)
      OpGfMac:   rd_o = rs3_i ^ gf_scale(rs1_i, rs2_i[7:0]);
      OpScatter: rd_o = rs3_i ^ scatter(rs1_i, rs2_i[15-BitIndex:0]);
      default:   rd_o = rs3_i ^ clmul(rs1_i, rs2_i, op_i[0] == OpClmulHi[0]);
    endcase
  end

endmodule
