"""Keys, ciphertexts and signatures cross between the library and OpenSSL, in both directions."""

import hashlib
import random
from functools import cache

import pytest
from helpers import slow

from xpqc import openssl
from xpqc.device import SignInput, Status
from xpqc.keyfiles import PublicKey, SecretKey
from xpqc.openssl_process import OpenSslRefused
from xpqc.schemes import HASHES, SCHEMES, find_scheme

MESSAGE = b"a message of no special length"
CONTEXT = b"a context"
WITH_CONTEXT = {"hexcontext-string": CONTEXT.hex()}

KEMS = [scheme for scheme in SCHEMES if scheme.family == "mlkem"]
SIGNERS = [slow(s) if s.name.endswith("s") else s for s in SCHEMES if s.kind == "sign"]


@cache
def openssl_keys(scheme):
    return openssl.keygen(scheme)


def our_keys(device, scheme):
    scheme = find_scheme(scheme)
    seed = random.Random(scheme.name).randbytes(device.sizes(scheme).keygen_seed)
    public_key, secret_key = device.keygen(scheme, seed)
    return PublicKey(scheme, public_key), SecretKey(scheme, secret_key)


@pytest.mark.parametrize("scheme", KEMS, ids=str)
@pytest.mark.parametrize("maker", ["xpqc", "openssl"])
def test_key_exchange(device, scheme, maker):
    ours = device("native")
    public, secret = our_keys(ours, scheme) if maker == "xpqc" else openssl_keys(scheme)

    ciphertext, shared = openssl.encaps(public)
    assert ours.decaps(scheme, ciphertext, secret.key).output == shared

    ciphertext, shared = ours.encaps(scheme, public.key)
    assert openssl.decaps(secret, ciphertext) == shared

    forged = ciphertext[:-1] + bytes([ciphertext[-1] ^ 1])
    rejection = ours.decaps(scheme, forged, secret.key).output
    assert rejection == openssl.decaps(secret, forged) != shared


@pytest.mark.parametrize("scheme", SIGNERS, ids=str)
def test_signatures(device, scheme):
    """Each side signs with a key that the other has made."""
    ours = device("native")
    public, secret = our_keys(ours, scheme)
    signature = openssl.sign(secret, MESSAGE, WITH_CONTEXT)
    assert ours.verify(scheme, public.key, MESSAGE, signature, CONTEXT).ok
    assert ours.verify(scheme, public.key, MESSAGE, signature).status == Status.BAD_SIGNATURE

    public, secret = openssl_keys(scheme)
    signature = ours.sign(scheme, secret.key, MESSAGE, context=CONTEXT).output
    openssl.verify(public, MESSAGE, signature, WITH_CONTEXT)
    with pytest.raises(OpenSslRefused, match="Verification Failure"):
        openssl.verify(public, MESSAGE, signature)


@pytest.mark.parametrize("scheme", ["ML-KEM-768", "ML-DSA-65"])
def test_a_seed_gives_the_same_keys(device, scheme):
    public, secret = openssl_keys(find_scheme(scheme))
    assert tuple(device("native").keygen(scheme, secret.seed)) == (public.key, secret.key)


def formatted_by_openssl(function, folder):
    """M' of a pre-hash signature. OpenSSL has no such mode, but it gives the identifier and the
    digest, and signs M' as it is."""
    name = function.name.replace("SHA2-", "SHA").replace("/", "-")
    identifier, message = folder / "identifier", folder / "message"
    openssl.run("asn1parse", "-genstr", f"OID:{name}", "-out", identifier)
    message.write_bytes(MESSAGE)
    length = {"SHAKE128": ["-xoflen", "32"], "SHAKE256": ["-xoflen", "64"]}.get(name, [])
    digest = openssl.run("dgst", f"-{name}", *length, "-binary", message)
    return bytes([1, len(CONTEXT)]) + CONTEXT + identifier.read_bytes() + digest, digest


@pytest.mark.parametrize(
    ("scheme", "function"),
    [*(("ML-DSA-44", function) for function in HASHES), ("SLH-DSA-SHA2-128f", "SHA2-256")],
    ids=str,
)
def test_prehash_byte_order(device, tmp_path, scheme, function):
    ours = device("native")
    public, secret = openssl_keys(find_scheme(scheme))
    formatted, digest = formatted_by_openssl(find_scheme(function), tmp_path)
    theirs = openssl.sign(secret, formatted, {"message-encoding": "0", "deterministic": "1"})

    mode = {"context": CONTEXT, "prehash": function}
    assert ours.sign(scheme, secret.key, MESSAGE, deterministic=True, **mode).output == theirs
    assert ours.verify(scheme, public.key, digest, theirs, input=SignInput.DIGEST, **mode).ok
    assert not ours.verify(scheme, public.key, digest[::-1], theirs, input=SignInput.DIGEST, **mode)


def test_external_mu(device):
    public, secret = openssl_keys(scheme := find_scheme("ML-DSA-65"))
    tr = hashlib.shake_256(public.key).digest(64)
    mu = hashlib.shake_256(tr + b"\0\0" + MESSAGE).digest(64)
    ours = device("native")
    assert ours.verify(scheme, public.key, MESSAGE, openssl.sign(secret, mu, {"mu": "1"})).ok
    openssl.verify(public, MESSAGE, ours.sign(scheme, secret.key, mu, input=SignInput.MU).output)
