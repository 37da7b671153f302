// The registers of the FrodoKEM processor. docs/frodo-processor.md describes them.
#ifndef XPQC_FRODO_REGISTERS_H
#define XPQC_FRODO_REGISTERS_H

#include <stdint.h>

// Where the SoC has put them, or 0 if it has no processor. It need not be a constant.
#ifndef XPQC_FRODO_BASE
#define XPQC_FRODO_BASE 0x20000000
#endif

enum {
  FRODO_PUBLIC_KEY,
  FRODO_SECRET_KEY,
  FRODO_CIPHERTEXT,
  FRODO_SHARED_SECRET,
  FRODO_SEED,
  FRODO_BUFFERS,
};

typedef struct {
  uint32_t id;
  uint32_t lock;
  uint32_t status;
  uint32_t command;
  uint32_t control;
  uint32_t reserved[3];
  uint32_t buffers[FRODO_BUFFERS];
} frodo_registers;

enum {
  FRODO_ID = 0x46524F00,
  FRODO_ID_CORES = 0xFF,

  FRODO_STATUS_BUSY = 1 << 0,
  FRODO_STATUS_DONE = 1 << 1,
  FRODO_STATUS_REFUSED = 1 << 2,
  FRODO_STATUS_BAD_COMMAND = 1 << 4,  // These four are values of one field.
  FRODO_STATUS_BUS_ERROR = 2 << 4,
  FRODO_STATUS_ABORTED = 3 << 4,
  FRODO_STATUS_BAD_KEY = 4 << 4,

  FRODO_COMMAND_KEYGEN = 1,
  FRODO_COMMAND_ENCAPS = 2,
  FRODO_COMMAND_DECAPS = 3,
  FRODO_COMMAND_640 = 0 << 2,
  FRODO_COMMAND_976 = 1 << 2,
  FRODO_COMMAND_1344 = 2 << 2,
  FRODO_COMMAND_EPHEMERAL = 1 << 4,
  FRODO_COMMAND_INTERRUPT = 1 << 5,

  FRODO_CONTROL_ABORT = 1 << 0,
  FRODO_CONTROL_ACKNOWLEDGE = 1 << 1,
};

// NOLINTNEXTLINE(performance-no-int-to-ptr): a peripheral has a fixed address.
#define FRODO ((volatile frodo_registers *)(XPQC_FRODO_BASE))

#endif
