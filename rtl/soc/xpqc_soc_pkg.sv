// The SoC's memory map. firmware/include/board_map.h is the software's view of it.
package xpqc_soc_pkg;

  localparam logic [31:0] BootAddress = 32'h8000_0000;

  // The upper half of an address selects a peripheral.
  localparam logic [15:0] TimerPage = 16'h0200;
  localparam logic [15:0] FrodoPage = 16'h2000;

endpackage
