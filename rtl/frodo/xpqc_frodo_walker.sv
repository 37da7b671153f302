// Walks over a matrix, row by row and a pair of entries at a time.
module xpqc_frodo_walker
  import xpqc_frodo_pkg::*;
#(
    parameter int RowBits   = 11,
    parameter int RowStride = 1
) (
    input logic clk_i,
    input logic wipe_i,

    // The shape must hold from the cycle after the start until the walk ends.
    input logic   start_i,
    input level_e level_i,
    input logic   narrow_i,  // 8 columns rather than n.
    input logic   tall_i,    // n rows rather than 8.
    input logic   stride_i,  // A step covers two pairs of each of RowStride rows.

    input  logic               step_i,
    output logic               active_o,
    output logic [RowBits-1:0] row_o,
    output logic [        9:0] pair_o,
    output logic               row_ends_o
);

  dimension_t last_pair_but_one_q, last_row_q;
  logic in_last_row_q;

  // These lag by a cycle or two. No row ends so soon: the shortest takes four steps.
  always_ff @(posedge clk_i) begin
    last_pair_but_one_q <= scaled_dimension(level_i, 2, -2);
    last_row_q <= scaled_dimension(level_i, 1, -1);
    if (stride_i) begin
      last_pair_but_one_q <= scaled_dimension(level_i, 2, -4);
      last_row_q <= scaled_dimension(level_i, 1, -RowStride);
    end
    if (narrow_i) last_pair_but_one_q <= dimension_t'(ShortSide / 2 - 2);
    if (!tall_i) last_row_q <= dimension_t'(ShortSide - 1);

    in_last_row_q <= dimension_t'(row_o) == last_row_q;
  end

  always_ff @(posedge clk_i) begin
    if (step_i) begin
      pair_o <= pair_o + (stride_i ? 10'd2 : 10'd1);
      row_ends_o <= dimension_t'(pair_o) == last_pair_but_one_q;
      if (row_ends_o) begin
        pair_o <= '0;
        row_o <= row_o + RowBits'(stride_i ? RowStride : 1);
        active_o <= !in_last_row_q;
      end
    end

    if (start_i || wipe_i) begin
      {row_o, pair_o, row_ends_o} <= '0;
      active_o <= !wipe_i;
    end
  end

endmodule
