// One round of Keccak-f[1600] (FIPS 202, section 3.3). Combinational.
module xpqc_keccak_round
  import xpqc_keccak_pkg::*;
(
    input  keccak_state_t   state_i,
    input  round_constant_t constant_i,  // RoundConstants[round]
    output keccak_state_t   state_o
);

  // Keeping these nets leads synthesis to one LUT for each of their bits.
  (* keep *) lane_t [4:0] parity;
  (* keep *) keccak_state_t after_theta;
  keccak_state_t after_pi;
  lane_t iota;

  always_comb begin
    iota = '0;
    for (int j = 0; j < 7; j++) iota[2**j-1] = constant_i[j];
  end

  for (genvar x = 0; x < 5; x++) begin : gen_column
    assign parity[x] = state_i[x] ^ state_i[x+5] ^ state_i[x+10] ^ state_i[x+15] ^ state_i[x+20];

    for (genvar y = 0; y < 5; y++) begin : gen_lane
      localparam int Here = x + 5 * y;
      localparam int Rho = rho_offset(x, y);
      localparam int Pi = y + 5 * ((2 * x + 3 * y) % 5);

      lane_t after_chi;

      assign after_theta[Here] = state_i[Here] ^ parity[(x+4)%5] ^ rotate_lane(parity[(x+1)%5], 1);
      assign after_pi[Pi] = rotate_lane(after_theta[Here], Rho);
      assign after_chi = after_pi[Here] ^ (~after_pi[(x+1)%5+5*y] & after_pi[(x+2)%5+5*y]);
      assign state_o[Here] = Here == 0 ? after_chi ^ iota : after_chi;
    end
  end

endmodule
