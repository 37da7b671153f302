// Encode: takes a message two bits at a time, and puts each B bits at the top of an entry.
module xpqc_frodo_encode
  import xpqc_frodo_pkg::*;
(
    input logic   clk_i,
    input logic   clear_i,
    input level_e level_i,

    input  logic        valid_i,
    input  logic  [1:0] bits_i,
    output logic        valid_o,
    output pair_t       pair_o
);

  logic [7:0] bits_q;
  logic [1:0] step_q;
  logic last_step;

  assign last_step = step_q == last_message_step(level_i);

  always_ff @(posedge clk_i) begin
    valid_o <= valid_i && last_step;
    if (valid_i) begin
      bits_q <= {bits_i, bits_q[7:2]};
      step_q <= last_step ? '0 : step_q + 1'b1;
    end
    if (clear_i) {valid_o, bits_q, step_q} <= '0;
  end

  always_comb begin
    unique case (level_i)
      Level640: pair_o = {1'b0, bits_q[7:6], 13'b0, 1'b0, bits_q[5:4], 13'b0};
      Level976: pair_o = {bits_q[7:5], 13'b0, bits_q[4:2], 13'b0};
      default:  pair_o = {bits_q[7:4], 12'b0, bits_q[3:0], 12'b0};
    endcase
  end

endmodule
