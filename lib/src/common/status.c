#include <xpqc/status.h>

#include "common/target.h"

const char *xpqc_status_text(xpqc_status status) {
  switch (status) {
    case XPQC_OK:
      return "success";
    case XPQC_BAD_ARGUMENT:
      return "a pointer is NULL, buffers overlap or an option is not supported";
    case XPQC_BAD_LENGTH:
      return "a buffer has the wrong length";
    case XPQC_BAD_KEY:
      return "the key is malformed";
    case XPQC_BAD_SIGNATURE:
      return "the signature does not verify";
    case XPQC_SMALL_WORKSPACE:
      return "the workspace is too small";
    case XPQC_RANDOM_FAILED:
      return "the random generator failed";
    case XPQC_BAD_STATE:
      return "a streaming call came out of order";
    case XPQC_BUSY:
      return "the hardware is in use";
    case XPQC_HARDWARE_FAULT:
      return "the hardware failed or was reset";
  }
  return "unknown status";
}
