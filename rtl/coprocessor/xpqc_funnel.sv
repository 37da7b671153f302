// The first stage of the window instructions: the funnel shifter. Combinational.
module xpqc_funnel
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen = 32
) (
    input  window_op_t              op_i,
    input  logic [$clog2(Xlen)-1:0] shift_i,
    input  logic [        Xlen-1:0] rs1_i,
    input  logic [        Xlen-1:0] rs2_i,
    output logic [        Xlen-1:0] window_o
);

  logic [2*Xlen-1:0] words;

  // Coarse steps first, so that each is narrower than the one before.
  always_comb begin
    words = op_i == OpXorror ? {2{rs1_i ^ rs2_i}} : {rs2_i, rs1_i};
    for (int i = $clog2(Xlen) - 1; i >= 0; i--) if (shift_i[i]) words >>= 2 ** i;
    window_o = words[Xlen-1:0];
  end

endmodule
