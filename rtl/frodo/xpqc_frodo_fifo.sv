// A queue of words behind a pipeline that cannot stall. The producer starts a word only while there
// is room, and the upper half of the queue catches the words that are already on their way.
module xpqc_frodo_fifo
  import xpqc_frodo_pkg::*;
(
    input logic       clk_i,
    input logic       wipe_i,          // data_i must be zero meanwhile.
    input logic [4:0] wipe_address_i,
    input logic       flush_i,

    output logic  room_o,
    input  logic  push_i,
    input  word_t data_i,

    output logic  valid_o,
    input  logic  pop_i,
    output word_t data_o
);

  word_t words[32];
  logic [4:0] head_q, tail_q, count_q;

  assign data_o = words[head_q];
  assign room_o = !count_q[4];

  always_ff @(posedge clk_i) begin
    if (push_i || wipe_i) words[tail_q] <= data_i;

    if (push_i) tail_q <= tail_q + 1'b1;
    if (pop_i) head_q <= head_q + 1'b1;
    if (push_i != pop_i) begin
      count_q <= count_q + (push_i ? 5'd1 : -5'd1);
      valid_o <= push_i || count_q != 1;
    end

    if (wipe_i) {head_q, tail_q} <= {2{wipe_address_i}};
    if (flush_i) {head_q, tail_q} <= '0;
    if (wipe_i || flush_i) {count_q, valid_o} <= '0;
  end

endmodule
