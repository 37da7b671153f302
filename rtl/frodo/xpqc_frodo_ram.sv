// A memory of 512 lines with one read and one write port. A read takes a cycle. Nothing depends on
// what is read from a slice in the cycle in which it is written.
module xpqc_frodo_ram
  import xpqc_frodo_pkg::*;
#(
    parameter int SliceCount = 1,
    parameter int SliceBits  = 32
) (
    input logic clk_i,

    input  address_t                                 read_address_i,
    output logic     [SliceCount-1:0][SliceBits-1:0] read_data_o,

    input logic     [SliceCount-1:0]                write_i,
    input address_t                                 write_address_i,
    input logic     [SliceCount-1:0][SliceBits-1:0] write_data_i
);

  logic [SliceCount-1:0][SliceBits-1:0] lines[2**$bits(address_t)];

  always_ff @(posedge clk_i) begin
    read_data_o <= lines[read_address_i];
    for (int slice = 0; slice < SliceCount; slice++) begin
      if (write_i[slice]) lines[write_address_i][slice] <= write_data_i[slice];
    end
  end

endmodule
