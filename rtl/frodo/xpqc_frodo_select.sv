// A wide multiplexer that takes a cycle. Each group of four inputs costs one LUT a bit, and the
// choice between the groups is made by clearing their registers, which costs none.
module xpqc_frodo_select #(
    parameter int Count = 16,
    parameter int Width = 32
) (
    input  logic                                clk_i,
    input  logic                                enable_i,  // Otherwise the result is zero.
    input  logic [$clog2(Count)-1:0]            index_i,
    input  logic [        Count-1:0][Width-1:0] data_i,
    output logic [        Width-1:0]            data_o
);

  localparam int Groups = (Count + 3) / 4;

  logic [Groups-1:0][Width-1:0] group_q;

  for (genvar g = 0; g < Groups; g++) begin : gen_group
    logic [3:0][Width-1:0] members;

    for (genvar m = 0; m < 4; m++) begin : gen_member
      assign members[m] = data_i[4*g+m<Count?4*g+m : Count-1];
    end

    always_ff @(posedge clk_i) begin
      group_q[g] <= enable_i && int'(index_i) >> 2 == g ? members[index_i[1:0]] : '0;
    end
  end

  always_comb begin
    data_o = '0;
    for (int g = 0; g < Groups; g++) data_o |= group_q[g];
  end

endmodule
