#include "harness.h"

#include <sys/mman.h>

#include <cinttypes>
#include <cstdlib>
#include <print>

Harness::Harness(int argc, char **argv) {
  if (argc < 4) {
    std::println(stderr, "usage: {} RAM COMMANDS REPLIES [NAME=VALUE...]", argv[0]);
    exit(EXIT_FAILURE);
  }
  void *mapped =
      mmap(nullptr, 2 * BOARD_RAM_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, std::stoi(argv[1]), 0);
  if (mapped == MAP_FAILED) {
    perror("mmap");
    exit(EXIT_FAILURE);
  }
  ram_ = static_cast<uint8_t *>(mapped);
  commands_ = fdopen(std::stoi(argv[2]), "r");
  replies_ = fdopen(std::stoi(argv[3]), "w");
  for (int i = 4; i < argc; i++) {
    const std::string argument = argv[i];
    const size_t equals = argument.find('=');
    options_[argument.substr(0, equals)] = argument.substr(equals + 1);
  }
  setvbuf(stdout, nullptr, _IOLBF, 0);
}

std::string Harness::option(const std::string &name) const {
  const auto found = options_.find(name);
  return found == options_.end() ? "" : found->second;
}

bool Harness::begin_run() {
  int profile = 0;
  if (fscanf(commands_, "%" SCNu64 " %d", &limit_, &profile) != 2) {
    return false;
  }
  profiling_ = profile != 0;
  cycles_ = charged_ = detail_ = 0;
  reason_ = nullptr;
  costs_.clear();
  return true;
}

void Harness::end_run(uint64_t pc) {
  fflush(stdout);
  size_t lines = 0;
  for (const Cost &cost : costs_) {
    lines += cost.retired != 0;
  }
  std::println(replies_, "{} {} {} {} {}", reason_ ? reason_ : "limit", detail_, pc, cycles_,
               lines);
  for (size_t i = 0; i < costs_.size(); i++) {
    if (costs_[i].retired != 0) {
      std::println(replies_, "{} {} {}", BOARD_RAM + 2 * i, costs_[i].cycles, costs_[i].retired);
    }
  }
  fflush(replies_);
}

void Harness::stop(const char *reason, uint64_t detail) {
  if (reason_ == nullptr) {
    reason_ = reason;
    detail_ = detail;
  }
}

void Harness::charge(uint64_t pc) {
  if (ram(pc) != nullptr) {
    const size_t index = (pc - BOARD_RAM) / 2;
    if (index >= costs_.size()) {
      costs_.resize(index + 1);
    }
    costs_[index].cycles += cycles_ - charged_;
    costs_[index].retired++;
  }
  charged_ = cycles_;
}

bool Harness::read_register(uint64_t address, uint32_t &value) {
  if (address == BOARD_CONSOLE) {
    fflush(stdout);
    value = getchar();
    return true;
  }
  value = address == BOARD_HOST && reason_ != nullptr;
  return address == BOARD_HOST || address - BOARD_FRODO < BOARD_FRODO_BYTES;
}

bool Harness::write_register(uint64_t address, uint32_t value) {
  if (address == BOARD_CONSOLE) {
    putchar(static_cast<uint8_t>(value));
  } else if (address == BOARD_HOST) {
    stop("signal", value);
  }
  return address == BOARD_CONSOLE || address == BOARD_HOST ||
         address - BOARD_FRODO < BOARD_FRODO_BYTES;
}
