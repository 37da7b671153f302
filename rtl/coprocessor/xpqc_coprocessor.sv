// The Xpqc coprocessor, with no knowledge of any core's interface: an adapter in rtl/xif adds that.
//
// An instruction passes two stages, in order. It waits in the first until it is committed or
// killed, so the second, which alone can change state, holds only committed instructions. With no
// waiting, the result is valid two cycles after issue. No operand stays behind: the stages fill with
// zeros once the core has moved on to other instructions.
module xpqc_coprocessor
  import xpqc_isa_pkg::*;
#(
    parameter int        Xlen         = 32,
    parameter int        IdWidth      = 4,
    parameter int        SpongeRounds = 0,   // Keccak rounds a cycle: 1, 2, or 0 for no sponge unit.
    parameter features_t Features     = '1
) (
    input logic clk_i,
    input logic rst_ni,

    // A legal instruction and its operands. It is taken when both valid and ready are high.
    input  logic                         issue_valid_i,
    output logic                         issue_ready_o,
    input  decoded_t                     issue_instr_i,
    input  logic [IdWidth-1:0]           issue_id_i,
    input  logic [        2:0][Xlen-1:0] issue_rs_i,
    input  logic                         issue_committed_i,

    // The instruction that awaits its verdict, if there is one, and that verdict.
    output logic               pending_o,
    output logic [IdWidth-1:0] pending_id_o,
    input  logic               commit_i,
    input  logic               kill_i,

    output logic               result_valid_o,
    input  logic               result_ready_i,
    output logic [IdWidth-1:0] result_id_o,
    output logic [        4:0] result_rd_o,
    output logic               result_we_o,
    output logic [   Xlen-1:0] result_data_o
);

  typedef logic [Xlen-1:0] word_t;

  typedef struct packed {
    unit_e              unit;
    slot_t              slot;
    logic [4:0]         rd;
    logic               writes;
    logic [IdWidth-1:0] id;
  } job_t;

  // Control.

  logic first_valid_q, first_committed_q, second_valid_q;
  logic second_done;  // The second stage has its result.
  logic second_step;  // It is empty, or its result is taken.
  logic first_passes;  // An instruction moves from the first stage to the second.

  assign pending_o = first_valid_q && !first_committed_q;
  assign result_valid_o = second_valid_q && second_done;
  assign second_step = !second_valid_q || (second_done && result_ready_i);
  assign first_passes = first_valid_q && (first_committed_q || commit_i) && second_step;
  assign issue_ready_o = !first_valid_q || first_passes || (pending_o && kill_i);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      first_valid_q     <= 1'b0;
      first_committed_q <= 1'b0;
      second_valid_q    <= 1'b0;
    end else begin
      if (issue_ready_o) first_valid_q <= issue_valid_i;
      first_committed_q <= issue_ready_o ? issue_committed_i : first_committed_q || commit_i;
      if (second_step) second_valid_q <= first_passes;
    end
  end

  // First stage.

  job_t first_q;
  logic [$clog2(Xlen)-1:0] shift_q;
  word_t rs1_q, rs2_q, rs3_q;

  // These ignore issue_valid_i, which comes too late in a core's cycle to reach so many registers.
  always_ff @(posedge clk_i) begin
    if (issue_ready_o) begin
      first_q <= '{issue_instr_i.unit, issue_instr_i.slot, issue_instr_i.rd,
                   issue_instr_i.form.writes, issue_id_i};
      shift_q <= issue_instr_i.shift[$clog2(Xlen)-1:0];
      {rs3_q, rs2_q, rs1_q} <= issue_instr_i.form.legal ? issue_rs_i : '0;
    end
  end

  assign pending_id_o = first_q.id;

  logic unused_decoded;
  assign unused_decoded = ^{issue_instr_i.form, issue_instr_i.shift};

  // Kept, since synthesis spends LUTs when it merges the units into the choice among them.
  (* keep *) word_t bitwise, shuffled, added, binary, ciphered, window, simple;

  xpqc_bitwise #(
      .Xlen(Xlen)
  ) u_bitwise (
      .op_i (bitwise_op_t'(first_q.slot)),
      .rs1_i(rs1_q),
      .rs2_i(rs2_q),
      .rs3_i(rs3_q),
      .rd_o (bitwise)
  );

  xpqc_shuffle #(
      .Xlen(Xlen)
  ) u_shuffle (
      .op_i (shuffle_op_t'(first_q.slot)),
      .rs1_i(rs1_q),
      .rs2_i(rs2_q),
      .rd_o (shuffled)
  );

  xpqc_adder #(
      .Xlen(Xlen),
      .Sha2(Features.sha2)
  ) u_adder (
      .op_i (first_q.slot),
      .rs1_i(rs1_q),
      .rs2_i(rs2_q),
      .rs3_i(rs3_q),
      .rd_o (added)
  );

  xpqc_funnel #(
      .Xlen(Xlen)
  ) u_funnel (
      .op_i    (first_q.slot),
      .shift_i (shift_q),
      .rs1_i   (rs1_q),
      .rs2_i   (rs2_q),
      .window_o(window)
  );

  if (Features.hqc) begin : gen_binary
    xpqc_binary #(
        .Xlen(Xlen)
    ) u_binary (
        .op_i (binary_op_t'(first_q.slot)),
        .rs1_i(rs1_q),
        .rs2_i(rs2_q),
        .rs3_i(rs3_q),
        .rd_o (binary)
    );
  end else begin : gen_no_binary
    assign binary = '0;
  end

  if (Features.aes) begin : gen_aes
    xpqc_aes #(
        .Xlen(Xlen)
    ) u_aes (
        .op_i (aes_op_t'(first_q.slot)),
        .rs1_i(rs1_q),
        .rs2_i(rs2_q),
        .rs3_i(rs3_q),
        .rd_o (ciphered)
    );
  end else begin : gen_no_aes
    assign ciphered = '0;
  end

  always_comb begin
    unique case (first_q.unit)
      UnitBitwise: simple = bitwise;
      UnitShuffle: simple = shuffled;
      UnitAdder:   simple = added;
      UnitBinary:  simple = binary;
      UnitAes:     simple = ciphered;
      UnitWindow:  simple = window;
      default:     simple = '0;
    endcase
  end

  // Second stage. Each part gives zero unless the instruction is its own.

  job_t second_q;
  word_t simple_q, fields, multiplied, squeezed;

  always_ff @(posedge clk_i) begin
    if (first_passes) second_q <= first_q;
    if (second_step) simple_q <= first_passes ? simple : '0;
  end

  xpqc_fields #(
      .Xlen(Xlen)
  ) u_fields (
      .op_i    (second_q.unit == UnitWindow ? second_q.slot : OpFunnel),
      .window_i(simple_q),
      .rd_o    (fields)
  );

  if (Features.lattice) begin : gen_multiplier
    for (genvar at = 0; at < Xlen; at += 32) begin : gen_slice
      xpqc_multiplier u_multiplier (
          .clk_i,
          .op_i    (first_q.slot),
          .rs1_i   (rs1_q[at+:32]),
          .rs2_i   (rs2_q[at+:32]),
          .rs3_i   (rs3_q[at+:32]),
          .step_i  (second_step),
          .select_i(first_passes && first_q.unit == UnitMultiplier),
          .rd_o    (multiplied[at+:32])
      );
    end
  end else begin : gen_no_multiplier
    assign multiplied = '0;
  end

  if (SpongeRounds > 0) begin : gen_sponge
    logic [63:0] lane_q;
    logic [ 3:0] steps_q;
    logic selected_q, done;
    logic select;

    assign select = first_passes && first_q.unit == UnitSponge;

    always_ff @(posedge clk_i) begin
      if (second_step) {steps_q, lane_q} <= select ? {rs3_q[3:0], 64'({rs2_q, rs1_q})} : '0;
    end

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) selected_q <= 1'b0;
      else if (second_step) selected_q <= select;
    end

    xpqc_sponge #(
        .Xlen        (Xlen),
        .RoundsACycle(SpongeRounds)
    ) u_sponge (
        .clk_i,
        .rst_ni,
        .valid_i(selected_q),
        .op_i   (second_q.slot),
        .lane_i (lane_q),
        .steps_i(steps_q),
        .done_o (done),
        .taken_i(result_ready_i),
        .rd_o   (squeezed)
    );

    assign second_done = !selected_q || done;
  end else begin : gen_no_sponge
    assign squeezed = '0;
    assign second_done = 1'b1;
  end

  assign result_id_o   = second_q.id;
  assign result_rd_o   = second_q.rd;
  assign result_we_o   = second_q.writes;
  assign result_data_o = fields | multiplied | squeezed;

endmodule
