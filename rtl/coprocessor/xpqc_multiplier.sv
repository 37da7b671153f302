// One 32-bit slice of the modular multiplier. Two Booth arrays multiply in the first stage, and the
// second reduces or rounds. The arrays take a lane each, or for ML-DSA half of a coefficient each.
module xpqc_multiplier
  import xpqc_isa_pkg::*;
  import xpqc_moduli_pkg::*;
(
    input logic clk_i,

    // First stage.
    input multiplier_op_t op_i,
    input logic [31:0]    rs1_i,
    input logic [31:0]    rs2_i,
    input logic [31:0]    rs3_i,

    // The second stage loads on `step_i`: this instruction if `select_i`, else zeros.
    input  logic        step_i,
    input  logic        select_i,
    output logic [31:0] rd_o
);

  // The two high bits of an op say how the arrays are fed.
  typedef enum logic [1:0] {
    Kem   = OpKemMacLo[3:2],
    Dsa   = OpDsaMac[3:2],
    Scale = OpKemScale[3:2],
    Dot   = OpFrodoDot[3:2]
  } mode_e;

  mode_e mode;
  logic subtract;
  (* keep *) logic [22:0] low_factor, high_factor;

  assign mode = mode_e'(op_i[3:2]);
  assign subtract = op_i[0];

  always_comb begin
    unique case (mode)
      Kem:     {high_factor, low_factor} = {2{23'(op_i[1] ? rs2_i[27:16] : rs2_i[11:0])}};
      // Moved up by 6 bits, the first product lines up with the second.
      Dot:     {high_factor, low_factor} = {23'(rs2_i[31:16]), 23'(rs2_i[15:0]) << 6};
      default: {high_factor, low_factor} = {2{rs2_i[22:0]}};
    endcase
  end

  logic signed [35:0] products_q[2];

  for (genvar lane = 0; lane < 2; lane++) begin : gen_array
    logic        [11:0]      factor;
    (* keep *) logic [6:0][2:0] digits;
    logic        [22:0]      addend;
    logic signed [35:0]      product;

    always_comb begin
      unique case (mode)
        Dsa:     factor = rs1_i[12*lane+:12];
        Dot:     factor = {rs1_i[16*lane+8+:6], rs1_i[16*lane+:6]};
        default: factor = rs1_i[16*lane+:12];
      endcase

      digits[0] = {factor[1:0], mode == Dsa && lane == 1 && rs1_i[11]};
      for (int i = 1; i < 6; i++) digits[i] = factor[2*i-1+:3];
      digits[6] = {2'b00, factor[11] && mode inside {Kem, Scale}};
      if (mode == Dot) digits[3][0] = 1'b0;
      if (subtract) digits = ~digits;

      unique case (mode)
        Scale:   addend = 2 ** 22;
        Dot:     addend = 23'(rs3_i[16*lane+:16]) << 6;
        default: addend = '0;
      endcase
    end

    xpqc_booth u_booth (
        .digits_i(digits),
        .low_i   (low_factor),
        .high_i  (high_factor),
        .addend_i(addend),
        .sum_o   (product)
    );

    always_ff @(posedge clk_i) if (step_i) products_q[lane] <= select_i ? product : '0;
  end

  logic [27:0] addend_q;
  mode_e mode_q;
  logic rounds_q;

  always_ff @(posedge clk_i) begin
    if (step_i) begin
      addend_q <= select_i ? rs3_i[27:0] : '0;
      mode_q   <= mode;
      rounds_q <= op_i[1] == OpDsaRound[1];
    end
  end

  logic unused_bits;
  assign unused_bits = ^rs1_i[31:30];

  logic [1:0][15:0] kem_residues, scaled, dots;

  for (genvar lane = 0; lane < 2; lane++) begin : gen_lane
    xpqc_montgomery #(
        .Q          (KemQ),
        .ProductBits(25)
    ) u_kem (
        .product_i(products_q[lane][24:0]),
        .addend_i ({1'b0, addend_q[16*lane+:12]}),
        .residue_o(kem_residues[lane][11:0])
    );

    assign kem_residues[lane][15:12] = '0;
    assign scaled[lane] = 16'(products_q[lane][34:23]);
    assign dots[lane] = products_q[lane][21:6];
  end

  logic signed [46:0] dsa_product;
  logic        [22:0] dsa_residue;
  logic        [ 5:0] dsa_rounded;

  assign dsa_product = {35'(products_q[0] >>> 12) + 35'(products_q[1]), products_q[0][11:0]};
  assign dsa_rounded = dsa_product[45:40] + 6'(dsa_product[39]);

  xpqc_montgomery #(
      .Q          (DsaQ),
      .ProductBits(47)
  ) u_dsa (
      .product_i(dsa_product),
      .addend_i ({addend_q[23], addend_q[22:21] | {2{addend_q[23]}}, addend_q[20:0]}),
      .residue_o(dsa_residue)
  );

  always_comb begin
    unique case (mode_q)
      Kem:   rd_o = kem_residues;
      Scale: rd_o = scaled;
      Dot:   rd_o = dots;
      Dsa: begin
        if (!rounds_q) rd_o = 32'(dsa_residue);
        else rd_o = dsa_rounded == addend_q[5:0] ? '0 : 32'(dsa_rounded);
      end
    endcase
  end

endmodule
