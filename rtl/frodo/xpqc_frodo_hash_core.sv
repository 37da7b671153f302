// A Keccak state, a round, and a buffer that holds one block of output during the next permutation.
module xpqc_frodo_hash_core
  import xpqc_keccak_pkg::*;
#(
    // A core that hashes only short messages of one length saves the input logic of the other bits,
    // and starts with the padding in place.
    parameter int InputBits = 1344,
    parameter keccak_state_t InitialState = '0
) (
    input logic clk_i,
    input logic wipe_i,

    input logic                            clear_i,
    input logic                            step_i,
    input logic                            running_i,   // A step is a round. Otherwise it absorbs.
    input round_constant_t                 constant_i,
    input logic            [InputBits-1:0] block_i,

    input  logic         capture_i,  // With the step that ends a permutation.
    input  logic  [ 4:0] lane_i,
    output lane_t        lane_o      // A cycle later.
);

  localparam int RateLanes = 21;

  logic [$bits(keccak_state_t)-1:0] state_q, state_d, after_round;
  lane_t [RateLanes-1:0] output_q;

  xpqc_keccak_round u_round (
      .state_i(state_q),
      .constant_i,
      .state_o(after_round)
  );

  always_comb begin
    state_d = after_round;
    if (!running_i) state_d[InputBits-1:0] = state_q[InputBits-1:0] ^ block_i;
  end

  always_ff @(posedge clk_i) begin
    if (step_i) state_q[InputBits-1:0] <= state_d[InputBits-1:0];
    if (step_i && running_i) state_q[$high(state_q):InputBits] <= state_d[$high(state_q):InputBits];
    if (clear_i) state_q <= InitialState;

    if (capture_i) output_q <= state_d[$bits(output_q)-1:0];
    if (wipe_i) output_q <= '0;
  end

  xpqc_frodo_select #(
      .Count(RateLanes),
      .Width($bits(lane_t))
  ) u_select (
      .clk_i,
      .enable_i(1'b1),
      .index_i (lane_i),
      .data_i  (output_q),
      .data_o  (lane_o)
  );

endmodule
