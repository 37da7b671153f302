// The coprocessor on the draft CV-X-IF (revision 458c8a73) of CV32E40X 0.6 and CVA6 4.2. Operands
// travel with the issue request, and each instruction gets its own verdict, at issue or later.
// issue_ready follows the verdict combinationally, so the verdict must not follow issue_ready.
//
// Tie off the rest of the interface: compressed_ready 1 and its accept 0; mem_valid 0; and 0 for
// the dual, load-store, context-status and exception bits of the issue response and the result.
module xpqc_xif_draft
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen         = 32,
    parameter int IdWidth      = 4,
    parameter int SpongeRounds = 0,     // Keccak rounds a cycle: 1, 2, or 0 for no sponge unit.
    parameter bit Lattice      = 1'b1,  // The multiplier, for ML-KEM, ML-DSA and FrodoKEM.
    parameter bit Sha2         = 1'b1,
    parameter bit Hqc          = 1'b1,
    parameter bit Aes          = 1'b1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                         issue_valid_i,
    output logic                         issue_ready_o,
    input  logic [       31:0]           issue_instr_i,
    input  logic [IdWidth-1:0]           issue_id_i,
    input  logic [        2:0][Xlen-1:0] issue_rs_i,
    input  logic [        2:0]           issue_rs_valid_i,
    output logic                         issue_accept_o,
    output logic                         issue_writeback_o,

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

  decoded_t decoded;
  logic has_operands, has_room, pending, judges_new, judges_pending;
  logic [IdWidth-1:0] pending_id;

  assign decoded = decode(issue_instr_i, Xlen, Features);
  assign has_operands = (decoded.form.reads & ~issue_rs_valid_i) == '0;

  assign issue_accept_o = decoded.form.legal;
  assign issue_writeback_o = decoded.form.legal && decoded.form.writes;
  assign issue_ready_o = !decoded.form.legal || (has_operands && has_room);

  assign judges_pending = commit_valid_i && pending && commit_id_i == pending_id;
  assign judges_new = commit_valid_i && commit_id_i == issue_id_i && !judges_pending;

  xpqc_coprocessor #(
      .Xlen        (Xlen),
      .IdWidth     (IdWidth),
      .SpongeRounds(SpongeRounds),
      .Features    (Features)
  ) u_coprocessor (
      .clk_i,
      .rst_ni,
      .issue_valid_i(issue_valid_i && decoded.form.legal && has_operands &&
                     !(judges_new && commit_kill_i)),
      .issue_ready_o(has_room),
      .issue_instr_i(decoded),
      .issue_id_i,
      .issue_rs_i,
      .issue_committed_i(judges_new),
      .pending_o(pending),
      .pending_id_o(pending_id),
      .commit_i(judges_pending && !commit_kill_i),
      .kill_i(judges_pending && commit_kill_i),
      .result_valid_o,
      .result_ready_i,
      .result_id_o,
      .result_rd_o,
      .result_we_o,
      .result_data_o
  );

endmodule
