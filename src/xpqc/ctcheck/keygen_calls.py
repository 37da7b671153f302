"""The key generation calls of a KEM or a signature scheme."""

from collections.abc import Iterator

from xpqc.ctcheck.checker import MISALIGNED, Check, Checker
from xpqc.ctcheck.rare_inputs import get_rare_keygen_seed
from xpqc.ctcheck.refusals import check_refusals


def check_keygen(checker: Checker) -> Iterator[Check]:
    yield checker.check_operation("keygen", "keygen", random=checker.derive_bytes("key"))
    yield from check_refusals(checker, "keygen")
    seed = checker.derive_bytes("key", checker.sizes.keygen_seed)
    case = "keygen, seeded and misaligned"
    yield checker.check_operation(case, "keygen", seed, misalign=MISALIGNED)
    yield from check_refusals(checker, "keygen")
    if rare_seed := get_rare_keygen_seed(checker.scheme, len(seed)):
        yield checker.check_operation("keygen, rare sampler paths", "keygen", rare_seed)
