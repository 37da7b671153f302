// A processor for FrodoKEM and eFrodoKEM with SHAKE, at all three levels. The host writes the
// addresses of its buffers and a command; the processor fetches and stores the data itself.
// See docs/frodo-processor.md.
//
//            +----------------------------- dispatcher ------------------------------+
//            v                                  v                                    v
//   bus <-> mover ---- pairs of entries ----> matrix unit ---- M, totals ----> emitter
//           ^   ^                               ^                                    |
//           |   +--> hash unit -- rows of A ----+                                    |
//           +------------------------------- queue ----------------------------------+
module xpqc_frodo
  import xpqc_frodo_pkg::*;
#(
    parameter int Cores = 2  // Hash cores, with 32 multipliers each: 1 or 2.
) (
    input  logic clk_i,
    input  logic rst_ni,
    output logic clock_request_o,  // While low, the clock may be stopped. It follows reg_req_i.
    output logic irq_o,

    // The registers: an OBI subordinate of 64 bytes.
    input  logic        reg_req_i,
    output logic        reg_gnt_o,
    input  logic [ 5:2] reg_addr_i,
    input  logic        reg_we_i,
    input  logic [ 3:0] reg_be_i,
    input  logic [31:0] reg_wdata_i,
    output logic        reg_rvalid_o,
    output logic [31:0] reg_rdata_o,
    output logic        reg_err_o,

    // The host's memory: an OBI manager.
    output logic        mem_req_o,
    input  logic        mem_gnt_i,
    output logic [31:0] mem_addr_o,
    output logic        mem_we_o,
    output logic [ 3:0] mem_be_o,
    output logic [31:0] mem_wdata_o,
    input  logic        mem_rvalid_i,
    input  logic [31:0] mem_rdata_i,
    input  logic        mem_err_i
);

  if (!(Cores inside {1, 2})) begin : gen_bad_cores
    $error("Cores must be 1 or 2");
  end

  // ---- Control ----

  logic start, abort_request, busy, wipe, bus_busy, bus_error, mover_busy, bad_key;
  command_t command;
  error_e error;
  instruction_t instruction;
  move_t move;
  units_t starts, units_busy;
  address_t wipe_address;
  word_t base;

  assign move = instruction.move;
  assign units_busy.mover = mover_busy || bus_busy;

  // Only the dispatcher reads which units an instruction waits for and starts.
  logic unused_units;
  assign unused_units = ^{instruction.waits, instruction.starts};

  xpqc_frodo_registers #(
      .Cores(Cores)
  ) u_registers (
      .clk_i,
      .rst_ni,
      .req_i    (reg_req_i),
      .gnt_o    (reg_gnt_o),
      .addr_i   (reg_addr_i),
      .we_i     (reg_we_i),
      .be_i     (reg_be_i),
      .wdata_i  (reg_wdata_i),
      .rvalid_o (reg_rvalid_o),
      .rdata_o  (reg_rdata_o),
      .err_o    (reg_err_o),
      .irq_o,
      .clock_request_o,
      .start_o  (start),
      .command_o(command),
      .abort_o  (abort_request),
      .busy_i   (busy),
      .error_i  (error),
      .buffer_i (move.buffer),
      .base_o   (base)
  );

  xpqc_frodo_dispatcher u_dispatcher (
      .clk_i,
      .rst_ni,
      .start_i       (start),
      .command_i     (command),
      .abort_i       (abort_request),
      .busy_o        (busy),
      .error_o       (error),
      .instruction_o (instruction),
      .starts_o      (starts),
      .units_busy_i  (units_busy),
      .bus_busy_i    (bus_busy),
      .bus_error_i   (bus_error),
      .bad_key_i     (bad_key),
      .wipe_o        (wipe),
      .wipe_address_o(wipe_address)
  );

  // ---- Words ----

  logic bus_room, bus_push, bus_valid, bus_pop, queue_valid, queue_pop, pair_valid;
  logic hash_valid, hash_absorb, hash_last, mover_takes, matrix_takes, row_ends;
  word_t to_bus, from_bus, from_queue, to_hash, from_hash;
  pair_t pair;
  entry_t [Cores-1:0][Columns-1:0] tile;

  xpqc_frodo_bus u_bus (
      .clk_i,
      .rst_ni,
      .wipe_i        (wipe),
      .wipe_address_i(wipe_address[4:0]),
      .start_i       (starts.mover && (move.to_bus || move.source == SourceBus)),
      .write_i       (move.to_bus),
      .base_i        (base),
      .offset_i      (move.offset),
      .last_i        (move.last),
      .busy_o        (bus_busy),
      .error_o       (bus_error),
      .room_o        (bus_room),
      .push_i        (bus_push),
      .data_i        (to_bus),
      .valid_o       (bus_valid),
      .pop_i         (bus_pop),
      .data_o        (from_bus),
      .req_o         (mem_req_o),
      .gnt_i         (mem_gnt_i),
      .addr_o        (mem_addr_o),
      .we_o          (mem_we_o),
      .be_o          (mem_be_o),
      .wdata_o       (mem_wdata_o),
      .rvalid_i      (mem_rvalid_i),
      .rdata_i       (mem_rdata_i),
      .err_i         (mem_err_i)
  );

  xpqc_frodo_mover u_mover (
      .clk_i,
      .wipe_i        (wipe),
      .wipe_address_i(wipe_address),
      .level_i       (command.level),
      .start_i       (starts.mover),
      .move_i        (move),
      .busy_o        (mover_busy),
      .bus_valid_i   (bus_valid),
      .bus_pop_o     (bus_pop),
      .bus_word_i    (from_bus),
      .bus_room_i    (bus_room),
      .bus_push_o    (bus_push),
      .bus_word_o    (to_bus),
      .queue_valid_i (queue_valid),
      .queue_pop_o   (queue_pop),
      .queue_word_i  (from_queue),
      .hash_valid_i  (hash_valid),
      .hash_take_o   (mover_takes),
      .hash_word_i   (from_hash),
      .hash_absorb_o (hash_absorb),
      .hash_last_o   (hash_last),
      .hash_word_o   (to_hash),
      .pair_valid_o  (pair_valid),
      .pair_o        (pair)
  );

  // The start reaches every bit of the hash states, so it comes from a register of its own. The
  // instruction is still there in that cycle, and the first word is two cycles behind.
  logic hash_start_q;

  always_ff @(posedge clk_i) hash_start_q <= starts.mover && move.hash_mode != HashContinue;

  xpqc_frodo_hash #(
      .Cores(Cores)
  ) u_hash (
      .clk_i,
      .wipe_i       (wipe),
      .start_i      (hash_start_q),
      .mode_i       (move.hash_mode),
      .shake_128_i  (move.hash_128),
      .prefix_i     (move.offset[7:0]),
      .last_block_i (last_block_of_row(command.level)),
      .absorb_i     (hash_absorb),
      .absorb_last_i(hash_last),
      .absorb_word_i(to_hash),
      .valid_o      (hash_valid),
      .take_i       (mover_takes || matrix_takes),
      .row_ends_i   (row_ends),
      .word_o       (from_hash),
      .lanes_o      (tile)
  );

  // ---- Matrices ----

  address_t read_address;
  pair_t [Slices-1:0] read_line;
  logic totals_full, totals_taken;
  entry_t [Cores-1:0][ShortSide-1:0] totals;

  xpqc_frodo_matrix #(
      .Cores(Cores)
  ) u_matrix (
      .clk_i,
      .wipe_i         (wipe),
      .wipe_address_i (wipe_address),
      .level_i        (command.level),
      .start_i        (starts.matrix),
      .matrix_i       (instruction.matrix),
      .busy_o         (units_busy.matrix),
      .bad_key_o      (bad_key),
      .pair_valid_i   (pair_valid),
      .pair_i         (pair),
      .hash_valid_i   (hash_valid),
      .hash_take_o    (matrix_takes),
      .hash_row_ends_o(row_ends),
      .hash_tile_i    (tile),
      .read_address_i (read_address),
      .read_line_o    (read_line),
      .totals_full_o  (totals_full),
      .totals_o       (totals),
      .totals_taken_i (totals_taken)
  );

  xpqc_frodo_emitter #(
      .Cores(Cores)
  ) u_emitter (
      .clk_i,
      .wipe_i        (wipe),
      .wipe_address_i(wipe_address[4:0]),
      .level_i       (command.level),
      .start_i       (starts.emitter),
      .emit_i        (instruction.emit),
      .busy_o        (units_busy.emitter),
      .read_address_o(read_address),
      .read_line_i   (read_line),
      .totals_full_i (totals_full),
      .totals_i      (totals),
      .totals_taken_o(totals_taken),
      .valid_o       (queue_valid),
      .pop_i         (queue_pop),
      .word_o        (from_queue)
  );

endmodule
