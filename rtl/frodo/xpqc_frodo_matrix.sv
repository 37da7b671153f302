// Executes matrix instructions, and holds the secret memory S and the accumulator memory M.
//
// A step takes a tile of the incoming matrix X: four columns of Cores rows. The hash unit fills the
// whole tile, and a move fills one pair of it. The two products differ only in the tile's wiring:
//
//   S X    an output of the array is a column of the tile, and its terms are the rows. The sums go
//          back to M. Storing and adding are this product with 1 in place of S.
//   X S^T  an output is Cores neighbours in one row of the tile. The sums go to the totals.
//
//   stage 0          step
//   stage 1          the tile arrives, and both memories are read
//   stage 2          the array takes its operands, or S is written
//   stage 2 + Cores  M is written: in time for the step four cycles on, the first that can need it
module xpqc_frodo_matrix
  import xpqc_frodo_pkg::*;
#(
    parameter int Cores = 2
) (
    input logic     clk_i,
    input logic     wipe_i,
    input address_t wipe_address_i,
    input level_e   level_i,

    input  logic    start_i,
    input  matrix_t matrix_i,
    output logic    busy_o,
    output logic    bad_key_o,  // An entry for S was outside -12 to 12, or a key's S or B was blank.

    input logic  pair_valid_i,
    input pair_t pair_i,

    input  logic                            hash_valid_i,
    output logic                            hash_take_o,
    output logic                            hash_row_ends_o,
    input  entry_t [Cores-1:0][Columns-1:0] hash_tile_i,

    // M can be read while no instruction is using it. The line follows after two cycles.
    input  address_t              read_address_i,
    output pair_t    [Slices-1:0] read_line_o,

    output logic                              totals_full_o,
    output entry_t [Cores-1:0][ShortSide-1:0] totals_o,
    input  logic                              totals_taken_i
);

  localparam int WriteStage = 2 + Cores;

  matrix_t matrix_q;
  logic writes_secret, secret_times, times_secret, writes_accumulator;

  assign writes_secret = matrix_q.op inside {MatrixSecret, MatrixNegatedSecret};
  assign secret_times = matrix_q.op == MatrixSecretTimes;
  assign times_secret = matrix_q.op == MatrixTimesSecret;
  assign writes_accumulator = !writes_secret && !times_secret;

  always_ff @(posedge clk_i) begin
    if (start_i) matrix_q <= matrix_i;
    if (wipe_i) matrix_q <= '{op: MatrixStore, expand: 1'b0, square: 1'b0};
  end

  // ---- Stage 0 ----

  logic active, step, row_ends;
  dimension_t row;
  logic [9:0] pair;

  assign hash_take_o = active && matrix_q.expand && hash_valid_i && !(row_ends && totals_full_o);
  assign hash_row_ends_o = matrix_q.expand && row_ends;
  assign step = hash_take_o || active && !matrix_q.expand && pair_valid_i;

  xpqc_frodo_walker #(
      .RowStride(Cores)
  ) u_walker (
      .clk_i,
      .wipe_i,
      .start_i,
      .level_i,
      .narrow_i  (matrix_q.square),
      .tall_i    (matrix_q.expand || secret_times),
      .stride_i  (matrix_q.expand),
      .step_i    (step),
      .active_o  (active),
      .row_o     (row),
      .pair_o    (pair),
      .row_ends_o(row_ends)
  );

  typedef struct packed {
    logic       valid;
    logic       half;
    logic [2:0] row;
  } step_t;

  step_t steps_q[1:WriteStage];
  address_t addresses_q[1:WriteStage], secret_address_q;
  pair_t pair_q;
  logic tile_rows_end;
  logic [WriteStage:1] tile_rows_end_q;

  assign tile_rows_end = step && row_ends && (matrix_q.expand || Cores == 1 || row[0]);

  always_ff @(posedge clk_i) begin
    steps_q[1] <= '{valid: step, half: pair[0], row: row[2:0]};
    tile_rows_end_q <= {tile_rows_end_q[WriteStage-1:1], tile_rows_end};
    if (!times_secret) tile_rows_end_q <= '0;
    addresses_q[1] <= pair[9:1] | (matrix_q.square ? SquareAddress : '0);
    if (!active || times_secret) addresses_q[1] <= read_address_i;
    if (wipe_i) addresses_q[1] <= wipe_address_i;
    secret_address_q <= secret_times ? row[10:2] : pair[9:1];
    pair_q <= pair_i;

    for (int stage = 2; stage <= WriteStage; stage++) begin
      steps_q[stage] <= wipe_i ? '0 : steps_q[stage-1];
      addresses_q[stage] <= addresses_q[stage-1];
    end
  end

  // The slices of a line that a step writes.
  function automatic logic [Slices-1:0] slices(step_t at, logic both_halves, logic all_rows);
    for (int slice = 0; slice < Slices; slice++) begin
      slices[slice] = at.valid && (both_halves || at.half == slice[3]) &&
          (all_rows || at.row == slice[2:0]);
    end
  endfunction

  // ---- The secret memory ----

  secret_t [1:0] digits_q;
  logic [1:0] out_of_range, out_of_range_q;
  logic [Slices-1:0] secret_write_q;
  secret_t [Slices-1:0][1:0] secret_line;

  for (genvar i = 0; i < 2; i++) begin : gen_digits
    secret_t digits;

    xpqc_frodo_digits u_digits (
        .entry_i       (pair_q[i]),
        .negate_i      (matrix_q.op == MatrixNegatedSecret),
        .secret_o      (digits),
        .out_of_range_o(out_of_range[i])
    );

    always_ff @(posedge clk_i) digits_q[i] <= wipe_i ? '0 : digits;
  end

  always_ff @(posedge clk_i) begin
    secret_write_q <= wipe_i ? '1 : writes_secret ? slices(steps_q[1], 1'b0, 1'b0) : '0;
    out_of_range_q <= out_of_range;
  end

  xpqc_frodo_ram #(
      .SliceCount(Slices),
      .SliceBits (2 * $bits(secret_t))
  ) u_secret (
      .clk_i,
      .read_address_i (secret_address_q),
      .read_data_o    (secret_line),
      .write_i        (secret_write_q),
      .write_address_i(addresses_q[2]),
      .write_data_i   ({Slices{digits_q}})
  );

  // ---- The key checks ----

  // A matrix is blank if each pair is all zeros or all ones, as in cleared or erased memory. Bit 15
  // is left out, since it is 0 in an unpacked entry of 15 bits.
  logic reads_key, pair_is_blank, last_step, blank_q;

  assign reads_key = matrix_q.op == MatrixNegatedSecret || secret_times && !matrix_q.expand;
  assign pair_is_blank = {pair_q[1][14:0], pair_q[0][14:0]} inside {30'h0, 30'h3fffffff};
  assign last_step = steps_q[2].valid && !steps_q[1].valid && !active;

  always_ff @(posedge clk_i) begin
    if (steps_q[1].valid && !pair_is_blank) blank_q <= 1'b0;
    if (start_i || wipe_i) blank_q <= 1'b1;

    if (steps_q[2].valid && writes_secret && out_of_range_q != 0) bad_key_o <= 1'b1;
    if (last_step && reads_key && blank_q) bad_key_o <= 1'b1;
    if (wipe_i) bad_key_o <= 1'b0;
  end

  // ---- The array's operands ----

  entry_t [Columns-1:0][Cores-1:0] a_q;
  secret_t [Columns-1:0][Cores-1:0][ShortSide-1:0] secret;
  entry_t [Columns-1:0][ShortSide-1:0] addend, sum;
  pair_t [Slices-1:0] sum_line;

  for (genvar o = 0; o < Columns; o++) begin : gen_output
    for (genvar t = 0; t < Cores; t++) begin : gen_term
      // Where this operand lies in the tile for X S^T. For S X it is at row t, column o.
      localparam int Row = o % Cores;
      localparam int Column = o - Row + t;

      logic in_pair;
      entry_t from_hash, from_pair;

      assign in_pair = int'(steps_q[1].row) % Cores == (times_secret ? Row : t) &&
          int'(steps_q[1].half) == (times_secret ? Column : o) / 2;

      assign from_hash = times_secret ? hash_tile_i[Row][Column] : hash_tile_i[t][o];
      assign from_pair = times_secret ? pair_q[Column%2] : pair_q[o%2];

      always_ff @(posedge clk_i) begin
        if (!steps_q[1].valid || !(matrix_q.expand || in_pair)) a_q[o][t] <= '0;
        else a_q[o][t] <= matrix_q.expand ? from_hash : from_pair;
      end

      // Its factors are a column of S: the one that matches its column of X, or its row.
      logic half, odd;

      assign half = times_secret ? Column[1] : steps_q[2].row[1];
      assign odd  = times_secret || Cores == 2 ? Column[0] : steps_q[2].row[0];

      for (genvar k = 0; k < ShortSide; k++) begin : gen_row
        assign secret[o][t][k] = half ? secret_line[ShortSide+k][odd] : secret_line[k][odd];
      end
    end

    for (genvar k = 0; k < ShortSide; k++) begin : gen_row
      assign addend[o][k] = read_line_o[ShortSide*(o/2)+k][o%2];
      assign sum_line[ShortSide*(o/2)+k][o%2] = sum[o][k];
    end
  end

  xpqc_frodo_array #(
      .Terms(Cores)
  ) u_array (
      .clk_i,
      .no_addend_i(times_secret || matrix_q.op == MatrixStore),
      .no_secret_i(!times_secret && !secret_times),
      .addend_i   (addend),
      .a_i        (a_q),
      .secret_i   (secret),
      .sum_o      (sum)
  );

  // ---- The results ----

  logic [Slices-1:0] accumulator_write_q;

  always_ff @(posedge clk_i) begin
    accumulator_write_q <= slices(steps_q[WriteStage-1], matrix_q.expand, secret_times);
    if (!writes_accumulator) accumulator_write_q <= '0;
    if (wipe_i) accumulator_write_q <= '1;
  end

  xpqc_frodo_ram #(
      .SliceCount(Slices),
      .SliceBits ($bits(pair_t))
  ) u_accumulator (
      .clk_i,
      .read_address_i (addresses_q[1]),
      .read_data_o    (read_line_o),
      .write_i        (accumulator_write_q),
      .write_address_i(addresses_q[WriteStage]),
      .write_data_i   (sum_line)
  );

  xpqc_frodo_totals #(
      .Rows(Cores)
  ) u_totals (
      .clk_i,
      .wipe_i,
      .enable_i(times_secret),
      .sums_i  (sum),
      .last_i  (tile_rows_end_q[WriteStage]),
      .full_o  (totals_full_o),
      .totals_o,
      .taken_i (totals_taken_i)
  );

  always_comb begin
    busy_o = active;
    for (int stage = 1; stage <= WriteStage; stage++) busy_o |= steps_q[stage].valid;
  end

endmodule
