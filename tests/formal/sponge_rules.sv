// Two sponge units that run the same instructions on different secrets. Every port is free, and the
// proof replaces each Keccak round with any function at all.
module sponge_rules
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen         = 32,
    parameter int RoundsACycle = 1
) (
    input logic             clk,
    input logic             valid,
    input sponge_op_t       op,
    input logic [1:0][63:0] lanes,
    input logic [3:0]       steps,
    input logic             taken
);

  logic rst_n = 1'b0, running_q = 1'b0;
  always_ff @(posedge clk) {running_q, rst_n} <= {rst_n, 1'b1};

  logic [1:0] done;
  logic [1:0][Xlen-1:0] unused_rd;

  for (genvar i = 0; i < 2; i++) begin : gen_copy
    xpqc_sponge #(
        .Xlen        (Xlen),
        .RoundsACycle(RoundsACycle)
    ) u (
        .clk_i  (clk),
        .rst_ni (rst_n),
        .valid_i(valid),
        .op_i   (op),
        .lane_i (lanes[i]),
        .steps_i(steps),
        .done_o (done[i]),
        .taken_i(taken),
        .rd_o   (unused_rd[i])
    );
  end

  `define U gen_copy[0].u
  `define TIMING(i) {gen_copy[i].u.after_reset_q, gen_copy[i].u.rate_q, gen_copy[i].u.position_q, \
                     gen_copy[i].u.busy, gen_copy[i].u.fetched_q, gen_copy[i].u.u_state.round_q, \
                     gen_copy[i].u.u_state.steps_q, gen_copy[i].u.u_state.next_step_q}

  localparam int Bits = 1600 + 16 + 13 + Xlen;

  logic [Bits-1:0] visible, visible_q;
  logic wiped_q = 1'b0, at_rest_q = 1'b0, held_q = 1'b0, has_sampled_q = 1'b0;
  sponge_op_t op_q;

  assign visible = {`U.state, `U.rate_q, `U.position_q, `U.waiting, `U.owner_q};

  always_ff @(posedge clk) begin
    {visible_q, op_q} <= {visible, op};
    wiped_q <= (rst_n && !running_q) || (op == OpSpongeWipe && done[0] && taken);
    held_q <= done[0] && !taken;
    at_rest_q <= running_q && !`U.busy && (!valid || (done[0] && !taken));
    has_sampled_q <= has_sampled_q || (valid && `U.samples);
  end

  always_comb begin
    if (!running_q) assume (!valid);
    if (held_q) assume (valid && op == op_q);
    // A control word is public.
    if (op inside {OpSpongeStart, OpSpongeControl}) assume (lanes[0][15:0] == lanes[1][15:0]);

    if (wiped_q) begin
      wipe_clears_everything :
      assert ({visible, `U.bytes_q, `U.busy, `U.u_state.prefix_q, `U.u_state.steps_q,
               `U.u_state.round_q} == '0);
    end
    if (at_rest_q) changes_only_by_instruction : assert (visible == visible_q);
    if (held_q) stays_done : assert (done[0]);
    if (!has_sampled_q && !`U.samples) time_is_public : assert (done[0] == done[1]);

    // What induction needs.
    if (running_q) begin
      assert (rst_n);
      assert (!`U.after_reset_q);
      if (`U.busy) assert (!`U.fetched_q);
      if (!`U.busy) assert ({`U.u_state.round_q, `U.u_state.next_step_q} == '0);
      if (!has_sampled_q) assert (`TIMING(0) == `TIMING(1));
    end else begin
      assert (`U.after_reset_q && gen_copy[1].u.after_reset_q && !(held_q || at_rest_q || wiped_q));
    end
  end

endmodule
