"""The tracker's rules against Spike: a bit that changes with the secret must be marked secret."""

import random
import re
from itertools import product

import pytest

from xpqc import isa
from xpqc.device import Out, Secret, open_device
from xpqc.errors import FirmwareFault, InputError
from xpqc.platforms import find_platform

ISA = "rv32imcv_zicond_zcb_zba_zbb_zbc_zbkb_zbs_zvbb_zvbc"
RV32 = find_platform("rv32-full").replace(core="none", isa=ISA)
RV64 = RV32.replace(isa=RV32.isa.replace("32", "64"))
BOTH = pytest.mark.parametrize("platform", [RV32, RV64], ids=["rv32", "rv64"])

REGISTER = """add sub sll slt sltu xor srl sra or and mul mulh mulhsu mulhu sh1add sh2add sh3add
    andn orn xnor min minu max maxu rol ror clmul clmulh clmulr bset bclr binv bext pack packh
    czero.eqz czero.nez"""
REGISTER_64 = "addw subw sllw srlw sraw mulw rolw rorw add.uw sh1add.uw sh2add.uw sh3add.uw packw"
SHIFT = "slli srli srai rori bseti bclri binvi bexti"
SHIFT_64 = "slliw srliw sraiw roriw slli.uw"
UNARY = "mv not clz ctz cpop sext.b sext.h zext.b zext.h orc.b rev8 brev8"
UNARY_64 = "clzw ctzw cpopw sext.w zext.w"

# Each suffix is a form. v8 is the result, v16 and v24 are vector operands, and a4 is a scalar one.
VECTOR = {
    "vv vx vi": "vadd vand vor vxor vsll vsrl vsra vror vsaddu vsadd vssrl vssra vmseq vmsne vmsle "
    "vwsll",
    "vv vx": "vsub vandn vrol vmin vmaxu vssubu vsmul vaadd vasubu vmul vmulh vmulhu vmulhsu "
    "vmsltu vwadd vwsubu vwmul vwmulsu",
    "wv wx": "vnsrl vnsra vnclip vwadd vwsubu",
    "vvm vxm": "vadc vsbc vmadc vmsbc vmerge",
    "vs": "vredsum vredxor vredmaxu vwredsum",
    "vx": "vrsub vslide1up vslide1down vmsgt",
    "vi": "vslideup vslidedown vrgather",
    "mm": "vmand vmandn vmxor vmnor",
    "m": "vmsbf vmsif vmsof viota",
    "v": "vbrev8 vrev8 vbrev vclz vcpop vmv2r",
    "vf2": "vzext vsext",
}
VECTOR_OPERANDS = {"v": "v24", "x": "a4", "i": "3", "s": "v24", "m": "v24"}
VECTOR_OTHERS = """vmacc.vv v8, v16, v24 | vnmsub.vx v8, a4, v16 | vwmacc.vv v8, v16, v24
    vmv.v.v v8, v16 | vmv.v.x v8, a4 | vmv.s.x v8, a4 | vmv.x.s a3, v16; vmv.v.x v8, a3
    vcpop.m a3, v16; vmv.v.x v8, a3 | vfirst.m a3, v16; vmv.v.x v8, a3
    vid.v v24; vrsub.vi v24, v24, 5; vrgather.vv v8, v16, v24
    vid.v v24; vmsne.vi v24, v24, 1; vcompress.vm v8, v16, v24
    vse16.v v16, (sp); vle8.v v8, (sp) | vs2r.v v16, (sp); vlseg2e8.v v8, (sp)
    vsseg2e16.v v16, (sp); vl2re8.v v8, (sp) | vsm.v v16, (sp); vlm.v v8, (sp)
    vs4r.v v16, (sp); li a3, 4; vlse16.v v8, (sp), a3
    vid.v v24; vsll.vi v24, v24, 2; vs4r.v v16, (sp); vluxei16.v v8, (sp), v24"""


def assemble(tmp_path, lines):
    source = tmp_path / "probe.S"
    head = ['.include "lite/generated/instructions.inc"', ".text", ".globl probe", "probe:"]
    source.write_text("\n".join([*head, *lines, "li a0, 0", "ret", ""]))
    return [source]


