// ML-DSA (FIPS 204): lattice signatures. Use them through <xpqc/sign.h>.
//
// The seed of key generation is the standard's xi, and that of signing its rnd: 32 bytes each.
// Signing works in _SIGN_MIN_WORKSPACE_BYTES, and gets faster up to _SIGN_WORKSPACE_BYTES. It
// returns XPQC_BAD_KEY for a blank key, for a coefficient of s1 or s2 that is out of range, or
// after 1,024 attempts.
#ifndef XPQC_MLDSA_H
#define XPQC_MLDSA_H

#include <xpqc/sign.h>

XPQC_BEGIN_DECLARATIONS

// These five only derive the sizes below, for a matrix of k rows and l columns, and may change.
// Verification takes rows of 5 in twos, since vector back ends sample entries in pairs.
#define XPQC_ML_DSA_VERIFY_ROWS(l) ((l) == 5 ? 2 : 1)
#define XPQC_ML_DSA_VERIFY_WORKSPACE(k, l) (1559 + 1024 * ((l) + 1 + XPQC_ML_DSA_VERIFY_ROWS(l)))
#define XPQC_ML_DSA_KEYGEN_WORKSPACE(k, l) (1375 + 1024 * ((l) + 4))
#define XPQC_ML_DSA_SIGN_MIN_WORKSPACE(k, l) (1663 + 1024 * ((k) + 3))
#define XPQC_ML_DSA_SIGN_WORKSPACE(k, l) \
  (XPQC_ML_DSA_SIGN_MIN_WORKSPACE(k, l) + 1024 * ((k) * (l) + (l) - 1 + ((k) + (l) + 1) / 2))

extern const xpqc_signer xpqc_ml_dsa_44;
extern const xpqc_verifier xpqc_ml_dsa_44_verifier;
#define XPQC_ML_DSA_44_PUBLIC_KEY_BYTES 1312
#define XPQC_ML_DSA_44_SECRET_KEY_BYTES 2560
#define XPQC_ML_DSA_44_SIGNATURE_BYTES 2420
#define XPQC_ML_DSA_44_VERIFY_WORKSPACE_BYTES XPQC_ML_DSA_VERIFY_WORKSPACE(4, 4)
#define XPQC_ML_DSA_44_KEYGEN_WORKSPACE_BYTES XPQC_ML_DSA_KEYGEN_WORKSPACE(4, 4)
#define XPQC_ML_DSA_44_SIGN_MIN_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_MIN_WORKSPACE(4, 4)
#define XPQC_ML_DSA_44_SIGN_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_WORKSPACE(4, 4)
#define XPQC_ML_DSA_44_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_WORKSPACE(4, 4)

extern const xpqc_signer xpqc_ml_dsa_65;
extern const xpqc_verifier xpqc_ml_dsa_65_verifier;
#define XPQC_ML_DSA_65_PUBLIC_KEY_BYTES 1952
#define XPQC_ML_DSA_65_SECRET_KEY_BYTES 4032
#define XPQC_ML_DSA_65_SIGNATURE_BYTES 3309
#define XPQC_ML_DSA_65_VERIFY_WORKSPACE_BYTES XPQC_ML_DSA_VERIFY_WORKSPACE(6, 5)
#define XPQC_ML_DSA_65_KEYGEN_WORKSPACE_BYTES XPQC_ML_DSA_KEYGEN_WORKSPACE(6, 5)
#define XPQC_ML_DSA_65_SIGN_MIN_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_MIN_WORKSPACE(6, 5)
#define XPQC_ML_DSA_65_SIGN_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_WORKSPACE(6, 5)
#define XPQC_ML_DSA_65_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_WORKSPACE(6, 5)

extern const xpqc_signer xpqc_ml_dsa_87;
extern const xpqc_verifier xpqc_ml_dsa_87_verifier;
#define XPQC_ML_DSA_87_PUBLIC_KEY_BYTES 2592
#define XPQC_ML_DSA_87_SECRET_KEY_BYTES 4896
#define XPQC_ML_DSA_87_SIGNATURE_BYTES 4627
#define XPQC_ML_DSA_87_VERIFY_WORKSPACE_BYTES XPQC_ML_DSA_VERIFY_WORKSPACE(8, 7)
#define XPQC_ML_DSA_87_KEYGEN_WORKSPACE_BYTES XPQC_ML_DSA_KEYGEN_WORKSPACE(8, 7)
#define XPQC_ML_DSA_87_SIGN_MIN_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_MIN_WORKSPACE(8, 7)
#define XPQC_ML_DSA_87_SIGN_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_WORKSPACE(8, 7)
#define XPQC_ML_DSA_87_WORKSPACE_BYTES XPQC_ML_DSA_SIGN_WORKSPACE(8, 7)

XPQC_END_DECLARATIONS

#endif
