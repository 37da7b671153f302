// The second stage of the window instructions: what each makes of the window. Combinational.
module xpqc_fields
  import xpqc_isa_pkg::*;
  import xpqc_moduli_pkg::KemQ;
#(
    parameter int Xlen = 32
) (
    input  window_op_t      op_i,
    input  logic [Xlen-1:0] window_i,
    output logic [Xlen-1:0] rd_o
);

  localparam int Lanes = Xlen / 16;

  function automatic logic [Xlen-1:0] pack(logic [Xlen-1:0] window, int d);
    pack = '0;
    for (int i = 0; i < Lanes; i++) for (int j = 0; j < d; j++) pack[d*i+j] = window[16*i+j];
  endfunction

  function automatic logic [Xlen-1:0] unpack(logic [Xlen-1:0] window, int d);
    unpack = '0;
    for (int i = 0; i < Lanes; i++) unpack[16*i+:12] = window[d*i+:12] & (12'hFFF << (12 - d));
  endfunction

  // The ones of x less the ones of y, mod q, at index {y, x}.
  function automatic logic [63:0][11:0] tabulate_binomial();
    for (int i = 0; i < 64; i++) begin
      tabulate_binomial[i] = 12'((KemQ + $countones(i % 8) - $countones(i / 8)) % KemQ);
    end
  endfunction

  localparam logic [63:0][11:0] Binomial = tabulate_binomial();

  function automatic logic [Xlen-1:0] binomial(logic [Xlen-1:0] window, logic eta3);
    binomial = '0;
    for (int i = 0; i < Lanes; i++) begin
      logic [5:0] two_and_two = {1'b0, window[4*i+2+:2], 1'b0, window[4*i+:2]};
      binomial[16*i+:12] = Binomial[eta3 ? window[6*i+:6] : two_and_two];
    end
  endfunction

  always_comb begin
    unique case (op_i)
      OpKemCbd2, OpKemCbd3: rd_o = binomial(window_i, op_i[0] == OpKemCbd3[0]);
      OpKemPack10:          rd_o = pack(window_i, 10);
      OpKemPack11:          rd_o = pack(window_i, 11);
      OpKemPack12:          rd_o = pack(window_i, 12);
      OpKemUnpack10:        rd_o = unpack(window_i, 10);
      OpKemUnpack11:        rd_o = unpack(window_i, 11);
      OpKemUnpack12:        rd_o = unpack(window_i, 12);
      default:              rd_o = window_i;  // OpFunnel, OpXorror
    endcase
  end

endmodule
