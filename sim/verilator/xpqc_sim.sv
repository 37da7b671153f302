// The SoC on the harness's memory. The clock is the only input, so that Verilator evaluates the
// logic once a cycle.
module xpqc_sim
  import xpqc_sim_pkg::*;
#(
    parameter int Xlen         = 32,
    parameter bit BitManip     = 1'b0,
    parameter bit Coprocessor  = 1'b1,
    parameter int SpongeRounds = 0,
    parameter int FrodoCores   = 0
) (
    input logic clk_i
);

  /* verilator lint_off PROCASSINIT */  // This is the power-on reset.
  logic [1:0] age_q = '0;
  logic rst_n = 1'b1;
  /* verilator lint_on PROCASSINIT */
  logic [2:0][1:0] waits_q;

  always_ff @(posedge clk_i) begin
    if (age_q != '1) age_q <= age_q + 1;
    rst_n   <= age_q == '1;
    waits_q <= 6'(sim_bus_waits());
  end

  logic fetch_req, fetch_gnt, fetch_rvalid, fetch_err;
  logic [31:0] fetch_addr, fetch_rdata;

  logic data_req, data_gnt, data_we, data_rvalid, unused_data_err;
  logic [31:0] data_addr;
  logic [Xlen/8-1:0] data_be;
  logic [Xlen-1:0] data_wdata, data_rdata;

  logic dma_req, dma_gnt, dma_we, dma_rvalid, dma_err;
  logic [31:0] dma_addr, dma_wdata, dma_rdata;
  logic [3:0] dma_be;

  xpqc_soc #(
      .Xlen        (Xlen),
      .BitManip    (BitManip),
      .Coprocessor (Coprocessor),
      .SpongeRounds(SpongeRounds),
      .FrodoCores  (FrodoCores)
  ) u_soc (
      .clk_i,
      .rst_ni        (rst_n),
      .fetch_req_o   (fetch_req),
      .fetch_gnt_i   (fetch_gnt),
      .fetch_addr_o  (fetch_addr),
      .fetch_rvalid_i(fetch_rvalid),
      .fetch_rdata_i (fetch_rdata),
      .fetch_err_i   (fetch_err),
      .data_req_o    (data_req),
      .data_gnt_i    (data_gnt),
      .data_addr_o   (data_addr),
      .data_we_o     (data_we),
      .data_be_o     (data_be),
      .data_wdata_o  (data_wdata),
      .data_rvalid_i (data_rvalid),
      .data_rdata_i  (data_rdata),
      .dma_req_o     (dma_req),
      .dma_gnt_i     (dma_gnt),
      .dma_addr_o    (dma_addr),
      .dma_we_o      (dma_we),
      .dma_be_o      (dma_be),
      .dma_wdata_o   (dma_wdata),
      .dma_rvalid_i  (dma_rvalid),
      .dma_rdata_i   (dma_rdata),
      .dma_err_i     (dma_err)
  );

  xpqc_sim_port #(
      .TakesErrors(1'b1)
  ) u_fetch (
      .clk_i,
      .rst_ni  (rst_n),
      .waits_i (waits_q[0]),
      .req_i   (fetch_req),
      .gnt_o   (fetch_gnt),
      .addr_i  (fetch_addr),
      .we_i    (1'b0),
      .be_i    ('0),
      .wdata_i ('0),
      .rvalid_o(fetch_rvalid),
      .rdata_o (fetch_rdata),
      .err_o   (fetch_err)
  );

  xpqc_sim_port #(
      .Width(Xlen)
  ) u_data (
      .clk_i,
      .rst_ni  (rst_n),
      .waits_i (waits_q[1]),
      .req_i   (data_req),
      .gnt_o   (data_gnt),
      .addr_i  (data_addr),
      .we_i    (data_we),
      .be_i    (data_be),
      .wdata_i (data_wdata),
      .rvalid_o(data_rvalid),
      .rdata_o (data_rdata),
      .err_o   (unused_data_err)
  );

  xpqc_sim_port #(
      .TakesErrors(1'b1)
  ) u_dma (
      .clk_i,
      .rst_ni  (rst_n),
      .waits_i (waits_q[2]),
      .req_i   (dma_req),
      .gnt_o   (dma_gnt),
      .addr_i  (dma_addr),
      .we_i    (dma_we),
      .be_i    (dma_be),
      .wdata_i (dma_wdata),
      .rvalid_o(dma_rvalid),
      .rdata_o (dma_rdata),
      .err_o   (dma_err)
  );

  xpqc_sim_probe u_probe (.clk_i);

endmodule
