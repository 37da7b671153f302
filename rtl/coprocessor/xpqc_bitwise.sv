// Three-input logic. Combinational.
module xpqc_bitwise
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen = 32
) (
    input  bitwise_op_t     op_i,
    input  logic [Xlen-1:0] rs1_i,
    input  logic [Xlen-1:0] rs2_i,
    input  logic [Xlen-1:0] rs3_i,
    output logic [Xlen-1:0] rd_o
);

  always_comb begin
    unique case (op_i)
      OpXor3:     rd_o = rs1_i ^ rs2_i ^ rs3_i;
      OpBcax:     rd_o = rs1_i ^ (~rs2_i & rs3_i);
      OpChoose:   rd_o = (rs1_i & rs2_i) | (~rs1_i & rs3_i);
      OpMajority: rd_o = (rs1_i & rs2_i) | (rs3_i & (rs1_i | rs2_i));
      default:    rd_o = rs1_i ^ rs2_i ^ {rs3_i[Xlen-2:0], rs3_i[Xlen-1]};  // OpTheta
    endcase
  end

endmodule
