// A serial transmitter: eight data bits, no parity, one stop bit.
module uart_tx #(
    parameter int ClocksPerBit = 217
) (
    input  logic       clk_i,
    input  logic       rst_ni,
    input  logic       valid_i,
    output logic       ready_o,
    input  logic [7:0] byte_i,
    output logic       tx_o
);

  typedef logic [$clog2(ClocksPerBit)-1:0] timer_t;

  logic [8:0] frame_q;
  logic [3:0] bits_left_q;
  timer_t timer_q;

  assign ready_o = bits_left_q == '0;
  assign tx_o = frame_q[0];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {frame_q, bits_left_q, timer_q} <= {9'h1FF, 4'd0, timer_t'(0)};
    end else if (ready_o) begin
      if (valid_i) {frame_q, bits_left_q} <= {byte_i, 1'b0, 4'd10};
    end else if (timer_q == timer_t'(ClocksPerBit - 1)) begin
      {frame_q, bits_left_q, timer_q} <= {1'b1, frame_q[8:1], bits_left_q - 1'b1, timer_t'(0)};
    end else begin
      timer_q <= timer_q + 1'b1;
    end
  end

endmodule
