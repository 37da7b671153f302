// A host core with its coprocessor, a timer, and optionally the FrodoKEM processor.
//
// RAM and the console are outside, on three OBI master ports. The host is the xpqc_host of the
// folder cv32e40x/ or cva6/, whichever is compiled.
module xpqc_soc
  import xpqc_soc_pkg::*;
#(
    parameter int Xlen         = 32,    // The host's.
    parameter bit BitManip     = 1'b0,  // Zba, Zbb, Zbc and Zbs.
    parameter bit Coprocessor  = 1'b1,
    parameter int SpongeRounds = 0,
    parameter int FrodoCores   = 0      // 0 for no FrodoKEM processor.
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        fetch_req_o,
    input  logic        fetch_gnt_i,
    output logic [31:0] fetch_addr_o,
    input  logic        fetch_rvalid_i,
    input  logic [31:0] fetch_rdata_i,
    input  logic        fetch_err_i,

    // The host's loads and stores, but for those of the peripherals in here.
    output logic              data_req_o,
    input  logic              data_gnt_i,
    output logic [      31:0] data_addr_o,
    output logic              data_we_o,
    output logic [Xlen/8-1:0] data_be_o,
    output logic [  Xlen-1:0] data_wdata_o,
    input  logic              data_rvalid_i,
    input  logic [  Xlen-1:0] data_rdata_i,

    // The FrodoKEM processor's.
    output logic        dma_req_o,
    input  logic        dma_gnt_i,
    output logic [31:0] dma_addr_o,
    output logic        dma_we_o,
    output logic [ 3:0] dma_be_o,
    output logic [31:0] dma_wdata_o,
    input  logic        dma_rvalid_i,
    input  logic [31:0] dma_rdata_i,
    input  logic        dma_err_i
);

  typedef enum logic [1:0] {
    Outside,
    Timer,
    Frodo
  } target_e;

  logic host_req, host_gnt, host_rvalid;
  logic [Xlen-1:0] host_rdata;
  logic timer_req, timer_rvalid_q, timer_irq;
  logic frodo_req, frodo_gnt, frodo_rvalid, frodo_irq;
  logic [31:0] frodo_rdata;

  xpqc_host #(
      .BitManip    (BitManip),
      .Coprocessor (Coprocessor),
      .SpongeRounds(SpongeRounds)
  ) u_host (
      .clk_i,
      .rst_ni,
      .fetch_req_o,
      .fetch_gnt_i,
      .fetch_addr_o,
      .fetch_rvalid_i,
      .fetch_rdata_i,
      .fetch_err_i,
      .data_req_o    (host_req),
      .data_gnt_i    (host_gnt),
      .data_addr_o,
      .data_we_o,
      .data_be_o,
      .data_wdata_o,
      .data_rvalid_i (host_rvalid),
      .data_rdata_i  (host_rdata),
      .timer_irq_i   (timer_irq),
      .external_irq_i(frodo_irq)
  );

  // Responses stay in order because a request for another target waits until all have come.
  target_e target, target_q;
  logic [2:0] outstanding_q;
  logic may_send;

  assign target = data_addr_o[31:16] == TimerPage ? Timer :
                  data_addr_o[31:16] == FrodoPage && FrodoCores > 0 ? Frodo : Outside;
  assign may_send = outstanding_q == '0 || target == target_q;

  assign data_req_o = host_req && may_send && target == Outside;
  assign timer_req = host_req && may_send && target == Timer;
  assign frodo_req = host_req && may_send && target == Frodo;
  assign host_gnt = may_send && (target == Outside ? data_gnt_i : target == Timer || frodo_gnt);
  assign host_rvalid = data_rvalid_i || timer_rvalid_q || frodo_rvalid;
  assign host_rdata = target_q == Outside ? data_rdata_i :
                      target_q == Frodo ? Xlen'(frodo_rdata) : '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      target_q <= Outside;
      outstanding_q <= '0;
      timer_rvalid_q <= 1'b0;
    end else begin
      if (host_req && host_gnt) target_q <= target;
      outstanding_q  <= outstanding_q + 3'(host_req && host_gnt) - 3'(host_rvalid);
      timer_rvalid_q <= timer_req;
    end
  end

  xpqc_timer u_timer (
      .clk_i,
      .rst_ni,
      .write_i(timer_req && data_we_o),
      .wdata_i(data_wdata_o[31:0]),
      .irq_o  (timer_irq)
  );

  if (FrodoCores > 0) begin : gen_frodo
    logic clk_frodo, clock_request, awake_q, granted, unused_err;

    // An access waits a cycle for the clock, which keeps the core's address path off the gate.
    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) awake_q <= 1'b1;
      else awake_q <= clock_request || frodo_req;
    end

    assign frodo_gnt = granted && awake_q;

    xpqc_clock_gate u_clock_gate (
        .clk_i,
        .enable_i(awake_q),
        .clk_o   (clk_frodo)
    );

    xpqc_frodo #(
        .Cores(FrodoCores)
    ) u_frodo (
        .clk_i          (clk_frodo),
        .rst_ni,
        .clock_request_o(clock_request),
        .irq_o          (frodo_irq),
        .reg_req_i      (frodo_req && awake_q),
        .reg_gnt_o      (granted),
        .reg_addr_i     (data_addr_o[5:2]),
        .reg_we_i       (data_we_o),
        .reg_be_i       (data_be_o[3:0]),
        .reg_wdata_i    (data_wdata_o[31:0]),
        .reg_rvalid_o   (frodo_rvalid),
        .reg_rdata_o    (frodo_rdata),
        .reg_err_o      (unused_err),
        .mem_req_o      (dma_req_o),
        .mem_gnt_i      (dma_gnt_i),
        .mem_addr_o     (dma_addr_o),
        .mem_we_o       (dma_we_o),
        .mem_be_o       (dma_be_o),
        .mem_wdata_o    (dma_wdata_o),
        .mem_rvalid_i   (dma_rvalid_i),
        .mem_rdata_i    (dma_rdata_i),
        .mem_err_i      (dma_err_i)
    );
  end else begin : gen_no_frodo
    logic unused_frodo;
    assign unused_frodo = ^{frodo_req, dma_gnt_i, dma_rvalid_i, dma_rdata_i, dma_err_i};
    assign {frodo_gnt, frodo_rvalid, frodo_rdata, frodo_irq} = '0;
    assign {dma_req_o, dma_addr_o, dma_we_o, dma_be_o, dma_wdata_o} = '0;
  end

endmodule
