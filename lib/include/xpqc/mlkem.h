// ML-KEM (FIPS 203), for the calls of <xpqc/kem.h>.
//
// The public key is the standard's ek and the secret key its dk. The seed of key generation is
// d || z, and that of encapsulation is m. Encapsulation makes the modulus check of section 7.2, and
// decapsulation the hash check of section 7.3: a key that fails, or is blank, gives XPQC_BAD_KEY.
#ifndef XPQC_MLKEM_H
#define XPQC_MLKEM_H

#include <xpqc/kem.h>

XPQC_BEGIN_DECLARATIONS

#define XPQC_ML_KEM_KEYGEN_SEED_BYTES 64
#define XPQC_ML_KEM_ENCAPS_SEED_BYTES 32

// Security category 1.
extern const xpqc_kem xpqc_ml_kem_512;
#define XPQC_ML_KEM_512_PUBLIC_KEY_BYTES 800
#define XPQC_ML_KEM_512_SECRET_KEY_BYTES 1632
#define XPQC_ML_KEM_512_CIPHERTEXT_BYTES 768
#define XPQC_ML_KEM_512_SHARED_SECRET_BYTES 32
#define XPQC_ML_KEM_512_WORKSPACE_BYTES 4832

// Security category 3: the standard's default.
extern const xpqc_kem xpqc_ml_kem_768;
#define XPQC_ML_KEM_768_PUBLIC_KEY_BYTES 1184
#define XPQC_ML_KEM_768_SECRET_KEY_BYTES 2400
#define XPQC_ML_KEM_768_CIPHERTEXT_BYTES 1088
#define XPQC_ML_KEM_768_SHARED_SECRET_BYTES 32
#define XPQC_ML_KEM_768_WORKSPACE_BYTES 5856

// Security category 5.
extern const xpqc_kem xpqc_ml_kem_1024;
#define XPQC_ML_KEM_1024_PUBLIC_KEY_BYTES 1568
#define XPQC_ML_KEM_1024_SECRET_KEY_BYTES 3168
#define XPQC_ML_KEM_1024_CIPHERTEXT_BYTES 1568
#define XPQC_ML_KEM_1024_SHARED_SECRET_BYTES 32
#define XPQC_ML_KEM_1024_WORKSPACE_BYTES 6880

XPQC_END_DECLARATIONS

#endif
