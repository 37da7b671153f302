"""Project Wycheproof's files for ML-KEM and ML-DSA."""

from collections.abc import Callable

from xpqc.device import SignInput
from xpqc.vectors import steps
from xpqc.vectors.cases import Case, Step, Suite, skip_unsupported
from xpqc.vectors.files import Record
from xpqc.vectors.steps import Expected, KeySeed, Message, Verdict


def _is_valid(test: Record) -> bool:
    return test.choice("result", "valid", "invalid") == "valid"


def _expected(test: Record, *names: str) -> Expected:
    return test.outputs(*names) if _is_valid(test) else Verdict.REFUSE


def _message(test: Record) -> Message:
    if "msg" not in test:
        return Message(test.hex("mu"), SignInput.MU)
    return Message(test.hex("msg"), context=test.optional_hex("ctx") or b"")


def _keygen(test: Record) -> Step:
    return steps.keygen(test.hex("seed"), _expected(test, "ek", "dk"))


def _encaps(test: Record) -> Step:
    return steps.encaps(test.hex("ek"), test.hex("m"), _expected(test, "c", "K"))


def _decaps_from_seed(test: Record) -> Step:
    key = KeySeed(test.hex("seed"), test.optional_hex("ek"))
    return steps.decaps(key, test.hex("c"), _expected(test, "K"))


def _decaps(test: Record) -> Step:
    expected = _expected(test, "K") if "K" in test else Verdict.of(_is_valid(test))
    return steps.decaps(test.hex("dk"), test.hex("c"), expected)


def _sign(test: Record) -> Step:
    key: bytes | KeySeed
    if "privateSeed" in test:
        key = KeySeed(test.hex("privateSeed"), test.optional_hex("publicKey"))
    else:
        key = test.hex("privateKey")
    return steps.sign(key, _message(test), test.optional_hex("rnd"), _expected(test, "sig"))


def _verify(test: Record) -> Step:
    verdict = Verdict.of(_is_valid(test))
    return steps.verify(test.hex("publicKey"), _message(test), test.hex("sig"), verdict)


# By a group's type: its family, the field that names the parameter set, its operation and step.
_GROUP_TYPES: dict[str, tuple[str, str, str, Callable[[Record], Step]]] = {
    "mlkemkeygen": ("ML-KEM", "parameterSet", "keygen", _keygen),
    "mlkemencapstest": ("ML-KEM", "parameterSet", "encaps", _encaps),
    "mlkemtest": ("ML-KEM", "parameterSet", "decaps", _decaps_from_seed),
    "mlkemdecapsvalidationtest": ("ML-KEM", "parameterSet", "decaps", _decaps),
    "mldsasign": ("ML-DSA", "algorithm", "sign", _sign),
    "mldsaverify": ("ML-DSA", "algorithm", "verify", _verify),
}


def _case(test: Record) -> Case:
    group_type = test.text("type")
    if group_type.lower() not in _GROUP_TYPES:
        return Case(test.label, None, skip_reason=f"the library has nothing for {group_type!r}")
    family, field, operation, step = _GROUP_TYPES[group_type.lower()]
    if (scheme := test.find_scheme(field, family)) is None:
        return skip_unsupported(test.label, test.text(field), (operation,))
    return Case(test.label, scheme, (step(test),))


def read(document: Record) -> Suite:
    return Suite(document.path, tuple(map(_case, document.tests())))
