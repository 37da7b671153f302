// The multiplier and GF(256) against their definitions, on every operand where there are few
// enough, and on every value of one factor otherwise.
module exhaustive_arithmetic;
  import xpqc_isa_pkg::*;

  localparam longint KemQ = 3329;
  localparam longint DsaQ = 8380417;

  logic clk = 1'b0;
  multiplier_op_t op;
  logic [31:0] rs1, rs2, rs3, product, gf_product;
  int checked = 0;

  xpqc_multiplier u_multiplier (
      .clk_i(clk), .op_i(op), .rs1_i(rs1), .rs2_i(rs2), .rs3_i(rs3),
      .step_i(1'b1), .select_i(1'b1), .rd_o(product)
  );

  xpqc_binary u_binary (.op_i(OpGfMac), .rs1_i(rs1), .rs2_i(rs2), .rs3_i(rs3), .rd_o(gf_product));

  task automatic run(multiplier_op_t operation, int a, int b, int c);
    {op, rs1, rs2, rs3, clk} = {operation, a, b, c, 1'b0};
    #1 clk = 1'b1;
    #1 checked++;
  endtask

  function automatic void check(logic holds);
    if (!holds) $fatal(1, "error: op %0d on %h, %h, %h gave %h", op, rs1, rs2, rs3, product);
  endfunction

  // Whether `result` is the canonical c + term / 2^bits mod q.
  function automatic logic is_residue(int result, int c, longint term, int bits, longint q);
    return result >= 0 && longint'(result) < q && (((longint'(result) - longint'(c)) << bits) - term) % q == 0;
  endfunction

  // The lanes take opposite ends of the addend's range, where a missed correction would show.
  task automatic kem_products(logic subtract);
    for (int a = 0; a < 4096; a++) begin
      for (int b = 0; b < 4096; b++) begin
        longint term = subtract ? -longint'(a) * b : longint'(a) * b;
        int low = b % 2 == 0 ? 0 : 4095;
        run(subtract ? OpKemMscLo : OpKemMacLo, a << 16 | a, b, (4095 - low) << 16 | low);
        check(is_residue(int'(product[15:0]), low, term, 16, KemQ));
        check(is_residue(int'(product[31:16]), 4095 - low, term, 16, KemQ));
      end
    end
  endtask

  task automatic dsa_products();
    for (int a = -(2 ** 23); a < 2 ** 23; a++) begin
      int b = a[2:0] == 0 ? 2 ** 23 - 1 : $urandom_range(2 ** 23 - 1);
      int c = b[1] ? -(2 ** 21) : 2 ** 23 - 1;
      run(b[2] ? OpDsaMsc : OpDsaMac, a, b, c);
      check(is_residue(product, c, b[2] ? -longint'(a) * b : longint'(a) * b, 26, DsaQ));
    end
  endtask

  // FIPS 204, algorithm 36.
  task automatic high_bits(int steps);
    int alpha = int'(DsaQ - 1) / steps;
    for (int r = 0; r < int'(DsaQ); r++) begin
      run(OpDsaRound, r, int'((64'd1 << 40) / 64'(alpha)), steps);
      check(product == (r + alpha / 2 - 1) / alpha % steps);
    end
  endtask

  // By logarithms, which the RTL does not use.
  task automatic gf_products();
    logic [7:0] powers[255];
    powers[0] = 1;
    for (int i = 1; i < 255; i++) powers[i] = (powers[i-1] << 1) ^ (powers[i-1][7] ? 8'h1D : 8'h00);
    for (int i = 0; i < 255; i++) begin
      for (int j = 0; j < 255; j++) begin
        run(OpFrodoDot, {4{powers[i]}}, int'(powers[j]), 0);
        check(gf_product == {4{powers[(i+j)%255]}});
      end
    end
  endtask

  initial begin
    kem_products(1'b0);
    kem_products(1'b1);
    dsa_products();
    high_bits(16);
    high_bits(44);
    gf_products();
    $display("%0d checked", checked);
    $finish;
  end

endmodule
