// Runs the top level, and prints what arrives on its serial pin up to the end of the line "done".
module ulx3s_bench #(
    parameter int SpongeRounds = 0
);

  localparam int ClocksPerBit = 8;
  localparam int MaxCycles = 20_000_000;

  logic clk, tx;
  initial forever #1 clk = clk !== 1'b1;
  initial #(2 * MaxCycles) $fatal(1, "error: the program did not finish");

  ulx3s_top #(
      .SpongeRounds(SpongeRounds),
      .ClocksPerBit(ClocksPerBit)
  ) u_top (
      .clk_i    (clk),
      .uart_tx_o(tx)
  );

  logic [4:0][7:0] recent;

  initial begin
    do begin
      recent <<= 8;
      @(negedge tx) repeat (ClocksPerBit / 2) @(posedge clk);
      for (int i = 0; i < 9; i++) begin
        repeat (ClocksPerBit) @(posedge clk);
        if (i < 8) recent[0][i] = tx;
      end
      if (!tx) $fatal(1, "error: no stop bit");
      $write("%c", recent[0]);
    end while (recent != "done\n");
    $finish;
  end

endmodule
