// Clocks the SoC of xpqc_sim.sv, and answers its calls.
#include <Vxpqc_sim.h>
#include <Vxpqc_sim__Dpi.h>
#include <verilated.h>
#if VM_TRACE
#include <verilated_fst_c.h>
#endif

#include <cstring>
#include <optional>
#include <random>

#include "harness.h"

namespace {

// A jump to itself that no interrupt can end is a hang, long before the cycle limit.
constexpr unsigned kStuckAfter = 10000;

Harness *harness;
std::optional<std::mt19937_64> waits;
bool allow_misaligned;

uint32_t retired_pc;
unsigned repeats;
uint32_t access_pc;  // Of the latest load or store that was not a plain one to RAM.
std::optional<uint32_t> fault_pc;

void fault(const char *reason, uint32_t address) {
  harness->stop(reason, address);
  fault_pc = fault_pc.value_or(access_pc);
}

bool access_register(uint32_t address, bool write, uint64_t wdata, unsigned long long *rdata) {
  uint32_t value = 0;
  const bool exists = write ? harness->write_register(address, uint32_t(wdata))
                            : harness->read_register(address, value);
  *rdata = value;
  return exists;
}

}  // namespace

// Each bit is set a quarter of the time.
unsigned char sim_bus_waits() {
  const uint64_t bits = waits ? (*waits)() : 0;
  return uint8_t(bits & bits >> 8);
}

svBit sim_access(unsigned address, unsigned bytes, unsigned write_enables, svBit takes_errors,
                 unsigned long long wdata, unsigned long long *rdata) {
  uint8_t *word = harness->ram(address & -bytes);
  if (word == nullptr) {
    *rdata = 0;
    if (!takes_errors && !access_register(address, write_enables != 0, wdata, rdata)) {
      fault("bad_address", address);
    }
    return takes_errors;
  }
  if (bytes == 4) {
    *rdata = *reinterpret_cast<uint32_t *>(word);
  } else {
    *rdata = *reinterpret_cast<uint64_t *>(word);
  }
  for (; write_enables != 0; write_enables >>= 1, wdata >>= 8, word++) {
    if (write_enables & 1) {
      *word = uint8_t(wdata);
    }
  }
  return false;
}

void sim_retire(unsigned pc, svBit interrupts_on) {
  repeats = pc == retired_pc && !interrupts_on ? repeats + 1 : 0;
  retired_pc = pc;
  if (repeats == kStuckAfter) {
    harness->stop("stuck", 0);
  }
  if (harness->profiling()) {
    harness->charge(pc);
  }
}

void sim_data_request(unsigned pc, unsigned address, svBit misaligned) {
  if (misaligned || harness->ram(address) == nullptr) {
    access_pc = pc;
  }
  if (misaligned && !allow_misaligned) {
    fault("misaligned", address);
  }
}

int main(int argc, char **argv) {
  harness = new Harness(argc, argv);
  allow_misaligned = !harness->option("allow_misaligned").empty();
  if (const std::string seed = harness->option("bus_waits"); !seed.empty()) {
    waits.emplace(std::stoull(seed));
  }

  VerilatedContext context;
  context.threads(1);
  Vxpqc_sim soc(&context);
#if VM_TRACE
  context.traceEverOn(true);
  VerilatedFstC waves;
  soc.trace(&waves, 99);
  waves.open(harness->option("waves").c_str());
#endif

  const auto set_clock = [&](bool level) {
    soc.clk_i = level;
    soc.eval();
#if VM_TRACE
    waves.dump(context.time());
    context.timeInc(5);
#endif
  };

  while (harness->begin_run()) {
    while (harness->running()) {
      harness->count_cycles(1);
      set_clock(false);
      set_clock(true);
    }
    harness->end_run(fault_pc.value_or(retired_pc));
  }
  soc.final();
}
