// Spike's processor in the memory map of our SoC. Its cycles are instructions.
#include <sys/syscall.h>  // Spike's headers use it and do not include it.

#include <riscv/mmu.h>
#include <riscv/processor.h>
#include <riscv/simif.h>

#include <algorithm>
#include <cstring>
#include <iostream>
#include <optional>

#include "harness.h"
#include "stepper.h"
#include "tracking.h"

namespace {

// Spike is fast in batches, and looks at the outside world only between them.
constexpr uint64_t kBatch = 2000;
constexpr uint64_t kBatchNearTimer = 16;

constexpr uint8_t kShortJumpToSelf[] = {0x01, 0xa0};
constexpr uint8_t kJumpToSelf[] = {0x6f, 0, 0, 0};

class Soc : public simif_t {
 public:
  explicit Soc(Harness &harness) : harness_(harness), isa_(harness.option("isa")) {
    debug_mmu = nullptr;
    config_.isa = isa_.c_str();
    config_.priv = "M";
    config_.pmpregions = 0;
    hart_ = new processor_t(config_.isa, config_.priv, &config_, this, 0, false, stderr, std::cerr);
    harts_[0] = hart_;
    hart_->get_state()->pc = hart_->get_xlen() == 32 ? reg_t(int32_t(BOARD_RAM)) : BOARD_RAM;
    if (const std::string report = harness.option("taint"); !report.empty()) {
      tracking_.emplace(harness, *hart_, std::stoi(report));
    }
  }

  void run() {
    if (tracking_) {
      tracking_->begin_run();
    }
    while (harness_.running()) {
      const uint64_t start = pc();
      harness_.profiling() && !timer_used_ ? profile_batch() : run_batch();
      if (pc() == start && is_stuck()) {
        harness_.stop("stuck", 0);
      }
    }
  }

  uint64_t pc() const {
    return uint32_t(hart_->get_state()->pc);
  }

  char *addr_to_mem(reg_t address) override {
    return reinterpret_cast<char *>(harness_.ram(address));
  }

  bool mmio_fetch(reg_t, size_t, uint8_t *) override {
    return false;
  }

  bool mmio_load(reg_t address, size_t len, uint8_t *bytes) override {
    uint32_t value = 0;
    if (len > sizeof value || !harness_.read_register(address, value)) {
      return false;
    }
    value |= address == BOARD_HOST && timer_just_set_;
    memcpy(bytes, &value, len);
    return true;
  }

  bool mmio_store(reg_t address, size_t len, const uint8_t *bytes) override {
    uint32_t value = 0;
    memcpy(&value, bytes, std::min(len, sizeof value));
    if (address != BOARD_TIMER) {
      return harness_.write_register(address, value);
    }
    timer_ = value;
    timer_used_ = timer_just_set_ = true;
    set_timer_interrupt(false);
    return true;
  }

  void proc_reset(unsigned) override {}

  const cfg_t &get_cfg() const override {
    return config_;
  }

  const std::map<size_t, processor_t *> &get_harts() const override {
    return harts_;
  }

  const char *get_symbol(uint64_t) override {
    return nullptr;
  }

 private:
  void run_batch() {
    const uint64_t start = pc();
    uint64_t batch = timer_used_ ? kBatchNearTimer : kBatch;
    if (timer_ != 0) {
      batch = std::min(batch, timer_);
    }
    if (harness_.profiling()) {
      batch = 1;
    }

    timer_just_set_ = false;
    tracking_ ? tracking_->step(batch) : hart_->step(batch);
    harness_.count_cycles(batch);
    if (harness_.profiling()) {
      harness_.charge(start);
    }
    if (timer_ != 0 && !timer_just_set_ && (timer_ -= batch) == 0) {
      set_timer_interrupt(true);
    }
  }

  // Charges each instruction, until the program first uses the timer.
  void profile_batch() {
    Stepper stepper(*hart_);
    for (uint64_t i = 0; i < kBatch && harness_.running() && !timer_used_; i++) {
      const uint64_t start = pc();
      try {
        if (tracking_) {
          tracking_->execute(stepper);
        } else {
          stepper.execute(hart_->get_mmu()->access_icache(hart_->get_state()->pc)->data);
        }
      } catch (trap_t &) {
        stepper.take_trap();
      }
      harness_.count_cycles(1);
      harness_.charge(start);
    }
  }

  // At a jump to itself that no interrupt can end.
  bool is_stuck() {
    const uint8_t *code = harness_.ram(pc());
    return code != nullptr && (hart_->get_state()->mstatus->read() & MSTATUS_MIE) == 0 &&
           (memcmp(code, kShortJumpToSelf, 2) == 0 || memcmp(code, kJumpToSelf, 4) == 0);
  }

  void set_timer_interrupt(bool pending) {
    hart_->get_state()->mip->backdoor_write_with_mask(MIP_MTIP, pending ? MIP_MTIP : 0);
  }

  Harness &harness_;
  const std::string isa_;
  cfg_t config_;
  processor_t *hart_;
  std::map<size_t, processor_t *> harts_;
  std::optional<Tracking> tracking_;
  uint64_t timer_ = 0;  // Instructions until the interrupt.
  bool timer_used_ = false;
  bool timer_just_set_ = false;
};

}  // namespace

int main(int argc, char **argv) {
  Harness harness(argc, argv);
  Soc soc(harness);
  while (harness.begin_run()) {
    soc.run();
    harness.end_run(soc.pc());
  }
}
