"""The constants of ML-DSA's portable transforms."""

import textwrap
from collections.abc import Iterator

from xpqc.codegen import Text
from xpqc.codegen.rings import COEFFICIENTS, ML_DSA

R = 1 << 32


def centred(value: int) -> int:
    return (value + ML_DSA.q // 2) % ML_DSA.q - ML_DSA.q // 2


def generate() -> Iterator[Text]:
    zetas = ", ".join(str(centred(ML_DSA.zetas(i) * R)) for i in range(COEFFICIENTS))
    lines = [
        "#ifndef XPQC_PORTABLE_MLDSA_ZETAS_H",
        "#define XPQC_PORTABLE_MLDSA_ZETAS_H",
        "#include <stdint.h>",
        "// R^2 / 256, and the zetas of FIPS 204 times R.",
        f"enum {{ INVERSE_NTT_SCALE = {centred(R * R * ML_DSA.inverse(COEFFICIENTS))} }};",
        "static const int32_t zetas[256] = {",
        *textwrap.wrap(zetas, 100, initial_indent="    ", subsequent_indent="    "),
        "};",
        "#endif",
    ]
    yield Text("lib/kernels/portable/generated/mldsa_zetas.h", "\n".join(lines) + "\n")
