// Rejection sampling (FIPS 203, algorithm 7; FIPS 204, algorithms 30 and 31) from one group of bytes
// a cycle. A group is one candidate for ML-DSA's matrix, and two candidates otherwise.
module xpqc_sponge_sampler
  import xpqc_isa_pkg::*;
  import xpqc_moduli_pkg::*;
#(
    parameter int Xlen = 32
) (
    input logic clk_i,

    // The accepted candidate that waits for a partner, below its flag.
    input  logic        clear_i,
    input  logic        load_i,
    input  logic [12:0] waiting_i,
    output logic [12:0] waiting_o,

    input  logic [     1:0] op_i,            // The low bits of a sampler's sponge_op_t.
    input  logic [    23:0] bytes_i,
    output logic [     1:0] group_bytes_o,
    input  logic            consume_i,
    output logic            complete_o,      // With this group the word is full.
    output logic [Xlen-1:0] coefficients_o
);

  function automatic logic [15:0][3:0] tabulate_mod5();
    for (int i = 0; i < 16; i++) tabulate_mod5[i] = 4'(i % 5);
  endfunction

  localparam logic [15:0][3:0] Mod5 = tabulate_mod5();

  logic [1:0][11:0] candidates;
  logic [1:0] accepted;
  logic single;

  assign single = op_i == OpSpongeDsa[1:0];
  assign group_bytes_o = op_i[1] == OpSpongeKem[1] ? 2'd3 : 2'd1;

  for (genvar i = 0; i < 2; i++) begin : gen_candidate
    logic [3:0] half_byte;
    assign half_byte = bytes_i[4*i+:4];

    always_comb begin
      unique case (op_i)
        OpSpongeEta2[1:0]: {accepted[i], candidates[i]} = {half_byte < 15, 12'(Mod5[half_byte])};
        OpSpongeEta4[1:0]: {accepted[i], candidates[i]} = {half_byte < 9, 12'(half_byte)};
        default: {accepted[i], candidates[i]} = {bytes_i[12*i+:12] < 12'(KemQ), bytes_i[12*i+:12]};
      endcase
    end
  end

  logic [11:0] waiting_q;
  logic waits_q, slice_full;
  logic [31:0] slice;

  assign waiting_o = {waits_q, waiting_q};

  always_comb begin
    if (single) begin
      slice_full = bytes_i[22:0] < 23'(DsaQ);
      slice = 32'(bytes_i[22:0]);
    end else if (waits_q) begin
      slice_full = |accepted;
      slice = {16'(accepted[0] ? candidates[0] : candidates[1]), 16'(waiting_q)};
    end else begin
      slice_full = &accepted;
      slice = {16'(candidates[1]), 16'(candidates[0])};
    end
  end

  // An odd number of accepted candidates leaves the last one over.
  always_ff @(posedge clk_i) begin
    if (clear_i || (consume_i && !single && waits_q == ^accepted)) begin
      {waits_q, waiting_q} <= '0;
    end else if (load_i) begin
      {waits_q, waiting_q} <= waiting_i;
    end else if (consume_i && !single && |accepted) begin
      {waits_q, waiting_q} <= {1'b1, accepted[1] ? candidates[1] : candidates[0]};
    end
  end

  if (Xlen == 32) begin : gen_one_slice
    assign complete_o = slice_full;
    assign coefficients_o = slice;
  end else begin : gen_two_slices
    logic has_low_q;
    logic [31:0] low_q;

    always_ff @(posedge clk_i) begin
      if (clear_i || (consume_i && complete_o)) {has_low_q, low_q} <= '0;
      else if (consume_i && slice_full) {has_low_q, low_q} <= {1'b1, slice};
    end

    assign complete_o = has_low_q && slice_full;
    assign coefficients_o = {slice, low_q};
  end

endmodule
