// HQC, as specified on 2025-08-22. Use these descriptors with <xpqc/kem.h>.
//
// HQC is not yet a FIPS, and its authors have published two sets of known answers, which differ in
// the samplers. The 2025 sets follow their release 5.0.0, and the 2026 sets their later code, as
// liboqs does. THE TWO DO NOT INTEROPERATE: sizes are equal and no call fails, but mixing them
// gives shared secrets that differ. (Only HQC-3's encapsulation happens to be the same in both.)
//
// The seed of key generation is seed_kem, and that of encapsulation m || salt. A key is malformed
// if it is blank, or a spare bit in the last byte of its vector s is set.
#ifndef XPQC_HQC_H
#define XPQC_HQC_H

#include <xpqc/kem.h>

XPQC_BEGIN_DECLARATIONS

// Vectors of n bits, most of them the product's, and a fixed part.
#define XPQC_HQC_WORKSPACE_BYTES(n) ((n) * 9 / 8 + 3584)

extern const xpqc_kem xpqc_hqc_1_2025;
#define XPQC_HQC_1_2025_PUBLIC_KEY_BYTES 2241
#define XPQC_HQC_1_2025_SECRET_KEY_BYTES 2321
#define XPQC_HQC_1_2025_CIPHERTEXT_BYTES 4433
#define XPQC_HQC_1_2025_SHARED_SECRET_BYTES 32
#define XPQC_HQC_1_2025_WORKSPACE_BYTES XPQC_HQC_WORKSPACE_BYTES(17669)

extern const xpqc_kem xpqc_hqc_3_2025;
#define XPQC_HQC_3_2025_PUBLIC_KEY_BYTES 4514
#define XPQC_HQC_3_2025_SECRET_KEY_BYTES 4602
#define XPQC_HQC_3_2025_CIPHERTEXT_BYTES 8978
#define XPQC_HQC_3_2025_SHARED_SECRET_BYTES 32
#define XPQC_HQC_3_2025_WORKSPACE_BYTES XPQC_HQC_WORKSPACE_BYTES(35851)

extern const xpqc_kem xpqc_hqc_5_2025;
#define XPQC_HQC_5_2025_PUBLIC_KEY_BYTES 7237
#define XPQC_HQC_5_2025_SECRET_KEY_BYTES 7333
#define XPQC_HQC_5_2025_CIPHERTEXT_BYTES 14421
#define XPQC_HQC_5_2025_SHARED_SECRET_BYTES 32
#define XPQC_HQC_5_2025_WORKSPACE_BYTES XPQC_HQC_WORKSPACE_BYTES(57637)

extern const xpqc_kem xpqc_hqc_1_2026;
#define XPQC_HQC_1_2026_PUBLIC_KEY_BYTES 2241
#define XPQC_HQC_1_2026_SECRET_KEY_BYTES 2321
#define XPQC_HQC_1_2026_CIPHERTEXT_BYTES 4433
#define XPQC_HQC_1_2026_SHARED_SECRET_BYTES 32
#define XPQC_HQC_1_2026_WORKSPACE_BYTES XPQC_HQC_WORKSPACE_BYTES(17669)

extern const xpqc_kem xpqc_hqc_3_2026;
#define XPQC_HQC_3_2026_PUBLIC_KEY_BYTES 4514
#define XPQC_HQC_3_2026_SECRET_KEY_BYTES 4602
#define XPQC_HQC_3_2026_CIPHERTEXT_BYTES 8978
#define XPQC_HQC_3_2026_SHARED_SECRET_BYTES 32
#define XPQC_HQC_3_2026_WORKSPACE_BYTES XPQC_HQC_WORKSPACE_BYTES(35851)

extern const xpqc_kem xpqc_hqc_5_2026;
#define XPQC_HQC_5_2026_PUBLIC_KEY_BYTES 7237
#define XPQC_HQC_5_2026_SECRET_KEY_BYTES 7333
#define XPQC_HQC_5_2026_CIPHERTEXT_BYTES 14421
#define XPQC_HQC_5_2026_SHARED_SECRET_BYTES 32
#define XPQC_HQC_5_2026_WORKSPACE_BYTES XPQC_HQC_WORKSPACE_BYTES(57637)

XPQC_END_DECLARATIONS

#endif
