// Pack: big-endian entries of 16 bits, or of 15. Then 16 pairs give 15 words, and the first pair of
// the group completes none.
module xpqc_frodo_pack
  import xpqc_frodo_pkg::*;
(
    input logic   clk_i,
    input logic   wipe_i,
    input level_e level_i,

    input  logic  valid_i,
    input  pair_t pair_i,
    output logic  valid_o,  // A cycle later.
    output word_t word_o
);

  logic [3:0] remaining_q;  // The pairs that follow this one in its group.
  pair_t previous_q;
  word_t word;

  // The word is {previous, pair} >> 2 * remaining. It is shifted by bytes, and then by the rest.
  logic [61:0] window;
  logic [37:0] coarse_q;
  logic [1:0] fine_q;

  assign window = {
    2'b00, previous_q[0][14:0], previous_q[1][14:0], pair_i[0][14:0], pair_i[1][14:0]
  };
  assign word = has_15_bits(level_i) ? coarse_q[2*fine_q+:32] : {previous_q[0], previous_q[1]};
  assign word_o = {<<8{word}};

  always_ff @(posedge clk_i) begin
    valid_o  <= valid_i && !(has_15_bits(level_i) && remaining_q == '1);
    coarse_q <= window[8*remaining_q[3:2]+:38];
    fine_q   <= remaining_q[1:0];
    if (valid_i) begin
      previous_q  <= pair_i;
      remaining_q <= remaining_q - 1'b1;
    end
    if (wipe_i) begin
      previous_q  <= '0;
      remaining_q <= '1;
    end
  end

endmodule
