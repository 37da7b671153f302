// The OBI manager: reads or writes a run of words that may start at any byte. Every access is to an
// aligned word, with only the bytes of the run enabled.
module xpqc_frodo_bus
  import xpqc_frodo_pkg::*;
(
    input logic       clk_i,
    input logic       rst_ni,
    input logic       wipe_i,         // Ends the run. A request that is already out is completed.
    input logic [4:0] wipe_address_i,

    input  logic         start_i,
    input  logic         write_i,
    input  word_t        base_i,
    input  logic  [13:0] offset_i,  // In words.
    input  logic  [12:0] last_i,    // The number of words, less one.
    output logic         busy_o,
    output logic         error_o,

    // Writing. One more word, of any value, must follow the run and push its last bytes out.
    output logic  room_o,
    input  logic  push_i,
    input  word_t data_i,

    // Reading.
    output logic  valid_o,
    input  logic  pop_i,
    output word_t data_o,

    output logic        req_o,
    input  logic        gnt_i,
    output word_t       addr_o,
    output logic        we_o,
    output logic  [3:0] be_o,
    output word_t       wdata_o,
    input  logic        rvalid_i,
    input  word_t       rdata_i,
    input  logic        err_i
);

  // ---- Requests. A misaligned run takes one more. ----

  logic [29:0] address_q;
  logic [1:0] skew_q;  // Where the run starts in its first word.
  logic [13:0] left_q;  // Negative at the end.
  logic extra_q;  // The next request is the first of a misaligned run, which left_q does not count.
  logic [3:0] outstanding_q;  // At most 8.
  logic free, launch;
  logic [3:0] first_bytes;

  assign free = !req_o || gnt_i;
  assign launch = free && !left_q[13] && !outstanding_q[3] && !wipe_i && (we_o ? valid_o : room_o);
  assign first_bytes = 4'b1111 << skew_q;
  assign addr_o = {address_q, 2'b00};
  assign busy_o = !left_q[13] || outstanding_q != 0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      req_o <= 1'b0;
      outstanding_q <= '0;
    end else begin
      if (free) req_o <= launch;
      if (launch != rvalid_i) outstanding_q <= outstanding_q + (rvalid_i ? -4'd1 : 4'd1);
    end
  end

  always_ff @(posedge clk_i) begin
    error_o <= rvalid_i && err_i;

    if (req_o && gnt_i) address_q <= address_q + 1'b1;
    if (free) begin
      wdata_o <= we_o && valid_o ? data_o : '0;
      be_o <= extra_q ? first_bytes : left_q == 0 && skew_q != 0 ? ~first_bytes : '1;
    end
    if (launch) begin
      extra_q <= 1'b0;
      if (!extra_q) left_q <= left_q - 1'b1;
    end

    if (start_i) begin
      address_q <= base_i[31:2] + 30'(offset_i);
      skew_q <= base_i[1:0];
      extra_q <= base_i[1:0] != 0;
      left_q <= {1'b0, last_i};
      we_o <= write_i;
    end
    if (wipe_i) left_q[13] <= 1'b1;
  end

  // ---- Data. Both directions pass through one byte shifter into one queue. ----

  word_t word_q, aligned;
  logic [31:8] previous_q;
  logic [1:0] shift_q;
  logic arrived_q;
  logic primed_q;  // A misaligned read gives its first word only once a second has arrived.

  always_comb begin
    unique case (shift_q)
      2'd0: aligned = word_q;
      2'd1: aligned = {word_q[7:0], previous_q[31:8]};
      2'd2: aligned = {word_q[15:0], previous_q[31:16]};
      2'd3: aligned = {word_q[23:0], previous_q[31:24]};
    endcase
  end

  always_ff @(posedge clk_i) begin
    arrived_q <= we_o ? push_i : rvalid_i;
    word_q <= we_o ? data_i : rdata_i;
    if (arrived_q) {primed_q, previous_q} <= {1'b1, word_q[31:8]};

    if (start_i) begin
      shift_q  <= write_i ? -base_i[1:0] : base_i[1:0];
      primed_q <= write_i || base_i[1:0] == 0;
    end
    if (start_i || wipe_i) {arrived_q, word_q, previous_q} <= '0;
  end

  xpqc_frodo_fifo u_fifo (
      .clk_i,
      .wipe_i,
      .wipe_address_i,
      .flush_i(start_i),
      .room_o,
      .push_i (arrived_q && primed_q),
      .data_i (aligned),
      .valid_o,
      .pop_i  (we_o ? launch : pop_i),
      .data_o
  );

endmodule
