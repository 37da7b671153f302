// Two rows of one column of an AES encryption round. Combinational.
module xpqc_aes
  import xpqc_isa_pkg::*;
#(
    parameter int Xlen = 32
) (
    input  aes_op_t         op_i,
    input  logic [Xlen-1:0] rs1_i,
    input  logic [Xlen-1:0] rs2_i,
    input  logic [Xlen-1:0] rs3_i,
    output logic [Xlen-1:0] rd_o
);

  typedef logic [7:0] byte_t;

  // The product by x in AES's GF(256).
  function automatic byte_t xtime(byte_t a);
    return (a << 1) ^ (a[7] ? 8'h1B : 8'h00);
  endfunction

  // FIPS 197, section 5.1.1: the inverse, then an affine map. A truth table for each output bit.
  function automatic logic [7:0][255:0] tabulate_sbox();
    byte_t [254:0] powers = 1;  // Of x + 1, a generator.
    for (int i = 1; i < 255; i++) powers[i] = powers[i-1] ^ xtime(powers[i-1]);
    tabulate_sbox = '0;
    for (int i = 0; i < 255; i++) begin
      byte_t inverse = powers[(255-i)%255];
      for (int j = 0; j < 8; j++) tabulate_sbox[j][powers[i]] = ^(inverse & 8'(16'hF1F1 << j >> 8));
    end
    for (int j = 0; j < 8; j++) if (1'(8'h63 >> j)) tabulate_sbox[j] = ~tabulate_sbox[j];
  endfunction

  localparam logic [7:0][255:0] Sbox = tabulate_sbox();

  logic high, last;
  (* keep *) byte_t [1:0] rows;
  (* keep *) logic [15:0] substituted;
  byte_t a, b;
  logic [31:0] column;

  assign high = op_i[0] == OpAesRoundHi[0];
  assign last = op_i[1] == OpAesLastLo[1];
  assign rows = high ? {rs2_i[31:24], rs1_i[23:16]} : {rs2_i[15:8], rs1_i[7:0]};

  for (genvar i = 0; i < 16; i++) begin : gen_bit
    // Kept, so that synthesis builds four tables of six inputs and a choice, each one LUT.
    (* keep *) logic [3:0] quarters;

    for (genvar q = 0; q < 4; q++) begin : gen_quarter
      localparam logic [63:0] Table = Sbox[i%8][64*q+:64];
      assign quarters[q] = Table[rows[i/8][5:0]];
    end

    assign substituted[i] = quarters[rows[i/8][7:6]];
  end

  assign {b, a} = substituted;
  assign column = last ? 32'({b, a}) : {xtime(a) ^ a ^ b, a ^ b, a ^ xtime(b), xtime(a ^ b) ^ b};
  assign rd_o = Xlen'({rs3_i[15:0], rs3_i[31:16]} ^ column);

  logic unused_bytes;
  assign unused_bytes = ^{rs1_i, rs2_i, rs3_i};

endmodule
