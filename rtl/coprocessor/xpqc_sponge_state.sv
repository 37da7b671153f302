// The Keccak state of the sponge unit: absorbing, permuting, and SLH-DSA's Winternitz chains.
//
// A chain hashes PK.seed, ADRS and a value of n lanes again and again. It keeps a copy of the first
// two, and the last round of each step writes the next step's block, so a step takes no more cycles
// than a permutation.
module xpqc_sponge_state
  import xpqc_keccak_pkg::*;
#(
    parameter int RoundsACycle = 1
) (
    input logic clk_i,
    input logic clear_i,  // Zeroes everything, and ends any permutation.

    // The rest only while not busy. `pad_i` qualifies `absorb_i`, and `chain_i` `permute_i`.
    input logic       absorb_i,
    input logic [4:0] index_i,
    input lane_t      lane_i,
    input logic       pad_i,
    input logic [4:0] rate_i,     // In lanes.
    input logic       permute_i,
    input logic       chain_i,
    input logic [3:0] steps_i,

    output logic          busy_o,
    output keccak_state_t state_o
);

  localparam int AddressLanes = 4;
  localparam int Shake256Lanes = 17;
  localparam lane_t ShakeSuffix = 64'h1F;

  // The permutation.

  keccak_state_t state_q;
  keccak_state_t rounds[RoundsACycle+1]  /*verilator split_var*/;
  round_index_t round_q;
  logic busy_q, last_round;

  assign rounds[0] = state_q;

  for (genvar i = 0; i < RoundsACycle; i++) begin : gen_round
    xpqc_keccak_round u_round (
        .state_i   (rounds[i]),
        .constant_i(RoundConstants[round_q|5'(i)]),
        .state_o   (rounds[i+1])
    );
  end

  // The chain.

  lane_t [7:0] prefix_q;
  logic [2:0] n_q;  // 2, 3 or 4 lanes.
  logic [3:0] steps_q;
  logic next_step_q;  // This is a last round, and a step follows.

  assign last_round = round_q == 5'(KeccakRounds - RoundsACycle);

  always_ff @(posedge clk_i) begin
    if (clear_i || last_round) round_q <= '0;
    else if (busy_q) round_q <= round_q + 5'(RoundsACycle);

    if (clear_i) busy_q <= 1'b0;
    else if (permute_i) busy_q <= 1'b1;
    else if (last_round) busy_q <= next_step_q;

    next_step_q <= !clear_i && steps_q != '0 && round_q == 5'(KeccakRounds - 2 * RoundsACycle);

    if (clear_i) begin
      {prefix_q, n_q, steps_q} <= '0;
    end else if (permute_i && chain_i) begin
      prefix_q <= state_q[7:0];
      n_q      <= index_i[2] ? 3'd4 : index_i[1] ? 3'd3 : 3'd2;  // The index is 2n + 4.
      steps_q  <= steps_i;
    end else if (next_step_q) begin
      steps_q <= steps_q - 1'b1;
    end else if (busy_q && round_q == '0) begin
      // ADRS is big-endian. A type of WOTS_PRF, 5, becomes WOTS_HASH, 0, at the same hash address.
      for (int n = 2; n <= 4; n++) begin
        if (n_q == 3'(n)) begin
          prefix_q[n+2][26:24] <= '0;
          prefix_q[n+3][59:56] <= prefix_q[n+3][59:56] + 4'(!prefix_q[n+2][24]);
        end
      end
    end
  end

  // Lane i of the next step's block, for a value of n lanes.
  function automatic lane_t block_lane(int i, int n, lane_t [7:0] prefix, lane_t [3:0] value);
    if (i < n + AddressLanes) return prefix[i];
    if (i < 2 * n + AddressLanes) return value[i-n-AddressLanes];
    if (i == 2 * n + AddressLanes) return ShakeSuffix;
    return i == Shake256Lanes - 1 ? {1'b1, 63'b0} : '0;
  endfunction

  for (genvar i = 0; i < 25; i++) begin : gen_lane
    logic written, ends_block;
    lane_t permuted;

    assign written = absorb_i && index_i == 5'(i);
    assign ends_block = absorb_i && pad_i && rate_i == 5'(i + 1);
    assign permuted = rounds[RoundsACycle][i];

    always_ff @(posedge clk_i) begin
      if (clear_i) begin
        state_q[i] <= '0;
      end else if (next_step_q) begin
        state_q[i] <= n_q[2] ? block_lane(i, 4, prefix_q, rounds[RoundsACycle][3:0])
                    : n_q[0] ? block_lane(i, 3, prefix_q, rounds[RoundsACycle][3:0])
                             : block_lane(i, 2, prefix_q, rounds[RoundsACycle][3:0]);
      end else if (busy_q) begin
        state_q[i] <= permuted;
      end else begin
        if (written) state_q[i][62:0] <= state_q[i][62:0] ^ lane_i[62:0];
        state_q[i][63] <= state_q[i][63] ^ (written && lane_i[63]) ^ ends_block;
      end
    end
  end

  assign busy_o  = busy_q;
  assign state_o = state_q;

endmodule
