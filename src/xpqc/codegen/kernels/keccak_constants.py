"""The constants of the portable Keccak permutation."""

from collections.abc import Iterator

from xpqc.codegen import Text
from xpqc.codegen.c_array import c_array
from xpqc.codegen.keccak_round import FIVE, rho_offsets, round_constants


def generate() -> Iterator[Text]:
    parts = [
        "#include <stdint.h>\n",
        c_array("static const uint64_t round_constants", round_constants(), hex_bits=64),
        c_array(
            "static const uint8_t rho_offsets", (rho_offsets()[x, y] for y in FIVE for x in FIVE)
        ),
    ]
    yield Text("lib/kernels/portable/generated/keccak_constants.h", "\n".join(parts))
