"""The standard scalar instructions that compute a register from registers and immediates."""

from dataclasses import dataclass
from functools import cache

from xpqc import isa
from xpqc.codegen.ir import CodegenError, Unit
from xpqc.codegen.target import Target


@dataclass(frozen=True)
class Opcode:
    mnemonic: str
    operands: str  # A letter each: r a register, i a 12-bit immediate, s a shift amount.
    unit: Unit = Unit.ALU
    extension: str | None = None
    xlens: tuple[int, ...] = (32, 64)
    writes: bool = True
    stateful: bool = False


# Extension, operands, the mnemonics of both widths, those of RV64 alone. There is no division,
# whose time depends on its operands.
_ROWS = [
    (None, "rr", "add sub and or xor sll srl sra slt sltu", "addw subw sllw srlw sraw"),
    (None, "rr", "mul mulh mulhu mulhsu", "mulw"),
    (None, "ri", "addi andi ori xori slti sltiu", "addiw"),
    (None, "rs", "slli srli srai", "slliw srliw sraiw"),
    (None, "r", "not neg seqz snez", "negw sext.w"),
    ("zba", "rr", "sh1add sh2add sh3add", "add.uw sh1add.uw sh2add.uw sh3add.uw"),
    ("zba", "rs", "", "slli.uw"),
    ("zba", "r", "", "zext.w"),
    ("zbb", "rr", "andn orn xnor min minu max maxu rol ror", "rolw rorw"),
    ("zbb", "rs", "rori", "roriw"),
    ("zbb", "r", "clz ctz cpop sext.b sext.h zext.h orc.b rev8", "clzw ctzw cpopw"),
    ("zbc", "rr", "clmul clmulh clmulr", ""),
    ("zbs", "rr", "bclr bext binv bset", ""),
    ("zbs", "rs", "bclri bexti binvi bseti", ""),
]
_STANDARD = {
    name.replace(".", "_"): Opcode(
        name, operands, Unit.MULTIPLY if "mul" in name else Unit.ALU, extension, xlens
    )
    for extension, operands, both, wide in _ROWS
    for names, xlens in ((both, (32, 64)), (wide, (64,)))
    for name in names.split()
}

# The form that an instruction takes when its second operand is a small constant.
IMMEDIATE_FORMS = {
    **{name: f"{name}i" for name in ("add", "and", "or", "xor", "slt", "sll", "srl", "sra", "ror")},
    **{f"{name}w": f"{name}iw" for name in ("add", "sll", "srl", "sra", "ror")},
    **{name: f"{name}i" for name in ("bclr", "bext", "binv", "bset")},
    "sltu": "sltiu",
}


@cache
def find(name: str, target: Target) -> Opcode:
    """A standard or an Xpqc instruction. `_` may stand for `.`, and may follow a Python keyword."""
    identifier = name.replace(".", "_").rstrip("_")
    custom = {row.identifier: row for row in isa.instructions().values()}
    if row := custom.get(identifier):
        operands = "r" * len(row.sources) + "s" * row.has_shift
        extension = "sponge" if row.stateful else "xpqc"
        opcode = Opcode(
            row.mnemonic, operands, Unit.CUSTOM, extension, row.xlens, row.writes, row.stateful
        )
    elif identifier in _STANDARD:
        opcode = _STANDARD[identifier]
    else:
        raise CodegenError(f"there is no instruction {name}")
    if target.xlen not in opcode.xlens or (opcode.extension and not target.has(opcode.extension)):
        raise CodegenError(f"{target.backend} on RV{target.xlen} has no {name}")
    return opcode
