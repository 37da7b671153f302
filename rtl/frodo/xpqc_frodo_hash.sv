// SHAKE128 and SHAKE256, with input and output moving while the state permutes.
//
// In the mode HashRows the cores run in lock-step on consecutive rows of a matrix, and give a lane
// each for every take. Otherwise core 0 works alone and a take is a word.
module xpqc_frodo_hash
  import xpqc_keccak_pkg::*;
  import xpqc_frodo_pkg::*;
#(
    parameter int Cores = 2,
    parameter int SeedBytes = 16  // The input of HashRows.
) (
    input logic clk_i,
    input logic wipe_i,

    input logic       start_i,
    input hash_mode_e mode_i,
    input logic       shake_128_i,
    input logic [7:0] prefix_i,
    input logic [3:0] last_block_i,  // The blocks in a row, less one.

    input logic  absorb_i,
    input logic  absorb_last_i,  // The word is the start of the padding.
    input word_t absorb_word_i,

    output logic              valid_o,
    input  logic              take_i,
    input  logic              row_ends_i,  // With take_i: drops the rest of the block.
    output word_t             word_o,      // These two follow a cycle after the take.
    output lane_t [Cores-1:0] lanes_o
);

  localparam int RowMessageBits = 16 + 8 * SeedBytes;
  // SHAKE128's padding of a row's message: its suffix, and the last of the rate's 1,344 bits.
  localparam keccak_state_t RowPadding = 1600'h1f << RowMessageBits | 1600'h1 << 1343;

  hash_mode_e mode_q;
  logic shake_128_q, rows;

  assign rows = mode_q == HashRows;

  always_ff @(posedge clk_i) begin
    if (start_i) {mode_q, shake_128_q} <= {mode_i, shake_128_i};
    if (wipe_i) {mode_q, shake_128_q} <= {HashContinue, 1'b0};
  end

  // ---- Input. Every row absorbs the same block, with its index laid over the prefix. ----

  logic block_full, block_last, absorb;
  logic [1343:0] block;

  xpqc_frodo_hash_input u_input (
      .clk_i,
      .wipe_i,
      .start_i,
      .prefix_i,
      .mode_i     (mode_q),
      .shake_128_i(shake_128_q),
      .valid_i    (absorb_i),
      .last_i     (absorb_last_i),
      .word_i     (absorb_word_i),
      .full_o     (block_full),
      .last_o     (block_last),
      .block_o    (block),
      .taken_i    (absorb && !rows)
  );

  // ---- Permutations. One that makes output waits before its last round for an empty buffer. ----

  logic running_q, squeezing_q, last_round_q, last_block_q;
  round_index_t next_round_q;
  round_constant_t constant_q;
  logic [3:0] blocks_q;
  dimension_t row_q;
  logic round, capture, next_row;

  assign absorb = block_full && !running_q;
  assign round = running_q && !(last_round_q && valid_o);
  assign capture = last_round_q && squeezing_q && !valid_o;
  assign next_row = capture && last_block_q;

  always_ff @(posedge clk_i) begin
    last_block_q <= rows && blocks_q == last_block_i;

    if (absorb) {running_q, squeezing_q} <= {1'b1, block_last};
    if (round) begin
      constant_q <= RoundConstants[next_round_q];
      next_round_q <= next_round_q == round_index_t'(KeccakRounds - 1) ? '0 : next_round_q + 1'b1;
      last_round_q <= next_round_q == round_index_t'(KeccakRounds - 1);
      if (last_round_q) running_q <= squeezing_q && !last_block_q;
    end
    if (capture) blocks_q <= blocks_q + 1'b1;
    if (next_row) begin
      blocks_q <= '0;
      row_q <= row_q + dimension_t'(Cores);
    end

    if (start_i || wipe_i) begin
      {running_q, squeezing_q, last_round_q, blocks_q, row_q} <= '0;
      constant_q <= RoundConstants[0];
      next_round_q <= 1;
    end
  end

  // ---- Output ----

  logic [4:0] lane_q;
  logic upper_q, upper_taken_q, last_lane_q;

  always_ff @(posedge clk_i) begin
    upper_taken_q <= upper_q;
    if (take_i) upper_q <= !upper_q && !rows;
    if (take_i && (upper_q || rows)) begin
      lane_q <= lane_q + 1'b1;
      // The next lane is the last of the rate's 21 or 17.
      last_lane_q <= lane_q == (shake_128_q ? 5'd19 : 5'd15);
      if (last_lane_q || row_ends_i) valid_o <= 1'b0;
    end
    if (!valid_o) {lane_q, upper_q, last_lane_q} <= '0;
    if (capture) valid_o <= 1'b1;
    if (start_i || wipe_i) valid_o <= 1'b0;
  end

  assign word_o = upper_taken_q ? lanes_o[0][63:32] : lanes_o[0][31:0];

  for (genvar c = 0; c < Cores; c++) begin : gen_core
    localparam int InputBits = c == 0 ? $bits(block) : RowMessageBits;

    logic enabled;
    assign enabled = c == 0 || rows;

    xpqc_frodo_hash_core #(
        .InputBits(InputBits),
        .InitialState(c == 0 ? '0 : RowPadding)
    ) u_core (
        .clk_i,
        .wipe_i,
        .clear_i   (start_i || wipe_i || next_row),
        .step_i    (enabled && (absorb || round)),
        .running_i (running_q),
        .constant_i(constant_q),
        .block_i   (block[InputBits-1:0] | InputBits'(row_q) | InputBits'(c)),
        .capture_i (enabled && capture),
        .lane_i    (lane_q),
        .lane_o    (lanes_o[c])
    );
  end

endmodule
