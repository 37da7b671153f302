"""Small test files in every format that `xpqc vectors` reads, made by independent oracles."""

import hashlib
import json
import random
from dataclasses import dataclass
from functools import cache

import slhdsa
from dilithium_py.ml_dsa import HASH_ML_DSA_44_WITH_SHA512, ML_DSA_44
from helpers import flipped
from kyber_py.ml_kem import ML_KEM_512
from slhdsa.lowlevel.addresses import Address
from slhdsa.lowlevel.xmss import XMSS

from xpqc.vectors.kat import NistDrbg


@dataclass(frozen=True)
class Sample:
    files: dict[str, str]
    cases: int
    answer: bytes  # An expected value of one case,
    label: str  # and that case.
    scheme: str | None = None

    def write(self, folder, edit=lambda text: text):
        """Returns the path to give to the command."""
        for name, text in self.files.items():
            (folder / name).write_text(edit(text), encoding="utf-8", newline="")
        return folder if len(self.files) > 1 else folder / next(iter(self.files))


def _bytes(name, length):
    return random.Random(name).randbytes(length)


def document(header, *groups):
    """JSON text, with the tests numbered from 1 and bytes in hexadecimal."""
    numbers = iter(range(1, 1000))
    groups = [
        {**fields, "tests": [{"tcId": next(numbers), **test} for test in tests]}
        for fields, *tests in groups
    ]
    return json.dumps({**header, "testGroups": groups}, default=bytes.hex, indent=1)


def _assignments(**fields):
    return "".join(f"{name} = {value.hex()}\n" for name, value in fields.items())


KEM = {"parameterSet": "ML-KEM-512"}
KEM_SEED, M = _bytes("kem", 64), _bytes("m", 32)
EK, DK = ML_KEM_512.key_derive(KEM_SEED)
K, C = ML_KEM_512._encaps_internal(EK, M)
REJECTION = ML_KEM_512.decaps(DK, flipped(C, -1))
BAD_EK = b"\x01\x0d" + EK[2:]  # Its first coefficient is q.
BAD_DK = flipped(DK, -33)  # In H(ek).

DSA = {"parameterSet": "ML-DSA-44"}
DSA_SEED, RND, MESSAGE, CONTEXT = _bytes("dsa", 32), _bytes("rnd", 32), b"message", b"context"
PK, SK = ML_DSA_44.key_derive(DSA_SEED)
MU = ML_DSA_44.prehash_external_mu(PK, MESSAGE, CONTEXT)
FORMATTED = bytes([0, len(CONTEXT)]) + CONTEXT + MESSAGE
SIGNATURE = ML_DSA_44.sign(SK, MESSAGE, CONTEXT, deterministic=True)
HEDGED = ML_DSA_44._sign_internal(SK, FORMATTED, RND)
EXTERNAL = {"signatureInterface": "external", "preHash": "pure"}
INTERNAL = {"signatureInterface": "internal"}


def _acvp(algorithm, mode, *groups):
    return {"internalProjection.json": document({"algorithm": algorithm, "mode": mode}, *groups)}


def acvp_kem_keygen():
    test = {"d": KEM_SEED[:32], "z": KEM_SEED[32:], "ek": EK, "dk": DK}
    return Sample(_acvp("ML-KEM", "keyGen", (KEM, test)), 1, DK, "tcId 1")


def acvp_kem_exchange():
    files = _acvp(
        "ML-KEM",
        "encapDecap",
        ({**KEM, "function": "encapsulation"}, {"ek": EK, "m": M, "c": C, "k": K}),
        ({**KEM, "function": "decapsulation", "dk": DK}, {"c": flipped(C, -1), "k": REJECTION}),
        (
            {**KEM, "function": "encapsulationKeyCheck"},
            {"ek": EK, "testPassed": True},
            {"ek": BAD_EK, "testPassed": False},
        ),
        (
            {**KEM, "function": "decapsulationKeyCheck"},
            {"dk": DK, "testPassed": True},
            {"dk": BAD_DK, "testPassed": False},
        ),
    )
    return Sample(files, 6, REJECTION, "tcId 2")


def acvp_dsa_keygen():
    test = {"seed": DSA_SEED, "pk": PK, "sk": SK}
    return Sample(_acvp("ML-DSA", "keyGen", (DSA, test)), 1, PK, "tcId 1")


def acvp_dsa_sign():
    prehashed = HASH_ML_DSA_44_WITH_SHA512.sign(SK, MESSAGE, CONTEXT, deterministic=True)
    fixed = {**DSA, "deterministic": True}
    plain = {"sk": SK, "message": MESSAGE, "context": CONTEXT}
    prompt = document(
        {"algorithm": "ML-DSA", "mode": "sigGen"},
        ({**fixed, **EXTERNAL}, plain),
        ({**fixed, **EXTERNAL, "deterministic": False}, {**plain, "rnd": RND}),
        ({**fixed, **EXTERNAL, "preHash": "preHash"}, {**plain, "hashAlg": "SHA2-512"}),
        ({**fixed, **INTERNAL, "externalMu": False}, {"sk": SK, "message": FORMATTED}),
        ({**fixed, **INTERNAL, "externalMu": True}, {"seed": DSA_SEED, "mu": MU}),
    )
    answers = (SIGNATURE, HEDGED, prehashed, SIGNATURE, SIGNATURE)
    results = document({}, *(({}, {"signature": answer}) for answer in answers))
    return Sample({"prompt.json": prompt, "expectedResults.json": results}, 5, HEDGED, "tcId 2")


