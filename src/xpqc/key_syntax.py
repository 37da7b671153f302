"""The ASN.1 structures of key files, and their BER, DER and PEM encodings.

A message here names a structure and never shows its content, which may be secret.
"""

import base64
import binascii
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import pem
from pyasn1.codec.ber import decoder
from pyasn1.codec.der import encoder
from pyasn1.error import PyAsn1Error
from pyasn1.type import univ
from pyasn1.type.namedtype import NamedType, NamedTypes, OptionalNamedType
from pyasn1.type.tag import Tag, tagClassContext, tagFormatSimple

from xpqc.errors import InputError

type Asn1Value = Any  # pyasn1 has no type annotations.


def _define_sequence(*fields: NamedType) -> Asn1Value:
    return univ.Sequence(componentType=NamedTypes(*fields))


def _tag_implicitly(schema: Asn1Value, number: int) -> Asn1Value:
    return schema.subtype(implicitTag=Tag(tagClassContext, tagFormatSimple, number))


_ALGORITHM_IDENTIFIER = _define_sequence(
    NamedType("algorithm", univ.ObjectIdentifier()),
    OptionalNamedType("parameters", univ.Any()),
)
_ATTRIBUTE = _define_sequence(
    NamedType("type", univ.ObjectIdentifier()),
    NamedType("values", univ.SetOf(componentType=univ.Any())),
)

# RFC 5280, section 4.1.
SUBJECT_PUBLIC_KEY_INFO = _define_sequence(
    NamedType("algorithm", _ALGORITHM_IDENTIFIER),
    NamedType("publicKey", univ.BitString()),
)

# RFC 5958, section 2: PKCS #8, versions 1 and 2.
ONE_ASYMMETRIC_KEY = _define_sequence(
    NamedType("version", univ.Integer()),
    NamedType("algorithm", _ALGORITHM_IDENTIFIER),
    NamedType("privateKey", univ.OctetString()),
    OptionalNamedType("attributes", _tag_implicitly(univ.SetOf(componentType=_ATTRIBUTE), 0)),
    OptionalNamedType("publicKey", _tag_implicitly(univ.BitString(), 1)),
)

# The content of privateKey for ML-DSA (RFC 9881) and ML-KEM (RFC 9935).
LATTICE_PRIVATE_KEY = univ.Choice(
    componentType=NamedTypes(
        NamedType("seed", _tag_implicitly(univ.OctetString(), 0)),
        NamedType("expandedKey", univ.OctetString()),
        NamedType(
            "both",
            _define_sequence(
                NamedType("seed", univ.OctetString()), NamedType("expandedKey", univ.OctetString())
            ),
        ),
    )
)


def _set_fields(value: Asn1Value, fields: Mapping[str, object]) -> None:
    for name, content in fields.items():
        if isinstance(content, Mapping):
            _set_fields(value[name], content)
        else:
            value[name] = content


def encode_der(schema: Asn1Value, fields: Mapping[str, object]) -> bytes:
    """`fields` has a nested mapping for each nested structure, and omits absent fields."""
    value = schema.clone()
    _set_fields(value, fields)
    return bytes(encoder.encode(value))


def encode_bit_string(content: bytes) -> Asn1Value:
    return univ.BitString.fromOctetString(content)


def decode_ber(schema: Asn1Value, data: bytes) -> Asn1Value | None:
    """None unless `data` is exactly one such structure. RFC 5958 requires readers to take BER."""
    # pyasn1 raises built-in errors too for malformed data, and its messages show that data.
    with suppress(PyAsn1Error, ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        value, remainder = decoder.decode(data, asn1Spec=schema)
        if not remainder and value.isValue:
            return value
    return None


def decode_pem_blocks(data: bytes, label: str) -> list[bytes]:
    """The payloads of the blocks with this label. RFC 7468 allows any text and blocks between."""
    text = b"\n".join(filter(None, map(bytes.strip, data.splitlines())))
    begin = f"-----BEGIN {label}-----".encode()
    blocks = [block for block in pem.parse(text) if block.as_bytes().startswith(begin)]
    if len(blocks) != text.count(begin):
        raise InputError(f"a {label} block is truncated, or its BEGIN or END line is malformed")
    try:
        # `decoded_payload` would skip every character that is not base64.
        payloads = (b"".join(block.bytes_payload.split()) for block in blocks)
        return [base64.b64decode(payload, validate=True) for payload in payloads]
    except binascii.Error:
        raise InputError(f"a {label} block is not valid base64") from None
