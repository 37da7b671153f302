// The functions of mlkem_encode, from the including file's `pack` and `unpack`.
#define PACKER(name, d)                                               \
  void xpqc_mlkem_##name(uint8_t *out, const xpqc_mlkem_poly *poly) { \
    pack(out, poly, d, false, NULL);                                  \
  }

#define UNPACKER(name, d, negated)                                   \
  void xpqc_mlkem_##name(xpqc_mlkem_poly *poly, const uint8_t *in) { \
    unpack(poly, in, d, negated);                                    \
  }

void xpqc_mlkem_encode_sum(uint8_t *out, const xpqc_mlkem_poly *poly,
                           const xpqc_mlkem_poly *product) {
  pack(out, poly, 12, true, product);
}

PACKER(encode, 12)
PACKER(compress1, 1)
PACKER(compress4, 4)
PACKER(compress5, 5)
PACKER(compress10, 10)
PACKER(compress11, 11)

UNPACKER(decode, 12, false)
UNPACKER(decompress10, 10, false)
UNPACKER(decompress11, 11, false)
UNPACKER(decompress_negated4, 4, true)
UNPACKER(decompress_negated5, 5, true)
