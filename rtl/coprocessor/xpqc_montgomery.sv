// addend + product / 2^(2M) mod Q, in [0, Q), for Q = K * 2^M + 1. Combinational.
//
// Since K * 2^M = -1 mod Q, one step takes x = high * 2^M + low to K * low - high = -x / 2^M. The
// second step takes a signed `low`, which leaves the quotient within 0.63 Q of zero. The addend
// must keep the sum in (-Q, 2Q).
module xpqc_montgomery #(
    parameter  int Q           = 3329,
    parameter  int ProductBits = 25,
    localparam int Bits        = $clog2(Q)
) (
    input  logic signed [ProductBits-1:0] product_i,
    input  logic signed [         Bits:0] addend_i,
    output logic        [       Bits-1:0] residue_o
);

  localparam int M = Q == xpqc_moduli_pkg::KemQ ? 8 : 13;
  localparam int OnceBits = ProductBits - M + 1;

  typedef logic signed [Bits+1:0] sum_t;

  function automatic sum_t times_k(sum_t low);
    sum_t thrice = low + (low <<< 1);
    return Q == xpqc_moduli_pkg::KemQ ? low + (thrice <<< 2) : (low <<< 10) - low;
  endfunction

  (* keep *) sum_t first_multiple, second_multiple, partial_sum;
  (* keep *) logic signed [OnceBits-1:0] once;
  sum_t sum, wrapped;
  logic unused_carry_in;

  assign first_multiple = times_k(sum_t'(product_i[M-1:0]));
  assign once = OnceBits'(first_multiple) - OnceBits'(product_i >>> M);

  assign second_multiple = times_k(sum_t'(signed'(once[M-1:0])));
  assign partial_sum = sum_t'(addend_i) + second_multiple;

  // A negative `low` has borrowed 1 from `high`: subtract that too, by leaving out the carry.
  assign {sum, unused_carry_in} = {partial_sum, !once[M-1]} + {~sum_t'(once >>> M), !once[M-1]};

  assign wrapped = sum + (sum < 0 ? sum_t'(Q) : -sum_t'(Q));
  assign residue_o = Bits'(sum < 0 || wrapped >= 0 ? wrapped : sum);

endmodule
