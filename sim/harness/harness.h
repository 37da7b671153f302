// What the Verilator and Spike simulators share: RAM, the console, and the link to the host.
//
// A simulator is started as `simulator RAM COMMANDS REPLIES [NAME=VALUE...]`, where the first three
// are file descriptors. The host maps the same RAM, and loads programs and buffers straight into
// it. The console is stdin and stdout. The simulator runs only when the host tells it to:
//
//   command:  <most cycles> <1 to profile, or 0>
//   reply:    <reason> <detail> <pc> <cycles run> <n>, then n lines of <pc> <cycles> <times
//   retired>
//
// The reasons are `signal` (the detail is the value written to BOARD_HOST), `bad_address` and
// `misaligned` (the detail is the address), `no_rule` (it is an instruction that the taint tracker
// does not know), `limit` and `stuck`.
#ifndef XPQC_HARNESS_H
#define XPQC_HARNESS_H

#include <board_map.h>

#include <cstdint>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

class Harness {
 public:
  Harness(int argc, char **argv);

  // The value of an option, or "" if it was not given.
  std::string option(const std::string &name) const;

  // Waits for a command. False once the host has gone.
  bool begin_run();
  bool running() const {
    return reason_ == nullptr && cycles_ < limit_;
  }
  void end_run(uint64_t pc);

  // Ends the run. The first reason stands.
  void stop(const char *reason, uint64_t detail);

  void count_cycles(uint64_t cycles) {
    cycles_ += cycles;
  }

  bool profiling() const {
    return profiling_;
  }

  // Charges the cycles since the previous call to the instruction at `pc`.
  void charge(uint64_t pc);

  // Null outside RAM.
  uint8_t *ram(uint64_t address) const {
    return address - BOARD_RAM < BOARD_RAM_BYTES ? ram_ + (address - BOARD_RAM) : nullptr;
  }

  // Where the host and the taint tracker keep which bits of RAM are secret.
  uint8_t *shadow_ram() const {
    return ram_ + BOARD_RAM_BYTES;
  }

  // These return false if there is no such register.
  bool read_register(uint64_t address, uint32_t &value);
  bool write_register(uint64_t address, uint32_t value);

 private:
  struct Cost {
    uint64_t cycles = 0;
    uint64_t retired = 0;
  };

  uint8_t *ram_;
  FILE *commands_;
  FILE *replies_;
  std::map<std::string, std::string> options_;

  uint64_t limit_ = 0;
  uint64_t cycles_ = 0;
  const char *reason_ = nullptr;
  uint64_t detail_ = 0;

  bool profiling_ = false;
  uint64_t charged_ = 0;
  std::vector<Cost> costs_;  // One for each halfword from the start of RAM.
};

#endif
