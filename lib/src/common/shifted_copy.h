// The kernel interface of xpqc_copy, for a source that is not aligned like the destination.
#ifndef XPQC_COMMON_SHIFTED_COPY_H
#define XPQC_COMMON_SHIFTED_COPY_H

#include "common/memory.h"

// Fills `words` words, which may be 0, with the `head` bytes of `carry`, and then with the bytes of
// as many words of `in`. `head` is more than 0 and less than a word. The two may overlap if `out`
// is the lower.
void xpqc_shifted_copy(xpqc_word *out, const xpqc_word *in, size_t words, xpqc_word carry,
                       size_t head);

#endif
