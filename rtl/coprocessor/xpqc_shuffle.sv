// Shuffles: only wires and a multiplexer. Combinational.
module xpqc_shuffle
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen = 32
) (
    input  shuffle_op_t     op_i,
    input  logic [Xlen-1:0] rs1_i,
    input  logic [Xlen-1:0] rs2_i,
    output logic [Xlen-1:0] rd_o
);

  localparam int Half = Xlen / 2;

  logic [Xlen-1:0] within_slices;
  logic [Xlen-1:0] across_word;

  for (genvar at = 0; at < Xlen; at += 32) begin : gen_slice
    always_comb begin
      unique case (op_i[1:0])
        OpPack16Lo[1:0]: within_slices[at+:32] = {rs2_i[at+:16], rs1_i[at+:16]};
        OpPack16Hi[1:0]: within_slices[at+:32] = {rs2_i[at+16+:16], rs1_i[at+16+:16]};
        default:         within_slices[at+:32] = {<<8{rs1_i[at+:32]}};  // OpBswap
      endcase
    end
  end

  if (Xlen == 32) begin : gen_zip
    function automatic logic [Half-1:0] even_bits(logic [Xlen-1:0] word);
      for (int i = 0; i < Half; i++) even_bits[i] = word[2*i];
    endfunction

    function automatic logic [Xlen-1:0] zip(logic [Half-1:0] even, logic [Half-1:0] odd);
      for (int i = 0; i < Half; i++) zip[2*i+:2] = {odd[i], even[i]};
    endfunction

    always_comb begin
      unique case (op_i[1:0])
        OpUnzipEven[1:0]: across_word = {even_bits(rs2_i), even_bits(rs1_i)};
        OpUnzipOdd[1:0]:  across_word = {even_bits(rs2_i >> 1), even_bits(rs1_i >> 1)};
        OpZipLo[1:0]:     across_word = zip(rs1_i[0+:Half], rs2_i[0+:Half]);
        OpZipHi[1:0]:     across_word = zip(rs1_i[Half+:Half], rs2_i[Half+:Half]);
      endcase
    end
  end else begin : gen_pack32
    assign across_word = op_i[0] == OpPack32Lo[0] ? {rs2_i[0+:Half], rs1_i[0+:Half]}
                                                  : {rs2_i[Half+:Half], rs1_i[Half+:Half]};
  end

  assign rd_o = op_i[2] ? across_word : within_slices;

endmodule
