// Decode: rounds each entry to its top B bits, and gathers them two bits at a time. Each pair must
// therefore be given B times over.
module xpqc_frodo_decode
  import xpqc_frodo_pkg::*;
(
    input logic   clk_i,
    input logic   wipe_i,
    input level_e level_i,

    input  logic  valid_i,
    input  pair_t pair_i,
    output logic  valid_o,  // Two cycles later.
    output word_t word_o
);

  logic [1:0][3:0] digit;

  // The B top bits, plus the bit below them.
  always_comb begin
    for (int i = 0; i < 2; i++) begin
      unique case (level_i)
        Level640: digit[i] = {2'b0, pair_i[i][14:13] + 2'(pair_i[i][12])};
        Level976: digit[i] = {1'b0, pair_i[i][15:13] + 3'(pair_i[i][12])};
        default:  digit[i] = pair_i[i][15:12] + 4'(pair_i[i][11]);
      endcase
    end
  end

  logic valid_q;
  logic [3:0][1:0] bits_q;
  logic [1:0] step_q;
  logic [3:0] filled_q;

  always_ff @(posedge clk_i) begin
    valid_q <= valid_i;
    unique case (level_i)
      Level640: bits_q <= {4'b0, digit[1][1:0], digit[0][1:0]};
      Level976: bits_q <= {2'b0, digit[1][2:0], digit[0][2:0]};
      default:  bits_q <= digit;
    endcase

    valid_o <= valid_q && filled_q == '1;
    if (valid_q) begin
      word_o   <= {bits_q[step_q], word_o[31:2]};
      step_q   <= step_q == last_message_step(level_i) ? '0 : step_q + 1'b1;
      filled_q <= filled_q + 1'b1;
    end
    if (wipe_i) {word_o, step_q, filled_q} <= '0;
  end

endmodule
