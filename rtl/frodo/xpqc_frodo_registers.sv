// The OBI subordinate. It holds addresses and status only: no data passes through it.
//
//   0x00  ID       read   0x46524f00 + the number of hash cores
//   0x04  LOCK     read   takes the lock: 1 if it was free, else 0. Any write frees it.
//   0x08  STATUS   read   0 busy, 1 done, 2 refused, 6:4 error
//   0x0c  COMMAND  write  1:0 operation, 3:2 level, 4 ephemeral, 5 interrupt when done
//   0x10  CONTROL  write  0 abort, 1 acknowledge
//   0x20  to 0x30  write  the addresses of the public key, the secret key, the ciphertext, the
//                         shared secret and the seed
module xpqc_frodo_registers
  import xpqc_frodo_pkg::*;
#(
    parameter int Cores = 2
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic        req_i,
    output logic        gnt_o,
    input  logic  [5:2] addr_i,
    input  logic        we_i,
    input  logic  [3:0] be_i,
    input  word_t       wdata_i,
    output logic        rvalid_o,
    output word_t       rdata_o,
    output logic        err_o,
    output logic        irq_o,
    output logic        clock_request_o,

    output logic     start_o,
    output command_t command_o,
    output logic     abort_o,
    input  logic     busy_i,
    input  error_e   error_i,

    input  buffer_e buffer_i,
    output word_t   base_o     // A cycle later.
);

  localparam word_t Identity = 32'h46524f00 + Cores;

  typedef enum logic [5:2] {
    RegisterId,
    RegisterLock,
    RegisterStatus,
    RegisterCommand,
    RegisterControl,
    RegisterFirstBuffer = 8,
    RegisterLastBuffer  = 8 + 4'(BufferSeed)
  } register_e;

  logic is_buffer, allowed, read, write;

  assign is_buffer = addr_i inside {[RegisterFirstBuffer : RegisterLastBuffer]};
  assign allowed = (is_buffer || addr_i <= RegisterControl) && (!we_i || be_i == '1);
  assign read = req_i && !we_i;
  assign write = req_i && we_i && be_i == '1;
  assign gnt_o = 1'b1;

  // A command is checked in the cycle after it is written.
  logic written_q, reserved_q, interrupt_q, bad_command_q, pending_q, done_q, refused_q, locked_q;
  logic busy, valid, commands, acknowledges;
  error_e error;
  logic [6:0] status;

  assign busy = busy_i || pending_q;
  assign commands = write && addr_i == RegisterCommand;
  assign acknowledges = write && addr_i == RegisterControl && wdata_i[1];
  assign valid = !reserved_q && command_o.operation != OperationNone &&
      command_o.level != LevelNone;
  assign error = !done_q ? ErrorNone : bad_command_q ? ErrorCommand : error_i;
  assign status = {error, 1'b0, refused_q, done_q, busy};

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {rvalid_o, rdata_o, err_o, start_o, command_o, abort_o} <= '0;
      {written_q, reserved_q, interrupt_q, bad_command_q} <= '0;
      {pending_q, done_q, refused_q, locked_q} <= '0;
    end else begin
      rvalid_o <= req_i;
      err_o <= req_i && !allowed;
      rdata_o <= '0;
      if (read && addr_i == RegisterId) rdata_o <= Identity;
      if (read && addr_i == RegisterLock) rdata_o <= word_t'(!locked_q);
      if (read && addr_i == RegisterStatus) rdata_o <= word_t'(status);
      if ((read || write) && addr_i == RegisterLock) locked_q <= read;

      // An abort is remembered until the operation that it is meant for has begun.
      abort_o <= pending_q && (abort_o || write && addr_i == RegisterControl && wdata_i[0]);

      if (acknowledges) {done_q, refused_q} <= '0;
      if (busy && (commands || write && is_buffer)) refused_q <= 1'b1;

      written_q <= commands && !busy;
      if (commands && !busy) begin
        {interrupt_q, command_o} <= wdata_i[5:0];
        reserved_q <= wdata_i[31:6] != 0;
        {pending_q, done_q, refused_q} <= 3'b100;
      end

      start_o <= written_q && valid;
      if (written_q) bad_command_q <= !valid;
      if (pending_q && !written_q && !start_o && !busy_i) {pending_q, done_q} <= 2'b01;
    end
  end

  assign irq_o = done_q && interrupt_q;
  assign clock_request_o = req_i || rvalid_o || busy || abort_o;

  // A write past the seed's address gets an error, and lands in an entry that nothing reads.
  word_t bases[8];

  always_ff @(posedge clk_i) begin
    if (write && addr_i[5] && !busy) bases[addr_i[4:2]] <= wdata_i;
    base_o <= bases[buffer_i];
  end

endmodule
