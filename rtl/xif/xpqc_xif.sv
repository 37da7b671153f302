// The coprocessor on CV-X-IF 1.0.0, for one hart.
//
// A verdict covers a run of instructions, and operands may come out of order, so every offered
// instruction, even a foreign one, takes a place in a queue. It leaves when it is the oldest, is
// committed and has its operands: in the cycle of its issue, if all of that holds then.
//
// Tie off the rest of the interface: compressed_ready 1 and its accept 0, and the result's hartid.
module xpqc_xif
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen          = 32,
    parameter int IdWidth       = 4,
    parameter bit RegisterSplit = 1'b0,  // X_ISSUE_REGISTER_SPLIT
    parameter int Depth         = 2,     // 1 runs at full speed on a core that commits at issue.
    parameter int SpongeRounds  = 0,     // Keccak rounds a cycle: 1, 2, or 0 for no sponge unit.
    parameter bit Lattice       = 1'b1,  // The multiplier, for ML-KEM, ML-DSA and FrodoKEM.
    parameter bit Sha2          = 1'b1,
    parameter bit Hqc           = 1'b1,
    parameter bit Aes           = 1'b1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic               issue_valid_i,
    output logic               issue_ready_o,
    input  logic [       31:0] issue_instr_i,
    input  logic [IdWidth-1:0] issue_id_i,
    output logic               issue_accept_o,
    output logic               issue_writeback_o,
    output logic [        2:0] issue_register_read_o,

    input  logic                         register_valid_i,
    output logic                         register_ready_o,
    input  logic [IdWidth-1:0]           register_id_i,
    input  logic [        2:0][Xlen-1:0] register_rs_i,
    input  logic [        2:0]           register_rs_valid_i,

    input logic               commit_valid_i,
    input logic [IdWidth-1:0] commit_id_i,
    input logic               commit_kill_i,

    output logic               result_valid_o,
    input  logic               result_ready_i,
    output logic [IdWidth-1:0] result_id_o,
    output logic [   Xlen-1:0] result_data_o,
    output logic [        4:0] result_rd_o,
    output logic               result_we_o
);

  localparam features_t Features = '{
      sha2: Sha2, lattice: Lattice, hqc: Hqc, aes: Aes, sponge: SpongeRounds > 0
  };

  // All zero when empty.
  typedef struct packed {
    logic                 valid;
    logic                 committed;
    logic [IdWidth-1:0]   id;
    decoded_t             instr;
    logic [2:0]           missing;    // The operands that have yet to come.
    logic [2:0][Xlen-1:0] rs;
  } entry_t;

  entry_t [Depth-1:0] queue_q;  // The oldest is at 0.
  entry_t [Depth:0] queue;  // The same after this cycle's issue, operands and verdict.
  decoded_t decoded;
  logic [2:0] arriving;

  assign decoded = decode(issue_instr_i, Xlen, Features);
  assign arriving = register_valid_i ? register_rs_valid_i : '0;

  assign issue_accept_o = decoded.form.legal;
  assign issue_writeback_o = decoded.form.legal && decoded.form.writes;
  assign issue_register_read_o = decoded.form.legal ? decoded.form.reads : '0;
  assign issue_ready_o = !queue_q[Depth-1].valid &&
      (RegisterSplit || (issue_register_read_o & ~arriving) == '0);
  assign register_ready_o = RegisterSplit || issue_ready_o;

  always_comb begin
    logic unplaced;
    logic [Depth-1:0] named;

    queue = {entry_t'(0), queue_q};

    unplaced = issue_valid_i && issue_ready_o;
    for (int i = 0; i < Depth; i++) begin
      if (unplaced && !queue[i].valid) begin
        queue[i] = '{1'b1, 1'b0, issue_id_i, decoded, issue_register_read_o, '0};
        unplaced = 1'b0;
      end
    end

    // Without the split, only the instruction that is being issued can lack operands.
    for (int i = 0; i < Depth; i++) begin
      for (int r = 0; r < 3; r++) begin
        if (RegisterSplit ? queue[i].missing[r] && arriving[r] && queue[i].id == register_id_i
                          : queue[i].valid && !queue_q[i].valid) begin
          queue[i].rs[r] = register_rs_i[r];
          queue[i].missing[r] = 1'b0;
        end
      end
    end

    // A kill reaches from the instruction that it names to the youngest, a commit to the oldest.
    for (int i = 0; i < Depth; i++) begin
      named[i] = commit_valid_i && queue[i].valid && !queue[i].committed &&
          queue[i].id == commit_id_i;
    end
    for (int i = 0; i < Depth; i++) begin
      if (commit_kill_i && named << (Depth - 1 - i) != '0) queue[i] = '0;
      if (!commit_kill_i && named >> i != '0) queue[i].committed = 1'b1;
    end
  end

  logic can_leave, has_room, leaves;

  assign can_leave = queue[0].committed && queue[0].missing == '0;
  assign leaves = can_leave && (has_room || !queue[0].instr.form.legal);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) queue_q <= '0;
    else queue_q <= leaves ? queue[Depth:1] : queue[Depth-1:0];
  end

  logic unused_pending;
  logic [IdWidth-1:0] unused_pending_id;

  xpqc_coprocessor #(
      .Xlen        (Xlen),
      .IdWidth     (IdWidth),
      .SpongeRounds(SpongeRounds),
      .Features    (Features)
  ) u_coprocessor (
      .clk_i,
      .rst_ni,
      .issue_valid_i    (can_leave && queue[0].instr.form.legal),
      .issue_ready_o    (has_room),
      .issue_instr_i    (queue[0].instr),
      .issue_id_i       (queue[0].id),
      .issue_rs_i       (queue[0].rs),
      .issue_committed_i(1'b1),
      .pending_o        (unused_pending),
      .pending_id_o     (unused_pending_id),
      .commit_i         (1'b0),
      .kill_i           (1'b0),
      .result_valid_o,
      .result_ready_i,
      .result_id_o,
      .result_rd_o,
      .result_we_o,
      .result_data_o
  );

endmodule
