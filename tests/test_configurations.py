"""A configuration gives the standard's bytes and leaves no secret, or is refused in one line."""

import random
from contextlib import suppress

import pytest
from helpers import slow, variant

from xpqc.device import open_device
from xpqc.errors import BuildError, InputError, ToolMissing
from xpqc.platforms import find_platform
from xpqc.schemes import find_scheme

CONFIGURATION_COUNT = 48

BASES = ["i", "ic", "ec", "emc", "im", "imc", "imac", "imfc", "gc", "imcv", "imcv", "gcv", "gcv"]
EXTENSIONS = ["zicond", "zmmul", "zcb", "zba", "zbb", "zbc", "zbkb", "zbs", "zve32x", "zvbb"]
FLAGS = [
    ["-Og"],
    ["-Oz"],
    ["-fPIC"],
    ["-flto"],
    ["-fno-inline"],
    ["-fno-inline-functions"],
    ["-fno-omit-frame-pointer"],
    ["-fno-optimize-sibling-calls"],
    ["-fstack-protector-all"],
    ["-fstack-protector-strong"],
    ["-ftrivial-auto-var-init=pattern"],
    ["-funroll-loops"],
    ["-msave-restore"],
    ["-fshort-enums", "-fsigned-char"],
    ["-fasynchronous-unwind-tables", "-mno-relax"],
    ["-std=c17", "-fno-strict-aliasing", "-fwrapv"],
    ["-DXPQC_KECCAK_HYBRID"],
]
LATTICE_SETS = ["ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"], ["ML-DSA-44", "ML-DSA-65", "ML-DSA-87"]
LONG_SETS = ["FrodoKEM-640-SHAKE", "FrodoKEM-640-AES", "SLH-DSA-SHAKE-128f", "SLH-DSA-SHA2-192f"]

STACK_BOUND_SOURCE = """#include <xpqc/stack.h>
int get_stack_bound(int vlen) {
#if !defined(__riscv_v_intrinsic) || !defined(__riscv_vector)
  return (void)vlen, XPQC_STACK_BYTES;
#elif defined(__OPTIMIZE__) && !defined(__NO_INLINE__)
  return XPQC_VECTOR_STACK_BYTES(vlen);
#else
  return XPQC_DEBUG_VECTOR_STACK_BYTES(vlen);
#endif
}
"""


def draw_platform(rng):
    """Mostly one that fits, since a refusal checks little."""
    base, compiler = rng.choice(BASES), rng.choice(["clang", "gcc"])
    has_vectors, has_sponge = "v" in base, rng.random() < 0.3
    compiler = "clang" if has_vectors and rng.random() < 0.7 else compiler
    extensions = [name for name in EXTENSIONS if rng.random() < 0.35]
    if compiler == "gcc":  # Debian's GCC 12 knows none of these.
        extensions = [name for name in extensions if name not in ("zicond", "zcb", "zvbb")]
    extensions = [name for name in extensions if has_vectors or name != "zvbb"]
    backends = ["full", "lite"] * has_sponge + ["vector"] * has_vectors
    backends += ["bitmanip"] * ({"zbb", "zbc"} <= set(extensions)) + ["scalar"]
    can_use_assembly = "e" not in base and ({"m", "g"} & set(base) or "zmmul" in extensions)
    backends = [name for name in backends if can_use_assembly and rng.random() < 0.85]
    if rng.random() < 0.15:
        rng.shuffle(backends)
    xlen = 32 if "e" in base else rng.choice([32, 64])
    return find_platform("rv32").replace(
        core="none",
        isa="_".join([f"rv{xlen}{base}", *extensions]),
        vlen=rng.choice([128, 256, 512, 1024, 2048, 4096]),
        coprocessor=has_sponge,
        sponge_rounds=int(has_sponge),
        backends=[*backends, "portable"],
        compiler=compiler,
        optimization=rng.choice("0122233ss"),
        cflags=[flag for flags in rng.sample(FLAGS, rng.randrange(4)) for flag in flags],
    )


def run_operations(device, name, rng):
    """The results of the calls that see a secret, on buffers at any alignment."""
    scheme, options = find_scheme(name), {"misalign": [rng.randrange(8) for _ in range(5)]}
    if scheme.kind == "hash":
        message = rng.randbytes(300)
        return [device.hash(scheme, message, chunk=chunk, **options) for chunk in (None, 77)]
    results = [keys := device.keygen(scheme, random=rng.randbytes(128), **options)]
    public_key, secret_key = keys
    if scheme.kind == "kem":
        results.append(device.encaps(scheme, public_key, random=rng.randbytes(128), **options))
        results.append(device.decaps(scheme, results[-1].outputs[0], secret_key, **options))
    elif scheme.family == "mldsa":
        sizes = device.sizes(scheme)
        options["workspace_bytes"] = rng.randint(sizes.sign_min_workspace, sizes.workspace)
        results.append(device.sign(scheme, secret_key, b"a", random=rng.randbytes(32), **options))
    return results


