// CVA6, with the coprocessor on its extension interface. The core needs the patch that
// docs/hosts.md describes. Both of its caches use the data port.
module xpqc_host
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
    output logic [ 7:0] data_be_o,
    output logic [63:0] data_wdata_o,
    input  logic        data_rvalid_i,
    input  logic [63:0] data_rdata_i,

    input logic timer_irq_i,
    input logic external_irq_i
);

  if (BitManip != ariane_pkg::BITMANIP) begin : gen_bad_configuration
    $error("define CVA6_BIT_MANIP exactly when BitManip is set");
  end

  // The core's default, with no memory protection, and with no speculative or merged access to
  // the devices below RAM.
  function automatic ariane_pkg::ariane_cfg_t configuration();
    ariane_pkg::ariane_cfg_t cfg = ariane_pkg::ArianeDefaultConfig;
    cfg.NrNonIdempotentRules = 1;
    cfg.NonIdempotentLength[0] = 64'(BootAddress);
    cfg.NrExecuteRegionRules = 1;
    cfg.ExecuteRegionAddrBase[0] = 64'(BootAddress);
    cfg.ExecuteRegionLength[0] = cfg.CachedRegionLength[0];
    cfg.NrPMPEntries = 0;
    return cfg;
  endfunction

  logic unused_fetch;
  assign unused_fetch = ^{fetch_gnt_i, fetch_rvalid_i, fetch_rdata_i, fetch_err_i};
  assign {fetch_req_o, fetch_addr_o} = '0;

  ariane_axi::req_t axi_request;
  ariane_axi::resp_t axi_response;
  /* verilator lint_off UNUSEDSIGNAL */  // The compressed and memory channels are idle.
  cvxif_pkg::cvxif_req_t x_request;
  /* verilator lint_on UNUSEDSIGNAL */
  cvxif_pkg::cvxif_resp_t x_response;

  cva6 #(
      .ArianeCfg(configuration())
  ) u_core (
      .clk_i,
      .rst_ni,
      .boot_addr_i (riscv::VLEN'(BootAddress)),
      .hart_id_i   ('0),
      .irq_i       ({1'b0, external_irq_i}),
      .ipi_i       (1'b0),
      .time_irq_i  (timer_irq_i),
      .debug_req_i (1'b0),
      .cvxif_req_o (x_request),
      .cvxif_resp_i(x_response),
      .axi_req_o   (axi_request),
      .axi_resp_i  (axi_response)
  );

  xpqc_axi_to_obi u_bridge (
      .clk_i,
      .rst_ni,
      .axi_i   (axi_request),
      .axi_o   (axi_response),
      .req_o   (data_req_o),
      .gnt_i   (data_gnt_i),
      .addr_o  (data_addr_o),
      .we_o    (data_we_o),
      .be_o    (data_be_o),
      .wdata_o (data_wdata_o),
      .rvalid_i(data_rvalid_i),
      .rdata_i (data_rdata_i)
  );

  if (Coprocessor) begin : gen_coprocessor
    logic ready, accept, writeback, result_valid, we;
    logic [cvxif_pkg::X_ID_WIDTH-1:0] id;
    logic [63:0] data;
    logic [4:0] rd;

    xpqc_xif_draft #(
        .Xlen        (64),
        .IdWidth     (cvxif_pkg::X_ID_WIDTH),
        .SpongeRounds(SpongeRounds)
    ) u_xpqc (
        .clk_i,
        .rst_ni,
        .issue_valid_i    (x_request.x_issue_valid),
        .issue_ready_o    (ready),
        .issue_instr_i    (x_request.x_issue_req.instr),
        .issue_id_i       (x_request.x_issue_req.id),
        .issue_rs_i       (x_request.x_issue_req.rs),
        .issue_rs_valid_i (x_request.x_issue_req.rs_valid),
        .issue_accept_o   (accept),
        .issue_writeback_o(writeback),
        .commit_valid_i   (x_request.x_commit_valid),
        .commit_id_i      (x_request.x_commit.id),
        .commit_kill_i    (x_request.x_commit.x_commit_kill),
        .result_valid_o   (result_valid),
        .result_ready_i   (x_request.x_result_ready),
        .result_id_o      (id),
        .result_data_o    (data),
        .result_rd_o      (rd),
        .result_we_o      (we)
    );

    assign x_response = '{
            x_issue_ready: ready,
            x_issue_resp: '{accept: accept, writeback: writeback, default: '0},
            x_result_valid: result_valid,
            x_result: '{id: id, data: data, rd: rd, we: we, default: '0},
            default: '0
        };
  end else begin : gen_no_coprocessor
    assign x_response = '{x_issue_ready: 1'b1, default: '0};
  end

endmodule
