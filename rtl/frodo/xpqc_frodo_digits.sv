// Recodes an entry from -12 to 12 as the two digits that the multipliers take. Combinational.
module xpqc_frodo_digits
  import xpqc_frodo_pkg::*;
(
    input  entry_t  entry_i,
    input  logic    negate_i,
    output secret_t secret_o,
    output logic    out_of_range_o
);

  function automatic digit_t digit(int value);
    return '{positive: value > 0, two: value == 2 || value == -2, one: value == 1 || value == -1};
  endfunction

  // Indexed by five bits of two's complement.
  function automatic secret_t [31:0] derive_table(int sign);
    secret_t [31:0] secrets = '0;
    for (int fives = -2; fives <= 2; fives++) begin
      for (int ones = -2; ones <= 2; ones++) begin
        secrets[sign*(5*fives+ones)&31] = '{fives: digit(fives), ones: digit(ones)};
      end
    end
    return secrets;
  endfunction

  localparam secret_t [31:0] Plain = derive_table(1);
  localparam secret_t [31:0] Negated = derive_table(-1);

  logic negative, sign_extended;

  assign secret_o = negate_i ? Negated[entry_i[4:0]] : Plain[entry_i[4:0]];

  assign negative = entry_i[4];
  assign sign_extended = entry_i[15:5] == {11{negative}};
  // In five bits, 13 to 19 are 13 to 15 and -16 to -13.
  assign out_of_range_o = !sign_extended || entry_i[4:0] inside {13, 14, 15, 16, 17, 18, 19};

endmodule
