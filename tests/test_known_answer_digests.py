"""The official 100-record files of HQC and FrodoKEM, made anew and matched to their SHA-256.

The digests are of the files in gitlab.com/pqc-hqc/hqc (v5.0.0 and 161cd4f) and in
microsoft/PQCrypto-LWEKE (7a4e7219d063).
"""

import hashlib

import pytest
from helpers import slow

from xpqc.vectors import known_answer_file

DIGESTS = {
    "FrodoKEM-640-AES": "ed46a5054b2dca53d60df524ffe3a7f8dfbee58c12ea6465a8ef7d59f8c2fbf4",
    "FrodoKEM-640-SHAKE": "712ed35063d8b8329f610c42d6e3037cd1c24346f85f21651e927d6cb7057b0d",
    "FrodoKEM-976-AES": "d1bc19050269a99bfa84038ad466688428ebc98417ba35b48a06f3c05aefc9bd",
    "FrodoKEM-976-SHAKE": "e29858b32dbd88f926e2a45d3d464812642e1df7cd45fcf9c3db4b4c683f45f0",
    "FrodoKEM-1344-AES": "1c866df7985ef3e3ca1402d046778d49c643ec584b8bf25b30baf7a34bcdde34",
    "FrodoKEM-1344-SHAKE": "05cdb3dad681f448da3b86eaa8404e6555593199b4311b6738fcfabf79f288dd",
    "eFrodoKEM-640-AES": "d1e69503e9042f9484b6e01a466865baa607471c63d7e45d2409f639ba161206",
    "eFrodoKEM-640-SHAKE": "604a10cfc871dfaed9cb5b057c644ab03b16852cea7f39bc7f9831513b5b1cfa",
    "eFrodoKEM-976-AES": "32ed6b1622c845b487c3170ce6878df7baae07e90bd2819a19e5960ce04a55f7",
    "eFrodoKEM-976-SHAKE": "32b0ad60047273fb52696f0516acac7ed083e31f5478b416d579ae5e8d8e734c",
    "eFrodoKEM-1344-AES": "9756f7c8cc88d7048ff6e81fa66425bb1392e35c1d30016c190dba17de15221a",
    "eFrodoKEM-1344-SHAKE": "591adc09a718afbc0ac36e1f57a191e557fe4eec7899e078104b9706b75e2f96",
    "HQC-1-2026": "f4135530c7c6bab0d2a49eca78118310c06721518d8df3774cc5201e66ae9cd2",
    "HQC-3-2026": "edbb4725ddc4e882fea460c9d04ca6499266be3d6cacd2909c05c744fc45901b",
    "HQC-5-2026": "68d45adf1528f09554c452a5cde29929f73369b1d5374835252118c55541af5a",
    "HQC-1-2025": "84c3812eedbddde674e0a5370ecc9bfd0f71a0006cf7bcf2b1e2e26363d638a7",
    "HQC-3-2025": "ba3f3d1e70fe73c666bede150ca7dbd0f332fc02959fe5178f8de8141b712b14",
    "HQC-5-2025": "43dd50d6f91d9d85085558e66e2ec0168b403ded47c6dad43cd2acfddca2f618",
}
QUICK = ("HQC", "FrodoKEM-640-SHAKE", "eFrodoKEM-640-AES")


@pytest.mark.parametrize(
    "scheme",
    [s if s.startswith(QUICK) else slow(s) for s in DIGESTS],
)
def test_the_whole_file_has_its_published_digest(native, scheme):
    file = known_answer_file(native, scheme)
    assert hashlib.sha256(file).hexdigest() == DIGESTS[scheme]
