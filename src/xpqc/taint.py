"""What the taint tracker, sim/taint, finds in a call."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from xpqc.errors import InputError
from xpqc.image import Image
from xpqc.platforms import Platform

LEFT = "left"

_LEAKS = {
    "branch": "a branch depends on a secret",
    "jump": "the target of a jump depends on a secret",
    "address": "an address depends on a secret",
    "division": "a secret is divided",
    "length": "the vector length depends on a secret",
    "permutation": "the order of a vector permutation depends on a secret",
    "sampler": "a sampler's time depends on a secret",
    "sponge": "a secret steers the sponge unit",
    "device": "a secret is written to a device or a CSR",
}

# The tracker would take their instructions for others, and lose secrets in silence.
_MISREAD_EXTENSIONS = {"zce", "zcmp", "zcmt"}

_SHOWN_SPANS = 6
_CALLERS_OF_THE_LIBRARY = ("server_", "feed_in_chunks", "main")


@dataclass(frozen=True)
class Finding:
    """A leak, or a secret that is left behind."""

    kind: str  # LEFT, or one of the leaks above.
    text: str


@dataclass(frozen=True)
class Taint:
    """A shadow has a bit set for each bit of its buffer that is secret after the call."""

    findings: tuple[Finding, ...]
    output_shadows: tuple[bytes, ...]
    secret_shadows: tuple[bytes, ...]  # Of the Secret inputs, parts of which a call may publish.


def require_trackable(platform: Platform) -> None:
    if misread := ", ".join(sorted(platform.extensions & _MISREAD_EXTENSIONS)):
        raise InputError(f"tracking secrets has no rules for {misread}, which {platform.name} has")


def read_report(report: str, image: Image, function: str) -> Iterator[Finding]:
    """The findings in the tracker's lines about one call."""
    left = []
    for kind, *fields in map(str.split, report.splitlines()):
        if kind == LEFT:
            left += ["the sponge unit"] if fields == ["sponge"] else fields
            continue
        pc, *callers = map(int, fields)
        places = [f"{_LEAKS[kind]} in {image.locate(pc)}"]
        for caller in callers:
            if image.function_at(caller)[0].startswith(_CALLERS_OF_THE_LIBRARY):
                break
            places.append(f"called from {image.locate(caller)}")
        yield Finding(kind, "\n  ".join(places))
    if left:
        yield Finding(LEFT, f"{function} leaves a secret in {', '.join(left)}")


def left_in_memory(shadow: bytes, place: str, function: str, origin: int = 0) -> Iterator[Finding]:
    """A finding if any of the bytes is secret. The first of them lies at offset `origin`."""
    count = len(shadow) - shadow.count(0)
    if count:
        runs = [run.span() for run in re.finditer(b"[^\0]+", shadow)]
        spans = [f"{origin + start}..{origin + end - 1}" for start, end in runs]
        where = ", ".join(spans[:_SHOWN_SPANS] + ["..."] * (len(spans) > _SHOWN_SPANS))
        yield Finding(LEFT, f"{function} leaves {count:,} secret bytes in {place}, at {where}")
