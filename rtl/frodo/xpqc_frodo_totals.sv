// Adds up the array's sums along Rows rows of X S^T, and holds the finished rows for the emitter.
// Output o of the array belongs to row o mod Rows.
module xpqc_frodo_totals
  import xpqc_frodo_pkg::*;
#(
    parameter int Rows = 2
) (
    input logic clk_i,
    input logic wipe_i,

    input logic                                enable_i,  // Otherwise the running totals are zero.
    input entry_t [Columns-1:0][ShortSide-1:0] sums_i,
    input logic                                last_i,

    output logic                             full_o,
    output entry_t [Rows-1:0][ShortSide-1:0] totals_o,
    input  logic                             taken_i
);

  entry_t [Columns-1:0][ShortSide-1:0] sums_q;
  entry_t [Rows-1:0][ShortSide-1:0] folded, folded_q, running, running_q;
  logic [1:0] last_q;

  always_comb begin
    for (int row = 0; row < Rows; row++) begin
      for (int k = 0; k < ShortSide; k++) begin
        folded[row][k] = sums_q[row][k];
        for (int o = row + Rows; o < Columns; o += Rows) folded[row][k] += sums_q[o][k];
        running[row][k] = running_q[row][k] + folded_q[row][k];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    sums_q <= enable_i ? sums_i : '0;
    folded_q <= folded;
    last_q <= {last_q[0], last_i};
    running_q <= last_q[1] || !enable_i ? '0 : running;

    if (taken_i) full_o <= 1'b0;
    if (last_q[1]) {full_o, totals_o} <= {1'b1, running};
    if (wipe_i) {full_o, totals_o} <= '0;
  end

endmodule