def scalar_cases(xlen, rng):
    """Each leaves its result in a3, from a3, a4 and a5. Some of them assemble to 16 bits."""

    def names(both, only_64=""):
        return (both + f" {only_64}" * (xlen == 64)).split()

    yield from (f"{name} a3, a3, a4" for name in names(REGISTER, REGISTER_64))
    yield from ("pack a3, a4, zero", *["zip a3, a4", "unzip a3, a4"] * (xlen == 32))
    for source in ("a3", "a4"):
        yield from (f"{name} a3, {source}" for name in names(UNARY, UNARY_64))
        yield from (f"{n} a3, {source}, {rng.randrange(1, xlen)}" for n in names(SHIFT))
        yield from (f"{n} a3, {source}, {rng.randrange(1, 32)}" for n in names("", SHIFT_64))
        for name in names("addi slti sltiu xori ori andi", "addiw"):
            yield f"{name} a3, {source}, {rng.randrange(-32, 32)}"
    for load in names("lb lbu lh lhu", "lwu"):
        yield f"sw a4, (sp); {load} a3, (sp); sw zero, (sp)"
    for at in range(4):
        for load in ["lbu", *["lh", "lhu"] * (at % 2 == 0)]:
            yield f"mv a5, sp; sw a4, (sp); {load} a3, {at}(a5); sw zero, (sp)"
        for store in ["sb", *["sh"] * (at % 2 == 0)]:
            yield f"mv a5, sp; {store} a4, {at}(a5); lw a3, (sp); sw zero, (sp)"
    # Each bit of a compressed access's offset, against a full access that needs no offset.
    for width, base, at in product(names("w", "d"), ("sp", "a5"), (4, 8, 16, 32, 64, 128, 256)):
        if (width, at) != ("d", 4):
            start, end = f"mv a5, sp; addi t3, sp, {at}", f"s{width} zero, (t3)"
            yield f"{start}; s{width} a4, {at}({base}); l{width} a3, (t3); {end}"
            yield f"{start}; s{width} a4, (t3); l{width} a3, {at}({base}); {end}"
    yield "fmv.w.x fa0, a4; fmv.s fa1, fa0; fmv.x.w a3, fa1"
    yield "sw a3, 40(sp); sw a4, 44(sp); fld fa0, 40(sp); fsd fa0, 72(sp); lw a3, 76(sp)"
    yield from custom_cases(xlen, rng)


def custom_cases(xlen, rng):
    registers = {"rd": "a3", "rs1": "a3", "rs2": "a4", "rs3": "a5"}
    for instruction in isa.instructions().values():
        if not instruction.stateful and xlen in instruction.xlens:
            operands = (registers.get(o) or str(rng.randrange(xlen)) for o in instruction.operands)
            yield f"{instruction.mnemonic} {', '.join(operands)}"


def vector_cases():
    for forms, names in VECTOR.items():
        for name, form in ((n, f) for n in names.split() for f in forms.split()):
            second = [VECTOR_OPERANDS[form[1]]] if len(form) > 1 and form != "vf2" else []
            text = ", ".join([f"{name}.{form} v8, v16", *second, *["v0"] * (form[2:] == "m")])
            yield text
            if form[2:] != "m" and form != "mm" and name != "vmv2r":
                yield f"{text}, v0.t"
    yield from map(str.strip, re.split(r"[|\n]", VECTOR_OTHERS))


