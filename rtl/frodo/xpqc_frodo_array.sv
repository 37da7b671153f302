// The multiplier array: 32 dot products of Terms terms each, a term to a pipeline stage.
//
//   sum[o][k] = addend[o][k] + the sum over t of a[o][t] * secret[o][t][k]
module xpqc_frodo_array
  import xpqc_frodo_pkg::*;
#(
    parameter int Terms = 2
) (
    input logic clk_i,

    input logic no_addend_i,
    input logic no_secret_i,  // Multiplies by 1 instead.

    input  entry_t  [Columns-1:0][ShortSide-1:0]                addend_i,
    input  entry_t  [Columns-1:0][    Terms-1:0]                a_i,
    input  secret_t [Columns-1:0][    Terms-1:0][ShortSide-1:0] secret_i,
    output entry_t  [Columns-1:0][ShortSide-1:0]                sum_o      // Terms cycles later.
);

  localparam secret_t One = '{fives: '0, ones: '{positive: 1'b1, two: 1'b0, one: 1'b1}};

  for (genvar o = 0; o < Columns; o++) begin : gen_output
    for (genvar t = 0; t < Terms; t++) begin : gen_term
      // Term t works t cycles after term 0, so its factors wait that long.
      entry_t a_q[t+1], five_a_q[t+1];
      secret_t [ShortSide-1:0] secret_q[t+1];
      entry_t [ShortSide-1:0] addend_q, sum;

      always_ff @(posedge clk_i) begin
        a_q[0] <= a_i[o][t];
        five_a_q[0] <= a_i[o][t] + (a_i[o][t] << 2);
        secret_q[0] <= no_secret_i ? {ShortSide{One}} : secret_i[o][t];
        for (int delay = 1; delay <= t; delay++) begin
          a_q[delay] <= a_q[delay-1];
          five_a_q[delay] <= five_a_q[delay-1];
          secret_q[delay] <= secret_q[delay-1];
        end
      end

      if (t == 0) begin : gen_first
        always_ff @(posedge clk_i) addend_q <= no_addend_i ? '0 : addend_i[o];
      end else begin : gen_next
        always_ff @(posedge clk_i) addend_q <= gen_term[t-1].sum;
      end

      for (genvar k = 0; k < ShortSide; k++) begin : gen_mac
        xpqc_frodo_mac u_mac (
            .addend_i(addend_q[k]),
            .a_i     (a_q[t]),
            .five_a_i(five_a_q[t]),
            .secret_i(secret_q[t][k]),
            .sum_o   (sum[k])
        );
      end
    end

    assign sum_o[o] = gen_term[Terms-1].sum;
  end

endmodule
