// Runs Spike's instructions one at a time, each after the taint tracker has seen it.
#ifndef XPQC_SPIKE_TRACKING_H
#define XPQC_SPIKE_TRACKING_H

#include <riscv/mmu.h>
#include <riscv/processor.h>

#include <vector>

#include "../taint/taint.h"
#include "harness.h"
#include "stepper.h"

class Tracking {
 public:
  // `report` is a file descriptor.
  Tracking(Harness &harness, processor_t &hart, int report) : harness_(harness), hart_(hart) {
    machine_.xlen = hart.get_xlen();
    machine_.x = &hart.get_state()->XPR[0];
    machine_.v = static_cast<const uint8_t *>(hart.VU.reg_file);
    machine_.vlenb = hart.any_vector_extensions() ? hart.VU.vlenb : 0;
    machine_.shadow_ram = harness.shadow_ram();
    machine_.report = fdopen(report, "a");
    setvbuf(machine_.report, nullptr, _IOLBF, 0);
    tracker_ = taint_create(&machine_);
  }

  // Lets each instruction be reported again.
  void begin_run() {
    for (Decoded &decoded : code_) {
      decoded.taint.reported = false;
    }
  }

  // As processor_t::step, but with no interrupts, and the code must not change.
  void step(uint64_t count) {
    Stepper stepper(hart_);
    try {
      while (count > 0 && execute(stepper)) {
        count--;
      }
    } catch (trap_t &) {
      stepper.take_trap();
    }
  }

  // As Stepper::execute. Stops the run and returns false if the instruction has no rule.
  [[gnu::always_inline]] bool execute(Stepper &stepper) {
    const reg_t pc = hart_.get_state()->pc;
    Decoded &decoded = decode(pc);
    if (decoded.taint.rule == TAINT_VECTOR && machine_.vlenb != 0) {
      machine_.vl = hart_.VU.vl->read();
      machine_.vtype = hart_.VU.vtype->read();
    }
    if (!taint_step(tracker_, &decoded.taint, pc)) {
      harness_.stop("no_rule", decoded.taint.word);
      return false;
    }
    stepper.execute(decoded.fetch);
    return true;
  }

 private:
  struct Decoded {
    insn_fetch_t fetch{};
    taint_instruction taint{};
  };

  Decoded &decode(reg_t pc) {
    const size_t index = (uint32_t(pc) - BOARD_RAM) / 2;
    if (index >= code_.size() || code_[index].fetch.func == nullptr) [[unlikely]] {
      insn_fetch_t fetch = hart_.get_mmu()->load_insn(pc);  // Traps outside RAM.
      code_.resize(std::max(code_.size(), index + 1));
      code_[index] = {fetch, taint_decode(fetch.insn.bits(), machine_.xlen)};
    }
    return code_[index];
  }

  Harness &harness_;
  processor_t &hart_;
  taint_machine machine_{};
  taint_tracker *tracker_;
  std::vector<Decoded> code_;  // One for each halfword from the start of RAM.
};

#endif
