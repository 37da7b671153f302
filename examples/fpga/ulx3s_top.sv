// The SoC on a ULX3S: 128 KiB of block RAM, and the console's output on the USB serial port.
module ulx3s_top #(
    parameter int SpongeRounds = 0,
    parameter int ClocksPerBit = 217  // 115,200 baud from 25 MHz.
) (
    input  logic clk_i,
    output logic uart_tx_o
);

  localparam logic [31:0] Console = 32'h1000_0000;
  localparam int RamWords = 32768;

  // verilator lint_off PROCASSINIT
  // Configuration sets this register, and nothing else could reset it.
  logic [3:0] waking_q = '0;
  // verilator lint_on PROCASSINIT
  logic rst_n;
  always_ff @(posedge clk_i) {rst_n, waking_q} <= {waking_q, 1'b1};

  logic fetch_req, fetch_rvalid_q, data_req, data_gnt, data_we, data_rvalid_q, read_ram_q;
  logic [31:0] fetch_addr, fetch_rdata_q, data_addr, data_wdata, ram_rdata_q;
  logic [3:0] data_be;

  // verilator lint_off PINCONNECTEMPTY
  // With no FrodoKEM processor nothing uses its port.
  xpqc_soc #(
      .SpongeRounds(SpongeRounds)
  ) u_soc (
      .clk_i,
      .rst_ni        (rst_n),
      .fetch_req_o   (fetch_req),
      .fetch_gnt_i   (1'b1),
      .fetch_addr_o  (fetch_addr),
      .fetch_rvalid_i(fetch_rvalid_q),
      .fetch_rdata_i (fetch_rdata_q),
      .fetch_err_i   (1'b0),
      .data_req_o    (data_req),
      .data_gnt_i    (data_gnt),
      .data_addr_o   (data_addr),
      .data_we_o     (data_we),
      .data_be_o     (data_be),
      .data_wdata_o  (data_wdata),
      .data_rvalid_i (data_rvalid_q),
      .data_rdata_i  (read_ram_q ? ram_rdata_q : '0),
      .dma_req_o     (),
      .dma_gnt_i     (1'b0),
      .dma_addr_o    (),
      .dma_we_o      (),
      .dma_be_o      (),
      .dma_wdata_o   (),
      .dma_rvalid_i  (1'b0),
      .dma_rdata_i   ('0),
      .dma_err_i     (1'b0)
  );
  // verilator lint_on PINCONNECTEMPTY

  // The RAM repeats through the upper half of the address space, so a program that is linked for
  // the simulator finds its stack at the top of it. No program fetches a word as it writes it.
  (* no_rw_check *) logic [3:0][7:0] ram[RamWords];
  logic [$clog2(RamWords)-1:0] fetch_word, data_word;
  logic in_ram, unused_address;

  initial $readmemh("program.hex", ram);

  assign fetch_word = fetch_addr[2+:$clog2(RamWords)];
  assign data_word = data_addr[2+:$clog2(RamWords)];
  assign in_ram = data_addr[31];
  assign unused_address = ^fetch_addr;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) begin
      if (data_req && data_we && in_ram && data_be[i]) ram[data_word][i] <= data_wdata[8*i+:8];
    end
    fetch_rdata_q <= ram[fetch_word];
    ram_rdata_q <= ram[data_word];
    read_ram_q <= in_ram;
    fetch_rvalid_q <= fetch_req;
    data_rvalid_q <= data_req && data_gnt;
  end

  // Accesses outside the RAM wait for the UART. Other addresses than its own read as zero.
  logic uart_ready;
  assign data_gnt = in_ram || uart_ready;

  uart_tx #(
      .ClocksPerBit(ClocksPerBit)
  ) u_uart (
      .clk_i,
      .rst_ni (rst_n),
      .valid_i(data_req && data_we && data_addr == Console),
      .ready_o(uart_ready),
      .byte_i (data_wdata[7:0]),
      .tx_o   (uart_tx_o)
  );

endmodule
