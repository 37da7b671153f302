// Stops a clock. Simulation then spends no time on what lies behind it. Synthesis gets a wire,
// which suits FPGAs: an ASIC puts its own cell here.
module xpqc_clock_gate (
    input  logic clk_i,
    input  logic enable_i,
    output logic clk_o
);

`ifdef SYNTHESIS
  logic unused_enable;
  assign unused_enable = enable_i;
  assign clk_o = clk_i;
`else
  logic enable_latched;

  always_latch begin
    if (!clk_i) enable_latched = enable_i;
  end

  assign clk_o = clk_i && enable_latched;
`endif

endmodule