def check_platform(platform, names, native, directory, seed):
    """Returns the most stack that a call used."""
    (source := directory / "bound.c").write_text(STACK_BOUND_SOURCE)
    stack_bytes = []
    with open_device(platform, taint=True) as tracked:
        bound = tracked.call("get_stack_bound", platform.vlen, sources=[source]).value
        for name in names:
            results = run_operations(tracked, name, random.Random(seed))
            expected = run_operations(native, name, random.Random(seed))
            context = f"{name} on {platform!r}"
            assert [list(r) for r in results] == [list(r) for r in expected], context
            assert [f.text for r in results for f in r.taint.findings] == [], context
            stack_bytes += [result.stack_bytes for result in results]
    assert max(stack_bytes) <= bound, repr(platform)
    return max(stack_bytes)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(CONFIGURATION_COUNT))
def test_drawn_configuration_works_or_is_refused(native, tmp_path, seed):
    rng = random.Random(f"configuration {seed}")
    refusal = None
    try:
        platform = draw_platform(rng)
        names = [*map(rng.choice, LATTICE_SETS), "HQC-1-2025", "SHAKE128", "SHA2-512"]
        if platform.optimization != "0" and "m" in platform.extensions:
            names.append(rng.choice(LONG_SETS))
        check_platform(platform, names, native, tmp_path, seed)
    except (InputError, ToolMissing) as error:
        if isinstance(error, BuildError) or "is not installed" in str(error):
            raise
        refusal = str(error)
    assert refusal is None or "\n" not in refusal


def test_most_drawn_configurations_are_accepted():
    platforms = []
    for seed in range(CONFIGURATION_COUNT):
        with suppress(InputError):
            platforms.append(draw_platform(random.Random(f"configuration {seed}")))
    assert 0.75 * CONFIGURATION_COUNT < len(platforms) < CONFIGURATION_COUNT
    backends = {backend for platform in platforms for backend in platform.backends}
    assert backends == {"full", "lite", "vector", "bitmanip", "scalar", "portable"}


@pytest.mark.parametrize(
    ("name", "optimization", "vlen"),
    [
        ("rv32v", "2", 4096),
        *(slow("rv64bv", level, vlen) for level in "012s3" for vlen in (128, 1024, 4096)),
        *(slow("rv32v", "0", vlen) for vlen in (256, 2048)),
    ],
)
def test_vector_spills_are_wiped(native, tmp_path, name, optimization, vlen):
    platform = variant(name, optimization=optimization, vlen=vlen)
    names = ["ML-DSA-44", "ML-KEM-512", "HQC-1-2025"]
    stack_bytes = check_platform(platform, names, native, tmp_path, seed=0)
    assert stack_bytes <= 4096 or vlen > (128 if optimization == "0" else 1024)


@pytest.mark.parametrize(
    ("isa", "compiler", "flag"),
    [
        ("rv32imc", "clang", "-mabi=ilp32e"),
        ("rv32imc", "gcc", "-msave-restore"),
        *(slow(isa, "clang", "-msave-restore") for isa in ("rv32imc", "rv32emc", "rv64imc")),
        *(slow(isa, "gcc", "-msave-restore") for isa in ("rv32emc", "rv64imc")),
    ],
)
def test_other_calling_conventions(native, tmp_path, isa, compiler, flag):
    changes = {"isa": isa, "compiler": compiler, "optimization": "s", "cflags": [flag]}
    platform = find_platform("rv32").replace(core="none", backends=["portable"], **changes)
    check_platform(platform, ["ML-KEM-512", "SHAKE128"], native, tmp_path, seed=0)


@pytest.mark.slow
def test_save_restore_with_vector_spills(native, tmp_path):
    platform = variant("rv32v", optimization="s", cflags=["-msave-restore"])
    check_platform(platform, ["ML-DSA-44"], native, tmp_path, seed=0)


@pytest.mark.parametrize(
    ("name", "compiler", "flags"),
    [
        ("rv32", "gcc", "-Og"),
        slow("rv64", "gcc", "-Og"),
        *(slow(name, "clang", "-O1 -fno-inline-functions") for name in ("rv32", "rv64")),
        *(slow(name, "clang", "-fno-inline -fstack-protector-all") for name in ("rv32", "rv64")),
    ],
)
def test_deep_frames_of_debug_builds_are_wiped(native, tmp_path, name, compiler, flags):
    cflags = [*flags.split(), "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls"]
    platform = variant(name, compiler=compiler, backends=["portable"], cflags=cflags)
    check_platform(platform, ["ML-DSA-44", "ML-KEM-512"], native, tmp_path, seed=0)
