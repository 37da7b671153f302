// The rules that CV-X-IF sets a coprocessor, for any CPU that keeps its own. Every port is free.
module interface_rules
  import xpqc_isa_pkg::*;
#(
    parameter int Version      = 0,  // 0: the draft. 1: 1.0.0. 2: 1.0.0 with split registers.
    parameter int SpongeRounds = 0
) (
    input logic             clk,
    input logic             issue_valid,
    input logic [31:0]      instr,
    input logic [ 1:0]      issue_id,
    input logic             register_valid,
    input logic [ 1:0]      register_id,
    input logic [ 2:0][31:0] rs,
    input logic [ 2:0]      rs_valid,
    input logic             commit_valid,
    input logic [ 1:0]      commit_id,
    input logic             commit_kill,
    input logic             result_ready
);

  localparam int Ids = 4;

  logic rst_n = 1'b0;
  always_ff @(posedge clk) rst_n <= 1'b1;

  logic issue_ready, accept, writeback, register_ready, result_valid, result_we;
  logic [2:0] register_read;
  logic [1:0] result_id;
  logic [4:0] result_rd;
  logic [31:0] result_data;

  any_adapter #(.Version(Version), .IdWidth(2), .SpongeRounds(SpongeRounds)) u_adapter (.*);

  // The books of the CPU: a bit for each id.

  logic [Ids-1:0] unjudged_q = '0, owed_q = '0;  // Owed: accepted, committed, and with no result yet.
  logic [Ids-1:0] accepted_q, unjudged, accepted, owed, covered;
  logic [Ids-1:0][Ids-1:0] older_q, older;  // [a][b]: a was issued before b.
  logic [Ids-1:0][2:0] missing_q, missing;
  logic [Ids-1:0][5:0] destination_q;
  logic issued;
  form_t form;

  assign issued = issue_valid && issue_ready;
  assign form = decode(instr, 32, '{sponge: SpongeRounds > 0, default: 1'b1}).form;

  always_comb begin
    {unjudged, accepted, older, missing} = {unjudged_q, accepted_q, older_q, missing_q};
    if (issued) begin
      unjudged[issue_id] = 1'b1;
      accepted[issue_id] = accept;
      missing[issue_id] = Version == 2 ? register_read : '0;
      for (int id = 0; id < Ids; id++) {older[id][issue_id], older[issue_id][id]} = 2'b10;
    end
    if (register_valid) missing[register_id] &= ~rs_valid;

    for (int id = 0; id < Ids; id++) begin
      covered[id] = commit_valid && unjudged[commit_id] && unjudged[id] && (2'(id) == commit_id ||
          Version != 0 && (commit_kill ? older[commit_id][id] : older[id][commit_id]));
    end
    owed = owed_q | (commit_kill ? '0 : covered & accepted);
  end

  always_ff @(posedge clk) begin
    {accepted_q, older_q, missing_q} <= {accepted, older, missing};
    unjudged_q <= unjudged & ~covered;
    owed_q <= owed & ~(Ids'(result_valid && result_ready) << result_id);
    if (issued) destination_q[issue_id] <= {writeback, instr[11:7]};
  end

  // Progress: cycles in which a result is due, since nothing that the CPU owes holds it up.

  logic due;
  logic [2:0] waited_q = '0;
  logic held_q = 1'b0;
  logic [7:0] offered_q;

  always_comb begin
    due = owed_q != '0;
    for (int id = 0; id < Ids; id++) if (owed_q[id] && missing_q[id] != '0) due = 1'b0;
  end

  always_ff @(posedge clk) begin
    waited_q <= due && !result_valid ? waited_q + 1'b1 : '0;
    held_q <= result_valid && !result_ready;
    offered_q <= {result_id, result_we, result_rd};
  end

  always_comb begin
    if (!rst_n) assume (!issue_valid);
    if (issue_valid) assume (!unjudged_q[issue_id] && !owed_q[issue_id]);
    if (Version == 1) assume (register_valid == issue_valid);

    if (rst_n) begin
      answers_what_it_decodes : assert (accept == form.legal && writeback == (accept && form.writes));
      takes_only_custom_opcodes : assert (!accept || instr[6:0] inside {7'h0B, 7'h2B, 7'h5B, 7'h7B});
      if (issued && accept && Version != 2) waits_for_operands : assert ((form.reads & ~rs_valid) == '0);
      if (Version == 1) readies_together : assert (register_ready == issue_ready);
      if (Version == 2) always_takes_operands : assert (register_ready);
      if (issue_valid && !accept && Version == 0) refuses_at_once : assert (issue_ready);
      if (result_valid) begin
        only_owed_results : assert (owed[result_id] && missing_q[result_id] == '0);
        right_destination : assert (destination_q[result_id] == {result_we, result_rd});
      end
      if (held_q) result_stays : assert (result_valid && offered_q == {result_id, result_we, result_rd});
      // A sampler's time has no bound.
      if (SpongeRounds == 0) every_result_comes : assert (waited_q < 5);
    end
  end

  // With nothing in flight for a while, any request with its operands is answered.
  logic [1:0] idle_q = '0;
  always_ff @(posedge clk) idle_q <= {idle_q[0], unjudged == '0 && owed == '0};
  always_comb if (&idle_q && issue_valid && &rs_valid) answers_when_idle : assert (issue_ready);

  // The result's data, and every change of the sponge's state, come from the second stage alone. So
  // the data stays if that stage does, and a killed instruction, which never gets there, does
  // nothing.
  `define CORE u_adapter.gen_adapter.u_xif.u_coprocessor
  `define MULTIPLIER `CORE.gen_multiplier.gen_slice[0].u_multiplier

  logic moved_on_q = 1'b0;
  always_ff @(posedge clk) moved_on_q <= &idle_q && !accept;

  always_comb begin
    if (moved_on_q) begin
      no_operand_stays : assert ({`CORE.rs1_q, `CORE.rs2_q, `CORE.rs3_q} == '0);
      no_result_stays :
      assert ({`CORE.simple_q, `MULTIPLIER.products_q[0], `MULTIPLIER.products_q[1],
               `MULTIPLIER.addend_q} == '0);
    end
    if (rst_n && `CORE.second_valid_q) only_committed_work : assert (owed[result_id]);
    if (result_valid && !result_ready) data_stays : assert (!`CORE.second_step);
  end

  if (SpongeRounds > 0) begin : gen_sponge
    always_comb begin
      // The proof frees the unit's `done`, but for this, which sponge_rules.sv proves.
      if (held_q && `CORE.gen_sponge.selected_q) assume (`CORE.gen_sponge.done);
      if (moved_on_q) no_lane_stays : assert (`CORE.gen_sponge.lane_q == '0);
      if (rst_n && `CORE.gen_sponge.selected_q) sponge_is_second : assert (`CORE.second_valid_q);
    end
  end

endmodule
