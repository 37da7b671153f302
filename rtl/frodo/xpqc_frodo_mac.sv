// addend + a * secret modulo 2^16, for a secret from -12 to 12. Combinational.
//
// The secret is two digits from -2 to 2 in base 5, and the caller shares 5a between the eight
// products of one a. So a product and its accumulation are two adders, each of one LUT a bit.
module xpqc_frodo_mac
  import xpqc_frodo_pkg::*;
(
    input  entry_t  addend_i,
    input  entry_t  a_i,
    input  entry_t  five_a_i,
    input  secret_t secret_i,
    output entry_t  sum_o
);

  // A subtraction, because it fixes which operand feeds the carry chain directly. To add m instead,
  // it takes away ~m and a borrow.
  function automatic entry_t add_multiple(entry_t addend, entry_t x, digit_t digit);
    entry_t multiple = digit.one ? x : digit.two ? x << 1 : '0;
    return entry_t'({addend, 1'b0} - ({multiple, 1'b0} ^ {17{digit.positive}}) >> 1);
  endfunction

  assign sum_o = add_multiple(add_multiple(addend_i, a_i, secret_i.ones), five_a_i, secret_i.fives);

endmodule
