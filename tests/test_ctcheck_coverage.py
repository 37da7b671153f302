"""What `xpqc ctcheck` counts as secret-handling code, and as reached."""

from functools import cache

import pytest
from helpers import slow, variant

from xpqc.ctcheck import check_scheme
from xpqc.ctcheck.coverage import find_secret_handling_functions, measure_coverage, merge_coverages
from xpqc.device import open_device
from xpqc.platforms import find_platform
from xpqc.schemes import find_scheme

PLATFORM = find_platform("rv32-lite")


@cache
def run_checks(scheme):
    return list(check_scheme(PLATFORM, scheme))


def measure_without(scheme, *cases):
    assert set(cases) <= {check.case for check in run_checks(scheme)}
    profiles = [check.profile for check in run_checks(scheme) if check.case not in cases]
    return measure_coverage(PLATFORM, find_scheme(scheme), profiles)


def find_unreached_functions(coverage):
    return {line.function_name for line in coverage.find_unreached_lines()}


@pytest.mark.parametrize("changes", [{}, slow({"compiler": "gcc"}), slow({"optimization": "0"})])
def test_secret_handling_code_follows_pointers_and_omits_verification(changes):
    functions = find_secret_handling_functions(
        variant("rv32-lite", **changes), find_scheme("ML-DSA-65")
    )
    names = {function.name for function in functions}
    # Through a local function pointer, a descriptor's table, and two levels of tables.
    assert {"xpqc_mldsa_multiply_add", "xpqc_mldsa_pack_z_19", "xpqc_sponge_resume"} <= names
    verification = {"xpqc_verify", "verify", "xpqc_mldsa_unpack_t1", "xpqc_mldsa_use_hints"}
    other_schemes = {"xpqc_mldsa_pack_z_17", "xpqc_sha256_compress", "xpqc_kem_decaps"}
    assert names.isdisjoint(verification | other_schemes | {"main", "fill_from_host"})


def test_coverage_falls_without_partly_cached_signing():
    complete = measure_without("ML-DSA-65")
    partial = measure_without("ML-DSA-65", "sign, each workspace size", "sign, each rejection")
    assert partial.total_count == complete.total_count
    assert partial.reached < complete.reached
    assert complete.reached_count >= 0.97 * complete.total_count
    lost = find_unreached_functions(partial) - find_unreached_functions(complete)
    assert {"multiply_masks", "xpqc_mldsa_multiply_add"} <= lost


def test_function_that_no_call_links_counts_as_unreached():
    scheme = find_scheme("SHAKE128")
    with open_device(PLATFORM, taint=True) as device:
        profile = device.hash(scheme, b"abc", profile=True).profile
    coverage = measure_coverage(PLATFORM, scheme, [profile])
    assert coverage.locations.keys() == measure_without("SHAKE128").locations.keys()
    assert "xpqc_hash_squeeze" in find_unreached_functions(coverage)


def test_shared_instructions_count_once():
    sha3, shake = measure_without("SHA3-256"), measure_without("SHAKE128")
    merged = merge_coverages([sha3, shake])
    assert merged.total_count == sha3.total_count == shake.total_count
    assert max(sha3.reached_count, shake.reached_count) < merged.reached_count < merged.total_count


def test_tracked_profile_equals_untracked_profile(device):
    tracked, plain = (
        device(PLATFORM, "spike", taint=taint).hash("SHA3-256", bytes(200), profile=True)
        for taint in (True, False)
    )
    assert tracked.profile.retired == plain.profile.retired
    assert tracked.profile.retired.total() == tracked.instructions
