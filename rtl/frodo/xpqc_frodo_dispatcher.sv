// Runs a program from the ROM, and then wipes the processor: also after a reset, an abort or a bus
// error. An instruction waits only for the units that it names, so independent ones overlap.
module xpqc_frodo_dispatcher
  import xpqc_frodo_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic     start_i,
    input  command_t command_i,
    input  logic     abort_i,
    output logic     busy_o,
    output error_e   error_o,

    output instruction_t instruction_o,  // Valid from a cycle before its start to a cycle after.
    output units_t       starts_o,
    input  units_t       units_busy_i,
    input  logic         bus_busy_i,
    input  logic         bus_error_i,
    input  logic         bad_key_i,

    output logic     wipe_o,
    output address_t wipe_address_o
);

  typedef enum logic [2:0] {
    Idle,
    Begin,  // The ROM reads the first instruction.
    Fetch,
    Wait,   // For the units that the instruction names.
    Issue,
    Wipe
  } state_e;

  state_e state_q, state_d;
  logic [9:0] counter_q;  // The program counter, and then the line that is wiped.
  units_t units_busy_q;
  logic bus_busy_q, running, stops, clear_to_issue, wipe_ends;
  address_t entry_point;
  instruction_t next_instruction;

  xpqc_frodo_rom u_rom (
      .clk_i,
      .command_i,
      .entry_point_o(entry_point),
      .address_i    (counter_q[8:0]),
      .instruction_o(next_instruction)
  );

  assign running = state_q inside {Begin, Fetch, Wait, Issue};
  // A bad key stops the program between instructions, so the time does not tell where it is bad.
  assign stops = running && (abort_i || bus_error_i) || state_q == Issue && bad_key_i;
  assign clear_to_issue = state_q == Wait && (instruction_o.waits & units_busy_q) == '0;
  // Eight lines more than the memories have, since zeros take some cycles to reach their inputs.
  assign wipe_ends = wipe_o && counter_q[9] && counter_q[3] && !bus_busy_q;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      Idle: if (start_i) state_d = Begin;
      Begin: state_d = Fetch;
      Fetch: state_d = Wait;
      Wait: if (clear_to_issue) state_d = Issue;
      Issue: state_d = starts_o == '0 ? Wipe : Fetch;
      default: if (wipe_ends) state_d = Idle;
    endcase
    if (stops) state_d = Wipe;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Wipe;
      wipe_o <= 1'b1;
      counter_q <= '0;
      starts_o <= '0;
      error_o <= ErrorNone;
    end else begin
      state_q  <= state_d;
      wipe_o   <= state_q == Wipe && !wipe_ends;
      starts_o <= clear_to_issue && !abort_i && !bus_error_i ? instruction_o.starts : '0;

      if (state_q == Fetch || wipe_o) counter_q <= counter_q + 1'b1;
      if (state_q == Wipe && !wipe_o) counter_q <= '0;
      if (start_i) counter_q <= 10'(entry_point);

      if (start_i) error_o <= ErrorNone;
      if (stops) error_o <= bus_error_i ? ErrorBus : abort_i ? ErrorAborted : ErrorKey;
    end
  end

  always_ff @(posedge clk_i) begin
    if (state_q == Fetch) instruction_o <= next_instruction;
    units_busy_q <= units_busy_i;
    bus_busy_q   <= bus_busy_i;
  end

  assign busy_o = state_q != Idle;
  assign wipe_address_o = counter_q[8:0];

endmodule
