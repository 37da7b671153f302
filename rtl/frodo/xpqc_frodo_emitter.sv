// Executes emit instructions: reads the accumulator memory row by row, adds the totals if asked,
// packs or decodes, and queues the words for a move.
//
//   stage 0  step
//   stage 2  the line arrives
//   stage 3  its pair and the totals' are added
//   stage 4  the sum reaches the packer and the decoder
//   stage 6  the slower of them, the decoder, has its word
module xpqc_frodo_emitter
  import xpqc_frodo_pkg::*;
#(
    parameter int Cores = 2
) (
    input logic       clk_i,
    input logic       wipe_i,
    input logic [4:0] wipe_address_i,
    input level_e     level_i,

    input  logic  start_i,
    input  emit_t emit_i,
    output logic  busy_o,

    output address_t              read_address_o,
    input  pair_t    [Slices-1:0] read_line_i,

    input  logic                          totals_full_i,
    input  pair_t [Cores*ShortSide/2-1:0] totals_i,
    output logic                          totals_taken_o,

    output logic  valid_o,
    input  logic  pop_i,
    output word_t word_o
);

  localparam int TotalsPairs = Cores * ShortSide / 2;

  typedef struct packed {
    logic [$clog2(Slices)-1:0]      slice;
    logic [$clog2(TotalsPairs)-1:0] total;
  } place_t;

  emit_t emit_q;
  logic active, room, beat, step, unused_row_ends;
  logic [2:0] row;
  logic [9:0] pair;
  logic [1:0] repeats_q;  // The decoder takes each pair B times.
  logic [$clog2(TotalsPairs)-1:0] total_q;

  assign beat = active && room && (totals_full_i || !emit_q.add_totals);
  assign step = beat && (!emit_q.decode || repeats_q == last_message_step(level_i));
  assign totals_taken_o = step && total_q == '1;
  assign read_address_o = pair[9:1] | (emit_q.square ? SquareAddress : '0);

  xpqc_frodo_walker #(
      .RowBits(3)
  ) u_walker (
      .clk_i,
      .wipe_i,
      .start_i,
      .level_i,
      .narrow_i  (emit_q.square),
      .tall_i    (1'b0),
      .stride_i  (1'b0),
      .step_i    (step),
      .active_o  (active),
      .row_o     (row),
      .pair_o    (pair),
      .row_ends_o(unused_row_ends)
  );

  logic [6:1] valid_q;
  place_t [2:1] places_q;
  pair_t entries, totals, sum_q;

  always_ff @(posedge clk_i) begin
    if (start_i) emit_q <= emit_i;
    if (beat) repeats_q <= repeats_q + 1'b1;
    if (step) repeats_q <= '0;
    if (step) total_q <= total_q + 1'b1;

    valid_q  <= {valid_q[5:1], beat};
    places_q <= {places_q[1], pair[0], row, total_q};
    for (int i = 0; i < 2; i++) sum_q[i] <= entries[i] + totals[i];

    if (wipe_i) {emit_q, repeats_q, total_q, valid_q, sum_q} <= '0;
  end

  assign busy_o = active || valid_q != 0;

  xpqc_frodo_select #(
      .Count(Slices)
  ) u_select_entries (
      .clk_i,
      .enable_i(valid_q[2]),
      .index_i (places_q[2].slice),
      .data_i  (read_line_i),
      .data_o  (entries)
  );

  // Totals that have been taken stay in place for longer than these two cycles.
  xpqc_frodo_select #(
      .Count(TotalsPairs)
  ) u_select_totals (
      .clk_i,
      .enable_i(emit_q.add_totals),
      .index_i (places_q[2].total),
      .data_i  (totals_i),
      .data_o  (totals)
  );

  logic packed_valid, decoded_valid, push_q;
  word_t packed_word, decoded_word, word_q;

  xpqc_frodo_pack u_pack (
      .clk_i,
      .wipe_i,
      .level_i,
      .valid_i(valid_q[4] && !emit_q.decode),
      .pair_i (sum_q),
      .valid_o(packed_valid),
      .word_o (packed_word)
  );

  xpqc_frodo_decode u_decode (
      .clk_i,
      .wipe_i,
      .level_i,
      .valid_i(valid_q[4] && emit_q.decode),
      .pair_i (sum_q),
      .valid_o(decoded_valid),
      .word_o (decoded_word)
  );

  always_ff @(posedge clk_i) begin
    push_q <= packed_valid || decoded_valid;
    word_q <= emit_q.decode ? decoded_word : packed_word;
  end

  xpqc_frodo_fifo u_queue (
      .clk_i,
      .wipe_i,
      .wipe_address_i,
      .flush_i(1'b0),
      .room_o (room),
      .push_i (push_q),
      .data_i (word_q),
      .valid_o,
      .pop_i,
      .data_o (word_o)
  );

endmodule
