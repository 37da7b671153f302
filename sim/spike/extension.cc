// Spike extensions that run the C model: "xpqc" is the stateless instructions, and "xpqcsponge" the
// sponge unit of one hart.
#include <sys/syscall.h>  // Spike's headers use it and do not include it.

#include <riscv/extension.h>

#include "../../isa/model/execute.h"

namespace {

model_sponge sponge;

template <uint64_t (*Model)(operands), unsigned Xlen, bool Writes, bool Logged>
reg_t execute(processor_t *processor, insn_t insn, reg_t pc) {
  state_t &state = *processor->get_state();
  const auto read = [&](reg_t index) { return truncated(state.XPR[index], Xlen); };
  const uint64_t rd = Model({Xlen, read(insn.rs1()), read(insn.rs2()), read(insn.rs3()),
                             model_shift(static_cast<uint32_t>(insn.bits())), &sponge});

  // Spike keeps RV32 registers, and the program counter, sign-extended.
  const auto extend = [](reg_t x) { return Xlen == 32 ? reg_t(int32_t(x)) : x; };
  if (Writes) {
    state.XPR.write(insn.rd(), extend(rd));
    if (Logged) {
      state.log_reg_write[insn.rd() << 4] = {extend(rd), 0};
    }
  }
  return extend(pc + 4);
}

template <bool Stateful>
class Extension : public extension_t {
 public:
  const char *name() const override {
    return Stateful ? "xpqcsponge" : "xpqc";
  }

  std::vector<insn_desc_t> get_instructions(const processor_t &processor) override {
    std::vector<insn_desc_t> found;
#define DESCRIBE(name, xlen, match, mask, writes, stateful)                                 \
  if (processor.get_isa().get_max_xlen() == (xlen) && Stateful == (stateful)) {             \
    const insn_func_t fast = execute<model_##name, xlen, writes, false>;                    \
    const insn_func_t logged = execute<model_##name, xlen, writes, true>;                   \
    found.push_back({match, mask, fast, fast, fast, fast, logged, logged, logged, logged}); \
  }
    XPQC_INSTRUCTIONS(DESCRIBE)
#undef DESCRIBE
    return found;
  }

  std::vector<disasm_insn_t *> get_disasms(const processor_t *) override {
    return {};
  }
};

}  // namespace

REGISTER_EXTENSION(xpqc, [] { return new Extension<false>; })
REGISTER_EXTENSION(xpqcsponge, [] { return new Extension<true>; })
