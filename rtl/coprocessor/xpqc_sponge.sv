// The sponge unit: its instructions, its control word and its owner.
//
// It sees only committed instructions. One changes the state in the cycle in which its result is
// taken; before that, a sampler passes over rejected candidates, one group of bytes a cycle.
module xpqc_sponge
  import xpqc_isa_pkg::*;
  import xpqc_keccak_pkg::*;
#(
    parameter int Xlen         = 32,
    parameter int RoundsACycle = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // Held until `done_o` and `taken_i` are both high.
    input logic       valid_i,
    input sponge_op_t op_i,
    input lane_t      lane_i,   // Its low word is rs1.
    input logic [3:0] steps_i,

    output logic            done_o,
    input  logic            taken_i,
    output logic [Xlen-1:0] rd_o      // Zero unless `valid_i`.
);

  localparam int WordBytes = Xlen / 8;

  logic [7:0] rate_q, position_q;
  logic [Xlen-1:0] owner_q;
  logic [12:0] waiting;
  logic after_reset_q;  // The state has no reset of its own: it is wiped in the first cycle.

  // Which instruction. Those that use the Keccak state wait for the permutation, and those that
  // read it also for the fetch of its first word.

  logic busy, fetched_q, runs, absorbs, pads, squeezes, samples, sampled;

  assign runs     = valid_i && (op_i[3] || (absorbs ? !busy : fetched_q));
  assign absorbs  = op_i inside {OpSpongeAbsorb, OpSpongePad, OpSpongeChain};
  assign pads     = op_i inside {OpSpongePad, OpSpongeChain};
  assign squeezes = op_i == OpSpongeSqueeze;
  assign samples  = op_i inside {OpSpongeKem, OpSpongeDsa, OpSpongeEta2, OpSpongeEta4};
  assign done_o   = runs && (!samples || sampled);

  logic retires, advances, wipes, clears, sets_control;

  assign retires      = runs && taken_i;  // For all but the samplers.
  assign advances     = samples ? runs && (taken_i || !sampled) : retires && (absorbs || squeezes);
  assign wipes        = after_reset_q || (retires && op_i == OpSpongeWipe);
  assign clears       = wipes || (retires && op_i == OpSpongeStart);
  assign sets_control = retires && op_i inside {OpSpongeStart, OpSpongeControl};

  // The control word and the owner.

  logic [8:0] next_position;
  logic [1:0] group_bytes;
  logic block_ends;

  assign next_position = 9'(position_q) + 9'(absorbs ? 8 : samples ? int'(group_bytes) : WordBytes);
  assign block_ends = pads || next_position >= 9'(rate_q);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) after_reset_q <= 1'b1;
    else after_reset_q <= 1'b0;
  end

  always_ff @(posedge clk_i) begin
    if (wipes) {position_q, rate_q} <= '0;
    else if (sets_control) {position_q, rate_q} <= lane_i[15:0];
    else if (advances) position_q <= block_ends ? '0 : next_position[7:0];

    if (wipes) owner_q <= '0;
    else if (retires && op_i == OpSpongeClaim && owner_q == '0) owner_q <= lane_i[Xlen-1:0];
  end

  // The datapath.

  keccak_state_t state;
  logic [Xlen-1:0] next_bytes, bytes_q, coefficients;

  xpqc_sponge_state #(
      .RoundsACycle(RoundsACycle)
  ) u_state (
      .clk_i,
      .clear_i   (clears),
      .absorb_i  (advances && absorbs),
      .index_i   (position_q[7:3]),
      .lane_i,
      .pad_i     (pads),
      .rate_i    (rate_q[7:3]),
      .permute_i (advances && block_ends),
      .chain_i   (op_i == OpSpongeChain),
      .steps_i,
      .busy_o    (busy),
      .state_o   (state)
  );

  // The word at the position is fetched a cycle ahead, which keeps the wide multiplexer and the
  // long wires of the state out of the core's stall and bypass paths.
  always_ff @(posedge clk_i) begin
    if (clears) bytes_q <= '0;
    else if (fetched_q ? advances : !busy) bytes_q <= next_bytes;

    if (wipes || sets_control || (advances && (absorbs || block_ends))) fetched_q <= 1'b0;
    else fetched_q <= !busy;
  end

  xpqc_sponge_reader #(
      .Xlen(Xlen)
  ) u_reader (
      .state_i   (state),
      .position_i(fetched_q ? next_position[7:0] : position_q),
      .bytes_o   (next_bytes)
  );

  xpqc_sponge_sampler #(
      .Xlen(Xlen)
  ) u_sampler (
      .clk_i,
      .clear_i       (wipes),
      .load_i        (sets_control),
      .waiting_i     (lane_i[28:16]),
      .waiting_o     (waiting),
      .op_i          (op_i[1:0]),
      .bytes_i       (bytes_q[23:0]),
      .group_bytes_o (group_bytes),
      .consume_i     (advances && samples),
      .complete_o    (sampled),
      .coefficients_o(coefficients)
  );

  always_comb begin
    rd_o = '0;
    if (valid_i) begin
      unique case (op_i)
        OpSpongeSqueeze:             rd_o = bytes_q;
        OpSpongeControl:             rd_o = Xlen'({waiting, position_q, rate_q});
        OpSpongeClaim, OpSpongeWipe: rd_o = owner_q;
        default:                     rd_o = samples ? coefficients : '0;
      endcase
    end
  end

endmodule
