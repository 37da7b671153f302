// Executes moves: streams a word a cycle from one source to any set of sinks.
//
// The pipeline never stalls. A beat enters it only when its source has a word and the bus has room.
// After the last word comes an end beat, which pads the hash and flushes the bus.
//
//   stage 0  take a word from the source
//   stage 1  the scratch memory or the hash unit delivers it
//   stage 2  it reaches the hash unit, the scratch memory, the bus and the converters
module xpqc_frodo_mover
  import xpqc_frodo_pkg::*;
(
    input logic     clk_i,
    input logic     wipe_i,
    input address_t wipe_address_i,
    input level_e   level_i,

    input  logic  start_i,
    input  move_t move_i,
    output logic  busy_o,

    input  logic  bus_valid_i,
    output logic  bus_pop_o,
    input  word_t bus_word_i,
    input  logic  bus_room_i,
    output logic  bus_push_o,
    output word_t bus_word_o,

    input  logic  queue_valid_i,
    output logic  queue_pop_o,
    input  word_t queue_word_i,

    input  logic  hash_valid_i,
    output logic  hash_take_o,
    input  word_t hash_word_i,
    output logic  hash_absorb_o,
    output logic  hash_last_o,
    output word_t hash_word_o,

    output logic  pair_valid_o,
    output pair_t pair_o
);

  localparam word_t ShakePadding = 32'h1f;
  localparam int SamplerCycles = 4;

  // The fields that address the bus and start the hash go straight to those units.
  /* verilator lint_off UNUSEDSIGNAL */
  move_t move_q;
  /* verilator lint_on UNUSEDSIGNAL */

  // ---- Stage 0 ----

  logic active_q;
  logic [13:0] left_q;  // Negative at the end.
  logic [3:0] phase_q;  // Unpacking makes 16 beats of 15 words, and encoding 16 beats of one.
  logic spare_beat_q;  // The one of 16 for which unpacking takes no word.
  logic uses_bus_q, uses_hash_q, uses_queue_q;
  logic ready, beat, take, ends;

  assign ready = (bus_valid_i || !uses_bus_q) && (hash_valid_i || !uses_hash_q) &&
      (queue_valid_i || !uses_queue_q) && (bus_room_i || !move_q.to_bus);
  assign take = !left_q[13] && !spare_beat_q && ready;
  assign beat = take || spare_beat_q;
  assign ends = active_q && left_q[13] && !spare_beat_q;

  assign bus_pop_o = take && uses_bus_q;
  assign hash_take_o = take && uses_hash_q;
  assign queue_pop_o = take && uses_queue_q;

  logic word_done, unpacks_15_bits;

  assign unpacks_15_bits = move_q.convert == ConvertUnpack && has_15_bits(level_i);
  assign word_done = take && (move_q.convert != ConvertEncode || phase_q == '1);

  always_ff @(posedge clk_i) begin
    spare_beat_q <= take && unpacks_15_bits && phase_q == 14;
    if (beat) phase_q <= phase_q + 1'b1;
    if (word_done) left_q <= left_q - 1'b1;
    if (ends) active_q <= 1'b0;

    if (start_i) begin
      move_q <= move_i;
      uses_bus_q <= move_i.source == SourceBus;
      uses_hash_q <= move_i.source == SourceHash;
      uses_queue_q <= move_i.source == SourceQueue || move_i.compare;
      active_q <= 1'b1;
      left_q <= {1'b0, move_i.last};
      phase_q <= '0;
    end
    if (wipe_i) {active_q, left_q[13], spare_beat_q} <= 3'b010;
  end

  // ---- Stages 1 and 2 ----

  logic [2:1] valid_q, end_q;
  logic [2:1][3:0] phases_q;
  word_t fetched_q, scratch_word, word_q;

  always_ff @(posedge clk_i) begin
    valid_q <= {valid_q[1], beat};
    end_q <= {end_q[1], ends};
    phases_q <= {phases_q[1], phase_q};

    fetched_q <= uses_bus_q ? bus_word_i : queue_word_i;
    word_q <= uses_hash_q ? hash_word_i : move_q.source == SourceScratch ? scratch_word : fetched_q;
    if (end_q[1]) word_q <= ShakePadding;
    if (wipe_i) word_q <= '0;
  end

  assign hash_absorb_o = move_q.to_hash && (valid_q[2] || end_q[2] && move_q.hash_finish);
  assign hash_last_o = end_q[2];
  assign hash_word_o = word_q;

  // ---- The ciphertext check. The flag steers one address bit, and nothing else. ----

  logic [10:0][2:0] difference;
  logic [10:0] differs_q;  // A LUT compares three bits.
  logic mismatch_q;

  assign difference = {1'b0, bus_word_i ^ queue_word_i};

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 11; i++) differs_q[i] <= difference[i] != 0;
    if (valid_q[1] && move_q.compare && differs_q != 0) mismatch_q <= 1'b1;
    if (wipe_i) mismatch_q <= 1'b0;
  end

  // ---- The scratch memory ----

  address_t scratch_address_q;
  logic scratch_write;

  assign scratch_write = valid_q[2] && move_q.to_scratch;

  always_ff @(posedge clk_i) begin
    if (move_q.to_scratch ? valid_q[2] : word_done) scratch_address_q <= scratch_address_q + 1'b1;
    if (start_i) scratch_address_q <= {2'b0, move_i.slot | 3'(move_i.select && mismatch_q), 4'b0};
    if (wipe_i) scratch_address_q <= wipe_address_i;
  end

  xpqc_frodo_ram u_scratch (
      .clk_i,
      .read_address_i (scratch_address_q),
      .read_data_o    (scratch_word),
      .write_i        (scratch_write || wipe_i),
      .write_address_i(scratch_address_q),
      .write_data_i   (word_q)
  );

  // ---- The converters. The matrix unit ignores whatever follows the end of its matrix. ----

  pair_t sampled, unpacked, encoded;
  logic [SamplerCycles-1:0] sampling_q;
  logic sample, unpacked_valid, encoded_valid;

  assign sample = move_q.convert == ConvertSample;

  for (genvar i = 0; i < 2; i++) begin : gen_sampler
    xpqc_frodo_sampler u_sampler (
        .clk_i,
        .wipe_i,
        .level_i,
        .random_i(word_q[16*i+:16]),
        .sample_o(sampled[i])
    );
  end

  xpqc_frodo_unpack u_unpack (
      .clk_i,
      .wipe_i,
      .level_i,
      .valid_i(valid_q[2]),
      .phase_i(phases_q[2]),
      .word_i (word_q),
      .valid_o(unpacked_valid),
      .pair_o (unpacked)
  );

  xpqc_frodo_encode u_encode (
      .clk_i,
      .clear_i(start_i || wipe_i),
      .level_i,
      .valid_i(valid_q[2] && move_q.convert == ConvertEncode),
      .bits_i (word_q[2*phases_q[2]+:2]),
      .valid_o(encoded_valid),
      .pair_o (encoded)
  );

  always_ff @(posedge clk_i) begin
    sampling_q <= {sampling_q[SamplerCycles-2:0], sample && (valid_q[2] || end_q[2])};
    unique case (move_q.convert)
      ConvertNone:   {pair_valid_o, pair_o} <= {valid_q[2] || end_q[2], word_q};
      ConvertSample: {pair_valid_o, pair_o} <= {sampling_q[SamplerCycles-1], sampled};
      ConvertUnpack: {pair_valid_o, pair_o} <= {unpacked_valid, unpacked};
      ConvertEncode: {pair_valid_o, pair_o} <= {encoded_valid, encoded};
    endcase
    if (wipe_i) {sampling_q, pair_valid_o, pair_o} <= '0;
  end

  assign bus_push_o = move_q.to_bus && pair_valid_o;
  assign bus_word_o = pair_o;

  assign busy_o = active_q || end_q != 0 || sampling_q != 0 || pair_valid_o;

endmodule
