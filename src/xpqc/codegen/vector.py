"""The vector instructions of a function (RVV 1.0)."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from xpqc.codegen.ir import V0, Access, Block, CodegenError, Register, Unit, copy, state
from xpqc.codegen.values import Operand, Value

if TYPE_CHECKING:
    from xpqc.codegen.builder import Function

# What a mnemonic says of its result and its operands.
WIDENING = re.compile(r"vw(?!red)")
ONE_REGISTER = re.compile(
    r"vms(eq|ne|l[te]|g[te]|[bio]f)|vm(adc|sbc)|.*\.mm|vw?red|vmv\.s\.x|vm(set|clr|not|mv)\.m"
)
SCALAR_RESULT = re.compile(r"vmv\.x\.s|vcpop\.m|vfirst\.m")
ACCUMULATING = re.compile(r"vw?macc|vnmsac|vmadd|vnmsub")
MASK_AS_OPERAND = re.compile(r".*\.v[vxi]m")
EARLY_CLOBBER = re.compile(r"vw|vn(sr|clip)|v[sz]ext|vrgather|vslide1?up|vcompress|viota|vms[bio]f")
UNSIGNED_IMMEDIATE = re.compile(r"vsll|vs?sr[la]|vnsr|vnclip|vslide|vrgather|vwsll")


class Vectors:
    """Any instruction is a method, with its operands in assembly order: v.vadd_vx(a, 5).

    Each takes `mask`, and `into`: the value whose elements the result keeps where it writes none,
    which is also the accumulator of vmacc and its like.
    """

    def __init__(self, function: Function) -> None:
        self._f = function
        self.sew = 0
        self.lmul = Fraction(1)
        self._in_v0: tuple[Block, Register, Value] | None = None

    def configure(
        self,
        sew: int,
        lmul: float = 1,
        length: Operand | None = None,
        *,
        keep_length: bool = False,
        keep_tail: bool = False,
        keep_masked: bool = False,
    ) -> Value:
        """Sets the element width and the grouping for what follows, and gives the length granted.

        With no `length` it is the largest. `keep_length` needs an unchanged sew / lmul.
        """
        if not self._f.target.has("v"):
            raise CodegenError(f"{self._f.target.backend} has no vectors")
        self.sew, self.lmul = sew, Fraction(lmul)
        group = f"m{lmul:g}" if lmul >= 1 else f"mf{self.lmul.denominator}"
        kind = f"e{sew}, {group}, t{'u' if keep_tail else 'a'}, m{'u' if keep_masked else 'a'}"
        emit = partial(self._f.emit, accesses=(state("vtype", writes=True),))
        if keep_length:
            return emit("vsetvli", f"zero, zero, {kind}", None)
        if isinstance(length, int) and length < 32:
            return emit("vsetivli", f"{{d}}, {length}, {kind}", Register())
        return emit("vsetvli", f"{{d}}, {{}}, {kind}", Register(), 0 if length is None else length)

    def _group(self, lmul: Fraction, fields: int = 1) -> Register:
        return Register(vector=True, size=ceil(lmul) * fields, alignment=ceil(lmul))

    def _v0(self, mask: Value) -> Value:
        """The mask, moved to the one register that can hold it."""
        f, source = self._f, self._f.register_of(mask)
        if self._in_v0 is None or self._in_v0[:2] != (f.block, source):
            v0 = Register(vector=True, fixed=V0)
            move = copy(v0, source)
            move.accesses = (state("v0", writes=True),)
            f.block.ops.append(move)
            self._in_v0 = f.block, source, Value(f, v0)
        return self._in_v0[2]

    def _emit(
        self,
        mnemonic: str,
        fields: list[str],
        result: Register | None,
        sources: Sequence[Operand],
        *,
        mask: Value | None = None,
        into: Value | None = None,
        memory: Access | None = None,
        early_clobber: bool = False,
    ) -> Value:
        accesses = [state("vtype", writes=False), *filter(None, [memory])]
        if mask:
            fields = [*fields, "{}" if MASK_AS_OPERAND.match(mnemonic) else "{}.t"]
            sources = [*sources, self._v0(mask)]
            accesses.append(state("v0", writes=False))
        operands = ", ".join(fields)
        if into:
            updated = into if into.part else self._f.copy(into)
            operands = operands.replace("{d}", f"{{d:{into.part.start if into.part else 0}}}")
            result, sources = updated.register, [*sources, updated]
        value = self._f.emit(
            mnemonic,
            operands,
            result,
            *sources,
            unit=Unit.VECTOR,
            accesses=tuple(accesses),
            early_clobber=early_clobber,
        )
        return updated if into else value

    def op(
        self, name: str, *operands: Operand, mask: Value | None = None, into: Value | None = None
    ) -> Value:
        """An instruction by name. One of the .vi kind takes the .vx form if it must."""
        name = name.replace("_", ".")
        stem, _, form = name.partition(".")
        if ACCUMULATING.match(name) and not into:
            raise CodegenError(f"{name} needs its accumulator as `into`")
        fields = ["{d}"] + ["{}"] * len(operands)
        if "i" in form:
            small = range(32) if UNSIGNED_IMMEDIATE.match(name) else range(-16, 16)
            if operands[-1] in (range(64) if stem == "vror" else small):
                fields[-1], operands = str(operands[-1]), operands[:-1]
            else:
                name = f"{stem}.{form.replace('i', 'x')}"
        if SCALAR_RESULT.match(name):
            result = Register()
        elif ONE_REGISTER.match(name):
            result = self._group(Fraction(1))
        else:
            result = self._group(self.lmul * (2 if WIDENING.match(name) else 1))
        clobbers = bool(EARLY_CLOBBER.match(name)) or (result.size < self.lmul and result.vector)
        return self._emit(
            name, fields, result, operands, mask=mask, into=into, early_clobber=clobbers
        )

    def __getattr__(self, name: str) -> Callable[..., Value]:
        if not name.startswith("v"):
            raise AttributeError(name)
        return partial(self.op, name)

    def binary(self, name: str, left: Value, right: Operand) -> Value:
        """What the operators of a vector do."""
        if isinstance(right, int):
            return self.op(f"v{name}.{'vx' if name == 'mul' else 'vi'}", left, right)
        return self.op(f"v{name}.{'vv' if right.is_vector else 'vx'}", left, right)

    def _addressing(
        self,
        kind: str,
        width: int | None,
        fields: int,
        stride: Operand | None,
        index: Value | None,
    ) -> tuple[str, list[Operand], Fraction]:
        """The mnemonic, the operand after the base if there is one, and the data's grouping."""
        width = width or self.sew
        segments = f"seg{fields}" if fields > 1 else ""
        if index:
            return f"v{kind}ux{segments}ei{width}.v", [index], self.lmul
        extra: list[Operand] = [] if stride is None else [stride]
        return f"v{kind}{'s' * len(extra)}{segments}e{width}.v", extra, self.lmul * width / self.sew

    def load_fields(
        self,
        base: Value,
        fields: int,
        width: int | None = None,
        *,
        stride: Operand | None = None,
        index: Value | None = None,
        region: str | None = None,
        **options: Any,
    ) -> list[Value]:
        """A segment load. `width` is that of the elements in memory, or of `index`."""
        mnemonic, extra, lmul = self._addressing("l", width, fields, stride, index)
        group = self._emit(
            mnemonic,
            ["{d}", "({})"] + ["{}"] * len(extra),
            self._group(lmul, fields),
            [base, *extra],
            memory=self._f.access(base, None, region, writes=False),
            early_clobber=bool(index),
            **options,
        )
        return self.split(group, fields) if fields > 1 else [group]

    def load(self, base: Value, width: int | None = None, **options: Any) -> Value:
        return self.load_fields(base, 1, width, **options)[0]

    def store(
        self,
        data: Value | Sequence[Value],
        base: Value,
        width: int | None = None,
        *,
        stride: Operand | None = None,
        index: Value | None = None,
        region: str | None = None,
        mask: Value | None = None,
    ) -> None:
        """Stores a vector, or several as the fields of segments."""
        fields = [data] if isinstance(data, Value) else data
        mnemonic, extra, _ = self._addressing("s", width, len(fields), stride, index)
        self._emit(
            mnemonic,
            ["{}", "({})"] + ["{}"] * len(extra),
            None,
            [self.join(fields), base, *extra],
            mask=mask,
            memory=self._f.access(base, None, region, writes=True),
        )

    def split(self, group: Value, count: int) -> list[Value]:
        """The equal parts of a group of registers. The whole stays live while any part does."""
        register = self._f.register_of(group)
        whole = group.part or range(register.size)
        size = len(whole) // count
        return [
            Value(self._f, register, part=whole[i : i + size]) for i in range(0, len(whole), size)
        ]

    def empty_parts(self, count: int, lmul: float | None = None) -> list[Value]:
        """Neighbouring registers to compute `into`, in this block, so that `join` moves nothing."""
        register = self._group(Fraction(lmul or self.lmul), count)
        register.alignment = register.size if count.bit_count() == 1 else register.alignment
        return self.split(self._f.emit("undefined", "", register), count)

    def join(self, parts: Sequence[Value]) -> Value:
        """The group that has these parts in order."""
        if len(parts) == 1:
            return parts[0]
        group = Value(self._f, parts[0].register)
        if parts[0].part and [(p.register, p.part) for p in parts] == [
            (p.register, p.part) for p in self.split(group, len(parts))
        ]:
            return group
        size = len(parts[0].part or range(self._f.register_of(parts[0]).size))
        places = self.empty_parts(len(parts), size)
        for part, place in zip(parts, places, strict=True):
            self._emit(f"vmv{size}r.v", ["{d}", "{}"], None, [part], into=place)
        return Value(self._f, places[0].register)

    def extract(self, part: Value) -> Value:
        """A part of a group, moved to registers of its own."""
        size = len(part.part or ())
        return self._emit(f"vmv{size}r.v", ["{d}", "{}"], self._group(Fraction(size)), [part])
