"""The constants of HQC's Reed-Solomon codes."""

from collections.abc import Iterator

from xpqc.codegen import Text
from xpqc.codegen.c_array import c_array

MODULUS = 0x11D
ORDER = 255
CORRECTED_ERRORS = {1: 15, 3: 16, 5: 29}


def _powers_of_alpha() -> list[int]:
    powers = [1]
    while len(powers) < ORDER:
        powers.append(powers[-1] << 1 ^ (powers[-1] >> 7) * MODULUS)
    return powers


def _generator(delta: int) -> list[int]:
    """The product of x - alpha^i for i from 1 to 2 delta, constant term first."""
    powers = _powers_of_alpha()
    product = [1]
    for i in range(1, 2 * delta + 1):
        scaled = [c and powers[(powers.index(c) + i) % ORDER] for c in product]
        product = [a ^ b for a, b in zip([*scaled, 0], [0, *product], strict=True)]
    return product


def generate() -> Iterator[Text]:
    lines = [
        "#ifndef XPQC_HQC_CONSTANTS_H",
        "#define XPQC_HQC_CONSTANTS_H",
        "#include <stdint.h>",
        c_array("static const uint8_t hqc_powers_of_alpha", _powers_of_alpha() * 2),
        *(
            c_array(f"static const uint8_t hqc_{n}_generator", _generator(d)[:-1])
            for n, d in CORRECTED_ERRORS.items()
        ),
        "#endif",
    ]
    yield Text("lib/src/hqc/generated/constants.h", "\n".join(lines) + "\n")
