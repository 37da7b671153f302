// A one-shot timer with a single register. Writing n raises the interrupt n cycles later, until the
// next write. Writing 0 stops it.
module xpqc_timer (
    input logic clk_i,
    input logic rst_ni,

    input  logic        write_i,
    input  logic [31:0] wdata_i,
    output logic        irq_o
);

  logic [31:0] remaining_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      remaining_q <= '0;
      irq_o <= 1'b0;
    end else if (write_i) begin
      remaining_q <= wdata_i;
      irq_o <= 1'b0;
    end else if (remaining_q != '0) begin
      remaining_q <= remaining_q - 1;
      irq_o <= remaining_q == 1;
    end
  end

endmodule
