"""NIST's ACVP files for FIPS 180, 202, 203, 204 and 205."""

from collections.abc import Callable

from xpqc.device import SignInput
from xpqc.schemes import HASHES, Scheme
from xpqc.vectors import steps
from xpqc.vectors.cases import Case, Step, Suite, skip_unsupported
from xpqc.vectors.files import Record
from xpqc.vectors.steps import KeySeed, Message, Verdict

_SCHEME_FAMILIES = ("ML-KEM", "ML-DSA", "SLH-DSA")
_HASHES = {scheme.name.replace("SHAKE", "SHAKE-"): scheme for scheme in HASHES}
# By a test's `function`, or else its `mode`, in lower case.
_OPERATIONS = {
    "keygen": ("keygen",),
    "siggen": ("sign",),
    "sigver": ("verify",),
    "encapsulation": ("encaps",),
    "encapsulationkeycheck": ("encaps",),
    "decapsulation": ("decaps",),
    "decapsulationkeycheck": ("decaps",),
}


def _keygen(test: Record, scheme: Scheme) -> list[Step]:
    seed, pair = {
        "mlkem": (("d", "z"), ("ek", "dk")),
        "mldsa": (("seed",), ("pk", "sk")),
        "slhdsa": (("skSeed", "skPrf", "pkSeed"), ("pk", "sk")),
    }[scheme.family]
    return [steps.keygen(test.hex(*seed), test.outputs(*pair))]


def _secret_key(test: Record, name: str, *seed: str) -> bytes | KeySeed:
    return KeySeed(test.hex(*seed)) if seed[0] in test and name not in test else test.hex(name)


def _encap_decap(test: Record, _: Scheme) -> list[Step]:
    functions = ("encapsulation", "decapsulation", "encapsulationKeyCheck", "decapsulationKeyCheck")
    match test.choice("function", *functions):
        case "encapsulation":
            return [steps.encaps(test.hex("ek"), test.hex("m"), test.outputs("c", "k"))]
        case "decapsulation":
            key = _secret_key(test, "dk", "d", "z")
            return [steps.decaps(key, test.hex("c"), test.outputs("k"))]
        case "encapsulationKeyCheck":
            return [steps.encaps(test.hex("ek"), None, Verdict.of(test.flag("testPassed")))]
        case _:
            return [steps.decaps(test.hex("dk"), None, Verdict.of(test.flag("testPassed")))]


def _message(test: Record) -> Message:
    # The first files for the final standards knew only the internal interface, and do not name it.
    if test.choice("signatureInterface", "external", "internal", default="internal") == "internal":
        if "externalMu" in test and test.flag("externalMu"):
            return Message(test.hex("mu"), SignInput.MU)
        return Message(test.hex("message"), SignInput.FORMATTED)
    prehash = None
    if test.choice("preHash", "pure", "preHash") == "preHash":
        prehash = _HASHES[test.choice("hashAlg", *_HASHES)].name
    context = test.optional_hex("context") or b""
    return Message(test.hex("message"), context=context, prehash=prehash)


def _sig_gen(test: Record, scheme: Scheme) -> list[Step]:
    randomness = "rnd" if scheme.family == "mldsa" else "additionalRandomness"
    seed = None if test.flag("deterministic") else test.hex(randomness)
    key = _secret_key(test, "sk", "seed")
    message = _message(test)
    sign = steps.sign(key, message, seed, test.outputs("signature"))
    if scheme.family != "slhdsa":
        return [sign]
    # The secret key ends with the public key, so the case is one for verification too.
    public_key = (secret_key := test.hex("sk"))[len(secret_key) // 2 :]
    return [sign, steps.verify(public_key, message, test.hex("signature"), Verdict.ACCEPT)]


def _sig_ver(test: Record, _: Scheme) -> list[Step]:
    verdict = Verdict.of(test.flag("testPassed"))
    return [steps.verify(test.hex("pk"), _message(test), test.hex("signature"), verdict)]


_MODES: dict[str, dict[str, Callable[[Record, Scheme], list[Step]]]] = {
    "kem": {"keyGen": _keygen, "encapDecap": _encap_decap},
    "sign": {"keyGen": _keygen, "sigGen": _sig_gen, "sigVer": _sig_ver},
}


def _hash_case(test: Record, scheme: Scheme) -> Case:
    kind = test.choice("testType", "AFT", "VOT", "MCT", "LDT")
    if kind in ("MCT", "LDT"):
        reason = "Monte Carlo and large-data tests are not run"
        return Case(test.label, scheme, (), reason, scheme.operations)
    message_bits = test.number("len")
    output_bits = test.number("outLen") if scheme.name.startswith("SHAKE") else 0
    if message_bits % 8 or output_bits % 8:
        reason = "the library hashes whole bytes, not bits"
        return Case(test.label, scheme, (), reason, scheme.operations)
    message = test.hex("msg")
    if 8 * len(message) < message_bits:
        raise test.error("the field 'msg' is shorter than 'len' says")
    if output_bits not in (0, 8 * len(test.hex("md"))):
        raise test.error("the field 'md' is not as long as 'outLen' says")
    step = steps.digest(message[: message_bits // 8], output_bits // 8 or None, test.outputs("md"))
    return Case(test.label, scheme, (step,))


def _get_operations(test: Record) -> tuple[str, ...]:
    name = test.fields.get("function", test.fields.get("mode"))
    return _OPERATIONS.get(str(name).lower(), ())


def _case(test: Record) -> Case:
    algorithm = test.text("algorithm").upper()
    if algorithm in _HASHES:
        return _hash_case(test, _HASHES[algorithm])
    if algorithm not in _SCHEME_FAMILIES:
        return skip_unsupported(test.label, algorithm, _get_operations(test))
    if (scheme := test.find_scheme("parameterSet", algorithm)) is None:
        return skip_unsupported(test.label, test.text("parameterSet"), _get_operations(test))
    modes = _MODES[scheme.kind]
    return Case(test.label, scheme, tuple(modes[test.choice("mode", *modes)](test, scheme)))


def read(projection: Record) -> Suite:
    """Reads an `internalProjection`, which has inputs and answers together."""
    return Suite(projection.path, tuple(map(_case, projection.tests())))


def read_pair(prompt: Record, results: Record) -> Suite:
    """Reads a `prompt` and its `expectedResults`."""
    answers: dict[str, Record] = {}
    for answer in results.tests():
        if answers.setdefault(answer.label, answer) is not answer:
            raise results.error(f"two answers for {answer.label}")
    cases = []
    for test in prompt.tests():
        if test.label not in answers:
            raise results.error(f"no answer for {test.label}")
        fields = answers.pop(test.label).fields | test.fields
        cases.append(_case(Record(prompt.path.parent, test.label, fields)))
    cases += [Case(label, None, skip_reason="an answer has no prompt") for label in answers]
    return Suite(prompt.path.parent, tuple(cases))
