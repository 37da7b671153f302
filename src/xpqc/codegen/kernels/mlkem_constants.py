"""The constants of ML-KEM's kernels, and the headers that give them to C."""

from collections.abc import Iterator, Mapping

from xpqc.codegen import Text
from xpqc.codegen.c_array import c_array
from xpqc.codegen.rings import ML_KEM, gamma

Q = ML_KEM.q
# What base multiplication divides by: on the coprocessor and on vectors, and on scalars.
MONTGOMERY_R = 1 << 16
PLANTARD_R = -(1 << 32)


def _factor(value: int) -> int:
    return ML_KEM.plantard_factor(value, 32)


def _gammas(element: str, r: int) -> str:
    comment = "// gamma·R mod q, for the modulus X² - gamma of each pair of coefficients.\n"
    values = (gamma(pair) * r % Q for pair in range(128))
    return comment + c_array(f"static const {element} gammas_times_r", values)


def _header(backend: str, constants: Mapping[str, object], *tables: str) -> Text:
    guard = f"XPQC_{backend.upper()}_MLKEM_CONSTANTS_H"
    defines = "".join(f"#define MLKEM_{name} {value}\n" for name, value in constants.items())
    parts = [f"#ifndef {guard}\n#define {guard}\n", "#include <stdint.h>\n", defines, *tables]
    path = f"lib/kernels/{backend}/generated/mlkem_constants.h"
    return Text(path, "\n".join([*parts, "#endif\n"]))


def generate() -> Iterator[Text]:
    words = {
        "Q_INVERSE": pow(Q, -1, 1 << 32),
        "ONE_FACTOR": _factor(1),
        "R_FACTOR": _factor(PLANTARD_R),
        "R_OVER_128_FACTOR": _factor(PLANTARD_R * ML_KEM.inverse(128)),
    }
    zetas = (_factor(ML_KEM.zetas(i)) for i in range(128))
    yield _header(
        "portable",
        {name: f"{word}U" for name, word in words.items()},
        c_array("static const uint32_t zeta_factors", zetas, hex_bits=32),
        _gammas("uint16_t", PLANTARD_R),
    )
    yield _header(
        "vector", {"MINUS_Q_INVERSE": pow(-Q, -1, MONTGOMERY_R)}, _gammas("int16_t", MONTGOMERY_R)
    )
