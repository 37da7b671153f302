// A 12 by 23 bit multiplier of radix-4 Booth rows, each one LUT a bit on a carry chain.
// Combinational.
//
// A digit is three bits {h, m, l} worth -2h + m + l, and digit i weighs 4^i. Digits 0 to 2 multiply
// `low_i` and the others `high_i`, so the array can also sum two 6-bit products. Digit 6 is only
// -1, 0 or 1: it makes a 12-bit factor unsigned.
module xpqc_booth (
    input  logic        [ 6:0][2:0] digits_i,
    input  logic        [22:0]      low_i,
    input  logic        [22:0]      high_i,
    input  logic        [22:0]      addend_i,
    output logic signed [35:0]      sum_o
);

  // sums[i] is the sum of the rows before i, without the 2i low bits, which are final.
  logic signed [23:0] sums[7]  /*verilator split_var*/;
  assign sums[0] = 24'(addend_i);

  for (genvar i = 0; i < 7; i++) begin : gen_row
    localparam int Bits = i < 6 ? 26 : 24;

    logic negative, unused_carry_in;
    logic [Bits-1:0] factor, magnitude, row;

    assign negative = digits_i[i][2];
    assign factor   = Bits'(i < 3 ? low_i : high_i);

    always_comb begin
      if (digits_i[i][1] != digits_i[i][0]) magnitude = factor;
      else if (digits_i[i][1] != negative && i < 6) magnitude = factor << 1;
      else magnitude = '0;
    end

    // The extra low bit feeds the 1 of a two's complement into the carry chain.
    assign {row, unused_carry_in} =
        {Bits'(sums[i]), negative} + {magnitude ^ {Bits{negative}}, negative};

    if (i < 6) begin : gen_two_bits
      assign {sums[i+1], sum_o[2*i+:2]} = row;
    end else begin : gen_rest
      assign sum_o[35:12] = row;
    end
  end

endmodule
