"""Sums of words over GF(2), with xor3 where the target has it."""

from xpqc.codegen import Function, Value

Word = Value | None  # None is a word that is known to be zero.


def xor_all(f: Function, *words: Value) -> Value:
    """The sum of one or more words. Those that are ready last should come last."""
    terms = list(words)
    while len(terms) > 1:
        if f.target.has("xpqc") and len(terms) % 2:
            terms[:3] = [f.xor3(*terms[:3])]
        else:
            terms[:2] = [terms[0] ^ terms[1]]
    return terms[0]


def xor(f: Function, *words: Word) -> Word:
    """The same, if any or all of them may be zero."""
    terms = [word for word in words if word is not None]
    return xor_all(f, *terms) if terms else None
