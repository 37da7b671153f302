"""Runs official test files on a device: ACVP, Wycheproof, CCTV and NIST's `.rsp`.

suites = load(["acvp/ML-KEM-keyGen-FIPS203"], scheme="ML-KEM-768")
report = run(suites, "rv32-lite", "spike")
"""

from xpqc.vectors.cases import Case, Suite
from xpqc.vectors.discovery import load
from xpqc.vectors.kat import known_answer_file, operation_seeds, record_seeds
from xpqc.vectors.runner import Report, run

__all__ = [
    "Case",
    "Report",
    "Suite",
    "known_answer_file",
    "load",
    "operation_seeds",
    "record_seeds",
    "run",
]