def acvp_dsa_verify():
    test = {"pk": PK, "message": MESSAGE, "context": CONTEXT, "hashAlg": "none"}
    valid = {**test, "signature": HEDGED, "testPassed": True}
    forged = {**test, "signature": flipped(SIGNATURE, 0), "testPassed": False}
    files = _acvp("ML-DSA", "sigVer", ({**DSA, **EXTERNAL}, forged, valid))
    return Sample(files, 2, HEDGED, "tcId 2")


def acvp_slhdsa_sign():
    seed = _bytes("slh", 48)
    parameters = slhdsa.shake_128f
    top_layer = Address(parameters.d - 1, 0)
    root = XMSS(parameters).node(seed[:16], 0, parameters.h_m, seed[32:], top_layer)
    secret_key = slhdsa.SecretKey.from_digest(seed + root, parameters)
    signature = secret_key.sign_pure(MESSAGE, False, CONTEXT)
    group = {"parameterSet": "SLH-DSA-SHAKE-128f", "deterministic": True, **EXTERNAL}
    test = {"sk": seed + root, "message": MESSAGE, "context": CONTEXT, "signature": signature}
    return Sample(_acvp("SLH-DSA", "sigGen", (group, test)), 1, signature, "tcId 1")


def acvp_sha3():
    empty = {"msg": b"\0", "len": 0, "md": hashlib.sha3_256().digest()}
    test = {"msg": M, "len": 256, "md": hashlib.sha3_256(M).digest()}
    files = _acvp("SHA3-256", None, ({"testType": "AFT"}, empty, test))
    return Sample(files, 2, test["md"], "tcId 2")


def acvp_shake():
    test = {"msg": M, "len": 256, "outLen": 1600, "md": hashlib.shake_128(M).digest(200)}
    return Sample(_acvp("SHAKE-128", None, ({"testType": "VOT"}, test)), 1, test["md"], "tcId 1")


def _valid(**fields):
    return {**fields, "result": "valid"}


def _invalid(**fields):
    return {**fields, "result": "invalid"}


def wycheproof_kem():
    text = document(
        {"algorithm": "ML-KEM"},
        ({**KEM, "type": "MLKEMKeyGen"}, _valid(seed=KEM_SEED, ek=EK, dk=DK)),
        (
            {**KEM, "type": "MLKEMEncapsTest"},
            _valid(ek=EK, m=M, c=C, K=K),
            *(_invalid(ek=ek, m=M, c=b"", K=b"") for ek in (BAD_EK, EK[:-1], b"")),
        ),
        (
            {**KEM, "type": "MLKEMTest"},
            _valid(seed=KEM_SEED, ek=EK, c=flipped(C, -1), K=REJECTION),
            _invalid(seed=b"", c=C, K=b""),
            _invalid(seed=KEM_SEED, c=C + b"\0", K=b""),
        ),
        (
            {**KEM, "type": "MLKEMDecapsValidationTest"},
            _valid(dk=DK, c=C, K=K),
            _invalid(dk=BAD_DK, c=C),
        ),
    )
    return Sample({"mlkem_test.json": text}, 10, REJECTION, "tcId 6")


def wycheproof_dsa():
    signed = {"msg": MESSAGE, "ctx": CONTEXT}
    text = document(
        {"algorithm": "ML-DSA-44"},
        (
            {"type": "MlDsaSign", "privateSeed": DSA_SEED, "publicKey": PK},
            _valid(**signed, rnd=RND, sig=HEDGED),
            _valid(mu=MU, sig=SIGNATURE),
            _invalid(msg=MESSAGE, ctx=bytes(256), sig=b""),
        ),
        ({"type": "MlDsaSign", "privateKey": SK[:-1], "publicKey": None}, _invalid(**signed)),
        (
            {"type": "MlDsaVerify", "publicKey": PK},
            _valid(**signed, sig=SIGNATURE),
            _invalid(**signed, sig=SIGNATURE[:-1]),
        ),
    )
    return Sample({"mldsa_test.json": text}, 6, HEDGED, "tcId 1")


def cctv_modulus():
    """Its only expected value is the verdict, so its answer is a key that one byte mends."""
    keys = b"\xff\xff" + EK[2:], BAD_EK
    return Sample({"keys.txt": "".join(f"{key.hex()}\n" for key in keys)}, 2, BAD_EK, "line 2")


def cctv_exchange():
    text = _assignments(d=bytes(32), z=bytes(32), ek=EK, dk=DK, m=M, K=K, c=C)
    return Sample({"ML-KEM-512.txt": text}, 1, K, "line 1")


def cctv_intermediate():
    text = _assignments(d=bytes(32), r=M, ek=EK, dk=DK, m=M, K=K) + "A[0, 0] = {1, 2} = 012000\n"
    text += _assignments(r=M, c=C, KBar=M)
    return Sample({"ML-KEM-512.txt": text}, 1, K, "line 1")


def nist_rsp():
    text = "# ML-KEM-512\n\n"
    seeds = NistDrbg(bytes(range(48)))
    for count in range(3):
        generator = NistDrbg(seed := seeds.draw(48))
        pk, sk = ML_KEM_512.key_derive(generator.draw(64))
        ss, ct = ML_KEM_512._encaps_internal(pk, generator.draw(32))
        text += f"count = {count}\n{_assignments(seed=seed, pk=pk, sk=sk, ct=ct, ss=ss)}\n"
    return Sample({"kat.rsp": text}, 3, ss, "count 2", "ML-KEM-512")


SAMPLES = {
    make.__name__: cache(make)
    for make in (
        acvp_kem_keygen,
        acvp_kem_exchange,
        acvp_dsa_keygen,
        acvp_dsa_sign,
        acvp_dsa_verify,
        acvp_slhdsa_sign,
        acvp_sha3,
        acvp_shake,
        wycheproof_kem,
        wycheproof_dsa,
        cctv_modulus,
        cctv_exchange,
        cctv_intermediate,
        nist_rsp,
    )
}
