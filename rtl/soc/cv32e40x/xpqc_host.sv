// The CV32E40X, with the coprocessor on its extension interface. The core needs the patch that
// docs/hosts.md describes.
module xpqc_host
  import cv32e40x_pkg::*;
  import xpqc_soc_pkg::*;
#(
    parameter bit BitManip     = 1'b0,
    parameter bit Coprocessor  = 1'b1,
    parameter int SpongeRounds = 0
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        fetch_req_o,
    input  logic        fetch_gnt_i,
    output logic [31:0] fetch_addr_o,
    input  logic        fetch_rvalid_i,
    input  logic [31:0] fetch_rdata_i,
    input  logic        fetch_err_i,

    output logic        data_req_o,
    input  logic        data_gnt_i,
    output logic [31:0] data_addr_o,
    output logic        data_we_o,
    output logic [ 3:0] data_be_o,
    output logic [31:0] data_wdata_o,
    input  logic        data_rvalid_i,
    input  logic [31:0] data_rdata_i,

    input logic timer_irq_i,
    input logic external_irq_i
);

  localparam int IdWidth = 4;
  localparam int TimerIrq = 7;
  localparam int ExternalIrq = 11;

  if_xif #(
      .X_NUM_RS  (3),
      .X_ID_WIDTH(IdWidth)
  ) xif ();

  /* verilator lint_off PINCONNECTEMPTY */  // The SoC has no debugger, cache or memory protection.
  cv32e40x_core #(
      .B_EXT           (BitManip ? ZBA_ZBB_ZBC_ZBS : B_NONE),
      .M_EXT           (M),
      .X_EXT           (Coprocessor),
      .X_NUM_RS        (3),
      .X_ID_WIDTH      (IdWidth),
      .NUM_MHPMCOUNTERS(0)
  ) u_core (
      .clk_i,
      .rst_ni,
      .scan_cg_en_i       (1'b0),
      .boot_addr_i        (BootAddress),
      .dm_exception_addr_i('0),
      .dm_halt_addr_i     ('0),
      .mhartid_i          ('0),
      .mimpid_patch_i     ('0),
      .mtvec_addr_i       (BootAddress),
      .instr_req_o        (fetch_req_o),
      .instr_gnt_i        (fetch_gnt_i),
      .instr_rvalid_i     (fetch_rvalid_i),
      .instr_addr_o       (fetch_addr_o),
      .instr_memtype_o    (),
      .instr_prot_o       (),
      .instr_dbg_o        (),
      .instr_rdata_i      (fetch_rdata_i),
      .instr_err_i        (fetch_err_i),
      .data_req_o,
      .data_gnt_i,
      .data_rvalid_i,
      .data_addr_o,
      .data_be_o,
      .data_we_o,
      .data_wdata_o,
      .data_memtype_o     (),
      .data_prot_o        (),
      .data_dbg_o         (),
      .data_atop_o        (),
      .data_rdata_i,
      .data_err_i         (1'b0),
      .data_exokay_i      (1'b0),
      .mcycle_o           (),
      .xif_compressed_if  (xif),
      .xif_issue_if       (xif),
      .xif_commit_if      (xif),
      .xif_mem_if         (xif),
      .xif_mem_result_if  (xif),
      .xif_result_if      (xif),
      .irq_i              (32'(timer_irq_i) << TimerIrq | 32'(external_irq_i) << ExternalIrq),
      .wu_wfe_i           (1'b0),
      .clic_irq_i         (1'b0),
      .clic_irq_id_i      ('0),
      .clic_irq_level_i   ('0),
      .clic_irq_priv_i    ('0),
      .clic_irq_shv_i     (1'b0),
      .fencei_flush_req_o (),
      .fencei_flush_ack_i (1'b1),
      .debug_req_i        (1'b0),
      .debug_havereset_o  (),
      .debug_running_o    (),
      .debug_halted_o     (),
      .fetch_enable_i     (1'b1),
      .core_sleep_o       ()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  assign xif.compressed_ready = 1'b1;
  assign xif.compressed_resp = '0;
  assign xif.mem_valid = 1'b0;
  assign xif.mem_req = '0;

  if (Coprocessor) begin : gen_coprocessor
    logic accept, writeback, we;
    logic [IdWidth-1:0] id;
    logic [31:0] data;
    logic [4:0] rd;

    xpqc_xif_draft #(
        .Xlen        (32),
        .IdWidth     (IdWidth),
        .SpongeRounds(SpongeRounds)
    ) u_xpqc (
        .clk_i,
        .rst_ni,
        .issue_valid_i    (xif.issue_valid),
        .issue_ready_o    (xif.issue_ready),
        .issue_instr_i    (xif.issue_req.instr),
        .issue_id_i       (xif.issue_req.id),
        .issue_rs_i       (xif.issue_req.rs),
        .issue_rs_valid_i (xif.issue_req.rs_valid),
        .issue_accept_o   (accept),
        .issue_writeback_o(writeback),
        .commit_valid_i   (xif.commit_valid),
        .commit_id_i      (xif.commit.id),
        .commit_kill_i    (xif.commit.commit_kill),
        .result_valid_o   (xif.result_valid),
        .result_ready_i   (xif.result_ready),
        .result_id_o      (id),
        .result_data_o    (data),
        .result_rd_o      (rd),
        .result_we_o      (we)
    );

    assign xif.issue_resp = '{accept: accept, writeback: writeback, default: '0};
    assign xif.result = '{id: id, data: data, rd: rd, we: we, default: '0};
  end else begin : gen_no_coprocessor
    assign xif.issue_ready = 1'b1;
    assign xif.issue_resp = '0;
    assign xif.result_valid = 1'b0;
    assign xif.result = '0;
  end

endmodule
