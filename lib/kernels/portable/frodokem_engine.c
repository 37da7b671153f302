// Without a FrodoKEM processor, the SHAKE sets run in software.
#include "frodokem/frodokem.h"

const struct xpqc_kem_operations xpqc_frodokem_shake_operations = {
    xpqc_frodokem_keygen, xpqc_frodokem_encaps, xpqc_frodokem_decaps};
