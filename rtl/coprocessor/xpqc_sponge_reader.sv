// The word at any byte position of the Keccak state. Combinational.
//
// Such a word lies in one even and one odd aligned word, so two half-size multiplexers fetch it.
module xpqc_sponge_reader
  import xpqc_keccak_pkg::*;
#(
    parameter int Xlen = 32
) (
    input  keccak_state_t   state_i,
    input  logic [     7:0] position_i,
    output logic [Xlen-1:0] bytes_o
);

  localparam int PairBytes = Xlen / 4;
  localparam int OffsetBits = $clog2(PairBytes);

  localparam int Pairs = 256 / PairBytes;

  logic [Pairs-1:0][1:0][Xlen-1:0] pairs;
  logic [OffsetBits-1:0] offset;
  logic [1:0][Xlen-1:0] pair;

  assign pairs  = 2048'(state_i);
  assign offset = position_i[OffsetBits-1:0];

  for (genvar odd = 0; odd < 2; odd++) begin : gen_bank
    // Kept, so that synthesis builds a tree of four-way choices, each one LUT.
    (* keep *) logic [7-OffsetBits:0] index;
    (* keep *) logic [Pairs/4-1:0][Xlen-1:0] quarter;

    assign index = position_i[7:OffsetBits] + (8 - OffsetBits)'(odd == 0 && offset[OffsetBits-1]);

    for (genvar i = 0; i < Pairs / 4; i++) begin : gen_choice
      assign quarter[i] = pairs[4*i+32'(index[1:0])][odd];
    end

    assign pair[odd] = quarter[index[7-OffsetBits:2]];
  end

  assign bytes_o = Xlen'({pair, pair} >> {offset, 3'b000});

endmodule
