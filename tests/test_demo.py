"""`xpqc demo`."""

import re
from dataclasses import replace

import pytest

from xpqc import demo, openssl
from xpqc.errors import CheckFailed


def test_the_demo_shows_the_cycles_of_each_platform(xpqc):
    done = xpqc("demo")
    assert done.status == 0, done.stderr
    assert re.search(r"ML-KEM-768: the chip and OpenSSL \S+ agree", done.stdout)
    assert re.search(r"rv32 +rv32-lite +rv32-full +rv32-max", done.stdout)
    rows = re.findall(r"^ML-\S+ (\w+) +([\d, ]+)$", done.stdout, re.MULTILINE)
    assert [operation for operation, _ in rows] == ["keygen", "encaps", "decaps", "verify"]
    for _, row in rows:
        cycles = [int(cell.replace(",", "")) for cell in row.split()]
        assert len(cycles) == 4
        assert min(cycles) > 1000


def test_each_disagreement_with_openssl_fails(device, monkeypatch):
    peer = demo.Peer.generate()
    assert all(demo.converse(device("native"), peer).values())

    with pytest.raises(CheckFailed, match="signature is refused"):
        demo.converse(device("native"), replace(peer, signature=peer.signature[::-1]))

    mismatched = peer.kem_keys[0], openssl.keygen(demo.KEM)[1]
    with pytest.raises(CheckFailed, match="OpenSSL derives another secret"):
        demo.converse(device("native"), replace(peer, kem_keys=mismatched))

    monkeypatch.setattr(openssl, "encaps", lambda key: (bytes(1088), bytes(32)))
    with pytest.raises(CheckFailed, match="does not give OpenSSL's secret"):
        demo.converse(device("native"), peer)
