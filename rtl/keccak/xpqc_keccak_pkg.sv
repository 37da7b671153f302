// The state and the constants of Keccak-f[1600] (FIPS 202, section 3), derived from their rules.
package xpqc_keccak_pkg;

  localparam int KeccakRounds = 24;

  typedef logic [63:0] lane_t;
  typedef lane_t [24:0] keccak_state_t;  // Lane (x, y) is at x + 5y: the sponge's byte order.
  typedef logic [4:0] round_index_t;

  // The seven bits of a round constant that can be set. Bit j belongs at position 2^j - 1.
  typedef logic [6:0] round_constant_t;

  // Algorithm 5.
  function automatic round_constant_t [31:0] derive_round_constants();
    round_constant_t [31:0] constants = '0;
    logic [7:0] lfsr = 8'h01;
    for (int round = 0; round < KeccakRounds; round++) begin
      for (int j = 0; j < 7; j++) begin
        constants[round][j] = lfsr[0];
        lfsr = {lfsr[6:0], 1'b0} ^ (lfsr[7] ? 8'h71 : 8'h00);
      end
    end
    return constants;
  endfunction

  localparam round_constant_t [31:0] RoundConstants = derive_round_constants();

  // Algorithm 2: how far rho rotates lane (x, y).
  function automatic int rho_offset(int x, int y);
    int walk_x = 1;
    int walk_y = 0;
    int offset = 0;
    for (int t = 0; t < 24; t++) begin
      int next_y = (2 * walk_x + 3 * walk_y) % 5;
      if (walk_x == x && walk_y == y) offset = (t + 1) * (t + 2) / 2 % 64;
      walk_x = walk_y;
      walk_y = next_y;
    end
    return offset;
  endfunction

  function automatic lane_t rotate_lane(lane_t lane, int amount);
    return (lane << amount) | (lane >> (64 - amount));
  endfunction

endpackage
