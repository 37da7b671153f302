// Unpack: big-endian entries of 16 bits, or of 15. Then 15 words give 16 pairs, and the last pair
// of the group is made without a new word.
module xpqc_frodo_unpack
  import xpqc_frodo_pkg::*;
(
    input logic   clk_i,
    input logic   wipe_i,
    input level_e level_i,

    input  logic        valid_i,
    input  logic  [3:0] phase_i,  // The pair's place in its group.
    input  word_t       word_i,
    output logic        valid_o,  // A cycle later.
    output pair_t       pair_o
);

  word_t word, previous_q;
  logic [29:0] bits;

  assign word = {<<8{word_i}};

  // The pair is {previous, word} >> 2 + 2 * phase. It is shifted by bytes, and then by the rest.
  logic [59:0] window;
  logic [35:0] coarse_q;
  logic [1:0] fine_q;

  assign window = {previous_q[29:0], word[31:2]};
  assign bits = coarse_q[2*fine_q+:30];

  assign pair_o = has_15_bits(level_i) ? {1'b0, bits[14:0], 1'b0, bits[29:15]}
                                       : {previous_q[15:0], previous_q[31:16]};

  always_ff @(posedge clk_i) begin
    valid_o  <= valid_i;
    coarse_q <= window[8*phase_i[3:2]+:36];
    fine_q   <= phase_i[1:0];
    if (valid_i) previous_q <= word;
    if (wipe_i) previous_q <= '0;
  end

endmodule
