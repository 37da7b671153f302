// Runs Spike's instructions one at a time. It is several times faster than processor_t::step(1),
// and takes no interrupt.
#ifndef XPQC_SPIKE_STEPPER_H
#define XPQC_SPIKE_STEPPER_H

#include <riscv/mmu.h>
#include <riscv/processor.h>

class Stepper {
 public:
  explicit Stepper(processor_t &hart) : hart_(hart), state_(*hart.get_state()) {}

  ~Stepper() {
    update_counters();
  }

  // `fetch` is the instruction at the program counter. If this throws a trap_t, call take_trap.
  void execute(insn_fetch_t fetch) {
    if ((fetch.insn.bits() & kOpcodeMask) == kSystemOpcode) {
      leave_to_spike();  // It may read a counter, or ask Spike's own loop to run it again.
    } else {
      state_.pc = fetch.func(&hart_, fetch.insn, state_.pc);
      uncounted_++;
    }
  }

  // Spike meets the same trap, and takes it.
  void take_trap() {
    leave_to_spike();
  }

 private:
  static constexpr insn_bits_t kOpcodeMask = 0x7f;
  static constexpr insn_bits_t kSystemOpcode = 0x73;

  void leave_to_spike() {
    update_counters();
    hart_.step(1);
  }

  void update_counters() {
    const reg_t stopped = state_.mcountinhibit->read();
    state_.mcycle->bump(stopped & MCOUNTINHIBIT_CY ? 0 : uncounted_);
    state_.minstret->bump(stopped & MCOUNTINHIBIT_IR ? 0 : uncounted_);
    uncounted_ = 0;
  }

  processor_t &hart_;
  state_t &state_;
  uint64_t uncounted_ = 0;
};

#endif
