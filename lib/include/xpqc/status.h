// What every call returns, and the rules that all calls share.
//
//  - A buffer comes with its length in bytes and may have any alignment. A pointer may be NULL only
//    if its length is 0.
//  - An output, a stream's context or the workspace, over its whole given length, must not overlap
//    another buffer of the call. That includes the options and their context string, the
//    xpqc_random structure, and what a stream points to. Such a call returns XPQC_BAD_ARGUMENT
//    before it calls the generator. Inputs may overlap each other, and an empty buffer overlaps
//    nothing.
//  - Keys, seeds, ciphertexts and signatures must have exactly the scheme's length.
//  - If a call fails, its outputs are zeroed. One that overlaps an input is left unchanged instead,
//    so that a refusal never destroys a key. The context of an init call counts as an output. That
//    of an open stream is always wiped, since its bytes are the library's.
//  - A key of all 0x00 (left by a failed key generation) or all 0xFF (erased flash) is blank, and
//    gives XPQC_BAD_KEY. docs/security.md lists the parts of a key that are also checked alone.
//  - The workspace is scratch memory. Its size is a constant in the scheme's header. The call wipes
//    the secrets that it left there, on the stack, in the hardware and, on RISC-V, in registers.
//  - <xpqc/stack.h> has the most stack that a call uses.
//  - There is no global state: calls with different buffers may run at the same time.
#ifndef XPQC_STATUS_H
#define XPQC_STATUS_H

#include <xpqc/stack.h>

#ifdef __cplusplus
#define XPQC_BEGIN_DECLARATIONS extern "C" {
#define XPQC_END_DECLARATIONS }
#else
#define XPQC_BEGIN_DECLARATIONS
#define XPQC_END_DECLARATIONS
#endif

#define XPQC_MUST_CHECK __attribute__((warn_unused_result))

XPQC_BEGIN_DECLARATIONS

typedef enum {
  XPQC_OK = 0,
  XPQC_BAD_ARGUMENT = 1,     // A NULL pointer, overlapping buffers, or an unsupported option.
  XPQC_BAD_LENGTH = 2,       // A buffer, or a signature's context, has the wrong length.
  XPQC_BAD_KEY = 3,          // The key is blank, or fails the input check of its standard.
  XPQC_BAD_SIGNATURE = 4,    // The signature does not verify.
  XPQC_SMALL_WORKSPACE = 5,  // The workspace is smaller than the scheme needs.
  XPQC_RANDOM_FAILED = 6,    // The random generator reported a failure.
  XPQC_BAD_STATE = 7,        // A streaming call came out of order.
  XPQC_BUSY = 8,             // Another thread or handler is using the hardware. Try again later.
  XPQC_HARDWARE_FAULT = 9,   // The hardware reported an error, or was reset during the call.
} xpqc_status;

// A short English description of `status`. Never NULL.
const char *xpqc_status_text(xpqc_status status);

XPQC_END_DECLARATIONS

#endif
