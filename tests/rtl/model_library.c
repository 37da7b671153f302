// The C model as a shared library, for ctypes.
#include "../../isa/model/execute.h"

const unsigned sponge_bytes = sizeof(model_sponge);

bool execute(model_sponge *sponge, unsigned xlen, uint32_t word, uint64_t rs1, uint64_t rs2,
             uint64_t rs3, uint64_t *rd) {
  return model_execute(word, (operands){xlen, rs1, rs2, rs3, 0, sponge}, rd);
}
