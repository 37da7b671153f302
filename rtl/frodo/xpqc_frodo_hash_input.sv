// Gathers the next block of a message while the hash core permutes.
//
// A block takes at least 34 cycles to fill and 25 to hash, so the core takes each full block in the
// very next cycle and the input never stalls. Only a message's last block may have to wait.
module xpqc_frodo_hash_input
  import xpqc_frodo_pkg::*;
(
    input logic clk_i,
    input logic wipe_i,

    input logic       start_i,
    input logic [7:0] prefix_i,     // With start_i.
    input hash_mode_e mode_i,       // These two hold from the cycle after it.
    input logic       shake_128_i,

    input logic  valid_i,
    input logic  last_i,   // The word is the start of the padding.
    input word_t word_i,

    output logic          full_o,
    output logic          last_o,
    output logic [1343:0] block_o,
    input  logic          taken_i
);

  // The rates of SHAKE128 and SHAKE256.
  localparam int Words128 = 42;
  localparam int Words256 = 34;

  // The prefix delays the message by one or two bytes.
  logic [15:0] carry_q;
  word_t word_q;
  logic valid_q, last_q;

  always_ff @(posedge clk_i) begin
    unique case (mode_i)
      HashPrefixed: word_q <= {word_i[23:0], carry_q[15:8]};
      HashRows: word_q <= {word_i[15:0], carry_q};
      default: word_q <= word_i;
    endcase
    {valid_q, last_q} <= {valid_i, valid_i && last_i};
    if (valid_i) carry_q <= word_i[31:16];
    if (start_i) carry_q <= {prefix_i, 8'h00};
    if (wipe_i) {carry_q, valid_q, last_q} <= '0;
  end

  // The word under the cursor follows the input until a valid one moves the cursor on.
  word_t [Words128-1:0] block_q;
  logic [Words128-1:0] cursor_q;
  logic at_end;

  assign at_end = shake_128_i ? cursor_q[Words128-1] : cursor_q[Words256-1];

  always_ff @(posedge clk_i) begin
    for (int w = 0; w < Words128; w++) begin
      if (cursor_q[w]) block_q[w] <= word_q;
      // Word 0 is being filled again while the block is taken.
      if (w != 0 && (taken_i || start_i || wipe_i)) block_q[w] <= '0;
    end

    if (taken_i) full_o <= 1'b0;
    if (valid_q) begin
      cursor_q <= {cursor_q[Words128-2:0], at_end};
      if (!shake_128_i) cursor_q[Words256] <= 1'b0;
      if (at_end || last_q) full_o <= 1'b1;
    end
    if (last_q) begin
      cursor_q <= '0;
      last_o   <= 1'b1;
    end

    if (start_i || wipe_i) begin
      cursor_q <= 1;
      {full_o, last_o} <= '0;
    end
  end

  // The padding ends in the last bit of the rate.
  always_comb begin
    block_o = block_q;
    block_o[32*Words128-1] ^= last_o && shake_128_i;
    block_o[32*Words256-1] ^= last_o && !shake_128_i;
  end

endmodule
