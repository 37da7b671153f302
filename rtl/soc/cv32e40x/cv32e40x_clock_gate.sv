// The CV32E40X asks its integrator for a clock gate. It works with none, which suits FPGAs and
// simulators. An ASIC puts its own cell here.
module cv32e40x_clock_gate #(
    /* verilator lint_off UNUSEDPARAM */  // The core passes it to choose a cell library.
    parameter int LIB = 0
    /* verilator lint_on UNUSEDPARAM */
) (
    input  logic clk_i,
    input  logic en_i,
    input  logic scan_cg_en_i,
    output logic clk_o
);

  logic unused_enables;
  assign unused_enables = en_i | scan_cg_en_i;
  assign clk_o = clk_i;

endmodule