def check_soundness(tracked, sources, cases, size, mask_bytes, rng, density):
    """The probe mixes each input as `public ^ (secret & mask)`, and gives `size` bytes a case."""

    def run(public, mask):
        secret = Secret(rng.randbytes(mask_bytes))
        result = tracked.call(
            "probe", Out(size * len(cases)), secret, mask + public, sources=sources
        )
        assert [f for f in result.taint.findings if f.kind != "left"] == []
        return [int.from_bytes(b, "little") for b in (result.output, *result.taint.output_shadows)]

    assert run(rng.randbytes(mask_bytes), bytes(mask_bytes))[1] == 0, "no secret went in"
    for _ in range(25):
        bits = (rng.random() < density for _ in range(8 * mask_bytes))
        mask = sum(bit << i for i, bit in enumerate(bits)).to_bytes(mask_bytes, "little")
        public = rng.randbytes(mask_bytes)
        first, shadow = run(public, mask)
        for _ in range(3):
            missed = (run(public, mask)[0] ^ first) & ~shadow
            assert not missed, cases[(missed.bit_length() - 1) // (8 * size)]


@BOTH
def test_scalar_rules_miss_nothing(device, tmp_path, platform):
    rng = random.Random(platform.xlen)
    word, size = ("w", 4) if platform.xlen == 32 else ("d", 8)
    cases = list(scalar_cases(platform.xlen, rng))
    lines = ["addi sp, sp, -512"]
    for i in range(3):
        lines += [f"l{word} t{i}, {8 * i}(a1)", f"l{word} t3, {8 * i}(a2)", f"and t{i}, t{i}, t3"]
        lines += [f"l{word} t3, {24 + 8 * i}(a2)", f"xor t{i}, t{i}, t3"]
    for case in cases:
        lines += ["mv a3, t0; mv a4, t1; mv a5, t2", case, f"s{word} a3, (a0); addi a0, a0, {size}"]
    sources = assemble(tmp_path, [*lines, "addi sp, sp, 512"])
    check_soundness(device(platform, taint=True), sources, cases, size, 24, rng, 0.6 / 8 / size)


@BOTH
def test_vector_rules_miss_nothing(device, tmp_path, platform):
    rng = random.Random(platform.xlen)
    cases = list(vector_cases())
    lines = ["addi sp, sp, -512; li t0, 256; vsetvli zero, t0, e8, m8, ta, ma; addi t2, sp, 256"]
    for at in (0, 128):
        lines += [f"addi t0, a1, {at}; vl8r.v v8, (t0); addi t0, a2, {at}; vl8r.v v16, (t0)"]
        lines += [f"addi t0, a2, {256 + at}; vl8r.v v24, (t0); vand.vv v8, v8, v16"]
        lines += [f"vxor.vv v8, v8, v24; addi t0, t2, {at}; vs8r.v v8, (t0)"]
    for case in cases:
        for i, group in enumerate((0, 8, 16, 24)):
            lines += [f"addi t0, t2, {64 * i}; vl4r.v v{group}, (t0)"]
        lines += ["lw a4, 32(t2); vsetivli zero, 13, e16, m2, tu, mu", case]
        lines += ["vs4r.v v8, (a0); addi a0, a0, 64"]
    sources = assemble(tmp_path, [*lines, "addi sp, sp, 512"])
    check_soundness(device(platform, taint=True), sources, cases, 64, 256, rng, 0.01)


ABSORB = "li t0, 136; xpqc.sponge.start t0; xpqc.sponge.pad a3, zero;"
LEAKS = {
    "bltu a2, a3, 1f; 1:": "branch",
    "pack a4, zero, a3; zext.h a4, a4; bnez a4, 1f; 1:": None,
    "packh a4, zero, a3; zext.h a4, a4; bnez a4, 1f; 1:": "branch",
    "czero.eqz a4, a3, a0; srli a4, a4, 8; bnez a4, 1f; 1:": None,
    "remu a3, a2, a3": "division",
    "vsetvli a3, a3, e8, m1, ta, ma": "length",
    "vluxei8.v v16, (a0), v8": "address",
    "vlse8.v v16, (a0), a3": "address",
    "vmsne.vi v0, v8, 1; vle8.v v16, (a0), v0.t": "address",
    "vmsne.vi v0, v8, 1; vse8.v v16, (a1), v0.t": "address",
    "vdivu.vv v16, v8, v8": "division",
    "vrgather.vv v16, v24, v8": "permutation",
    "vslidedown.vx v16, v24, a3": "permutation",
    "vmsne.vi v0, v8, 1; vcompress.vm v16, v24, v0": "permutation",
    "vmsne.vi v0, v8, 1; li t0, 7; slti zero, t0, 3; vcompress.vm v16, v24, v0": "permutation",
    "vmsne.vi v0, v8, 1; li t0, 8; slti zero, t0, 3; vcompress.vm v16, v24, v0": None,
    "csrw mscratch, a3": "device",
    "li t0, 0x20000000; sw a3, (t0)": "device",
    f"{ABSORB} xpqc.sponge.kem a4": "sampler",
    f"{ABSORB} xpqc.sponge.dsa a4": "sampler",
    f"{ABSORB} xpqc.sponge.eta2 a4": "sampler",
    f"{ABSORB} slti zero, zero, 1; xpqc.sponge.eta4 a4": None,
    f"{ABSORB} slti zero, zero, 1; xpqc.sponge.eta4 a4; bnez a4, 1f; 1:": "branch",
    f"slti zero, zero, 1; {ABSORB} xpqc.sponge.eta4 a4": "sampler",
    f"{ABSORB} xpqc.sponge.start t0; xpqc.sponge.pad t0, zero; xpqc.sponge.kem a4": None,
    f"{ABSORB} xpqc.sponge.chain zero, zero, a3": "sponge",
    "xpqc.sponge.start a3": "sponge",
}


def run_snippet(device, tmp_path, snippet):
    """a3 and v8 are secret."""
    lines = ["lbu a3, (a0); vsetivli zero, 8, e8, m1, ta, ma; vle8.v v8, (a0)", snippet]
    sources = assemble(tmp_path, lines)
    result = device(RV32, taint=True).call("probe", Secret(bytes(8)), Out(8), sources=sources)
    return result.taint.findings


@pytest.mark.parametrize("snippet", LEAKS)
def test_what_counts_as_a_leak(device, tmp_path, snippet):
    kinds = [f.kind for f in run_snippet(device, tmp_path, snippet) if f.kind != "left"]
    assert kinds == [LEAKS[snippet]] * (LEAKS[snippet] is not None)


def test_secrets_left_in_the_hart_are_named(device, tmp_path):
    (finding,) = run_snippet(device, tmp_path, f"{ABSORB} fmv.w.x f20, a3")
    assert finding.text == "probe leaves a secret in v8, x13, f20, the sponge unit"


@pytest.mark.parametrize(
    "snippet",
    [
        "fadd.s f0, f0, f0",
        "vfadd.vv v8, v8, v8",
        "slti zero, a3, 9",
        ".insn i LOAD, 3, a2, 0(a0)",  # Zilsd's load of a pair.
    ],
)
def test_an_instruction_without_a_rule_is_an_error(device, tmp_path, snippet):
    with pytest.raises(FirmwareFault, match=r"no rule for the instruction 0x\w{8} in probe"):
        run_snippet(device, tmp_path, snippet)


def test_an_extension_that_would_be_misread_is_refused():
    with pytest.raises(InputError, match="no rules for zcmp"):
        open_device(RV32.replace(isa="rv32imc_zcmp"), taint=True)
