// The configuration that CVA6 asks of its integrator: RV64IMC with the extension interface. A
// package has no parameters, so bit manipulation comes from a define.
package cva6_config_pkg;

  localparam int CVA6ConfigXlen = 64;
  localparam bit CVA6ConfigCExtEn = 1'b1;
  localparam bit CVA6ConfigAExtEn = 1'b0;
  localparam bit CVA6ConfigCvxifEn = 1'b1;
  localparam bit CVA6ConfigRenameEn = 1'b0;
`ifdef CVA6_BIT_MANIP
  localparam bit CVA6ConfigBitManipEn = 1'b1;
`else
  localparam bit CVA6ConfigBitManipEn = 1'b0;
`endif

  localparam bit CVA6ConfigFpuEn = 1'b0;
  localparam bit CVA6ConfigF16En = 1'b0;
  localparam bit CVA6ConfigF16AltEn = 1'b0;
  localparam bit CVA6ConfigF8En = 1'b0;
  localparam bit CVA6ConfigFVecEn = 1'b0;

  localparam bit CVA6ConfigFetchUserEn = 1'b0;
  localparam int CVA6ConfigFetchUserWidth = CVA6ConfigXlen;
  localparam bit CVA6ConfigDataUserEn = 1'b0;
  localparam int CVA6ConfigDataUserWidth = CVA6ConfigXlen;

endpackage
