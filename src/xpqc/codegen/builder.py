"""The builder through which a generator writes one function."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, partialmethod

from xpqc.codegen import opcodes
from xpqc.codegen.emit import assemble
from xpqc.codegen.ir import A0, Access, Block, CodegenError, Op, Register, Unit, copy, state
from xpqc.codegen.target import Target
from xpqc.codegen.values import Condition, Operand, Value, Variable
from xpqc.codegen.vector import Vectors

ACCESS_BYTES = {"b": 1, "h": 2, "w": 4, "d": 8}
REACH = 2048  # Of an immediate or an offset, either way.
IMMEDIATES = range(-REACH, REACH)
ARGUMENT_REGISTERS = 8


@dataclass(frozen=True)
class Loop:
    function: Function
    start: Block
    end: Block

    def again_if(self, condition: Condition) -> None:
        self.function.branch(condition, self.start)

    def again(self) -> None:
        self.function.jump(self.start)

    def leave_if(self, condition: Condition) -> None:
        self.function.branch(condition, self.end)


class Function:
    """Any instruction is a method: f.sh2add(a, b), f.kem_mac_lo(a, b, c), f.sponge_squeeze()."""

    def __init__(self, name: str, target: Target) -> None:
        self.name = name
        self.target = target
        self.xlen = target.xlen
        self.word_bytes = target.word_bytes
        self.zero = Value(self, None)
        self.vector = Vectors(self)
        self.block = Block()
        self.blocks = [self.block]
        self._constants: dict[int, Value] = {}  # Loaded in this block.
        self._depth = 0
        self._buffer_bytes = 0
        self.data_symbols: set[str] = set()  # Those whose addresses the function takes.

    def assemble(self) -> list[str]:
        """The lines of the body. This ends the function, and can be done once."""
        if len(self.blocks) == 1 or self._is_reachable(self.block):
            self.ret()
        try:
            return assemble(self.name, self.blocks[:-1], self.target, self._buffer_bytes)
        except CodegenError as error:
            raise CodegenError(f"{self.name} on RV{self.xlen}: {error}") from error

    # Values

    def arguments(self, count: int) -> list[Variable]:
        """Call this first. Each argument points into a region of memory of its own."""
        if count > ARGUMENT_REGISTERS or self.blocks[0].ops:
            raise CodegenError(f"take at most {ARGUMENT_REGISTERS} arguments, before all else")
        passed = [Value(self, Register(fixed=A0 + i), frozenset([f"a{i}"])) for i in range(count)]
        return [self.variable(self.copy(value)) for value in passed]

    def constant(self, number: int) -> Value:
        """Loads a number here. Do that ahead of a loop to keep it out of the loop."""
        half = 1 << self.xlen - 1
        number = (number + half) % (2 * half) - half
        if number not in self._constants:
            text = str(number) if abs(number) < 1 << 16 else hex(number)
            self._constants[number] = self.emit("li", f"{{d}}, {text}", Register())
        return self._constants[number]

    def variable(self, initial: Operand) -> Variable:
        vector = isinstance(initial, Value) and initial.is_vector
        variable = Variable(self, self.register_of(initial).twin() if vector else Register())
        variable.set(initial)
        return variable

    def assign(self, variable: Variable, value: Operand) -> None:
        assert variable.register
        if isinstance(value, Value):
            variable.regions |= value.regions
            if isinstance(value, Variable) or value.part:
                value = self.copy(value)
        self.block.exports[variable.register] = self.register_of(value)

    def copy(self, value: Value) -> Value:
        if value.part:
            return self.vector.extract(value)
        source = self.register_of(value)
        result = source.twin()
        self.block.ops.append(copy(result, source))
        return Value(self, result, value.regions)

    def register_of(self, operand: Operand) -> Register:
        """The virtual register that holds an operand at this point."""
        if isinstance(operand, int) or operand.register is None:
            return self.register_of(self.constant(operand if isinstance(operand, int) else 0))
        return self.block.exports.get(operand.register, operand.register)

    def _is_zero(self, operand: Operand) -> bool:
        return operand == 0 or operand is self.zero

    # Instructions

    def emit(
        self,
        mnemonic: str,
        operands: str,
        result: Register | None,
        *sources: Operand,
        unit: Unit = Unit.ALU,
        accesses: tuple[Access, ...] = (),
        early_clobber: bool = False,
    ) -> Value:
        """Appends any instruction. In `operands`, {d} is the result and each {} the next source."""
        registers: list[Register] = []
        fields = []
        for source in sources:
            if self._is_zero(source):
                fields.append("zero")
                continue
            part = source.part if isinstance(source, Value) else None
            fields.append(f"{{{len(registers)}:{part.start if part else 0}}}")
            registers.append(self.register_of(source))
        for field in fields:
            operands = operands.replace("{}", field, 1)
        op = Op(mnemonic, operands, result, tuple(registers), unit, accesses, early_clobber)
        self.block.ops.append(op)
        inherited = [] if accesses else [s.regions for s in sources if isinstance(s, Value)]
        return Value(self, result, frozenset().union(*inherited))

    def op(self, name: str, *operands: Operand) -> Value:
        """An instruction by name, with the operands that follow rd."""
        last = operands[-1] if operands else None
        name = name.rstrip("_")
        if name in opcodes.IMMEDIATE_FORMS and isinstance(last, int) and last in IMMEDIATES:
            name = opcodes.IMMEDIATE_FORMS[name]
        opcode = opcodes.find(name, self.target)
        if len(operands) != len(opcode.operands):
            raise CodegenError(f"{name} takes {len(opcode.operands)} operands after rd")
        fields = ["{d}"] * opcode.writes + ["{}"] * opcode.operands.count("r")
        if not opcode.operands.endswith("r") and operands:
            shifts = range(32 if name.endswith("iw") else self.xlen)
            allowed = IMMEDIATES if opcode.operands.endswith("i") else shifts
            if not isinstance(last, int) or last not in allowed:
                raise CodegenError(f"{name} cannot take {last} as its immediate")
            fields.append(str(last))
            operands = operands[:-1]
            if last == 0 and name in ("addi", "ori", "xori", "slli", "srli", "srai", "rori"):
                same = operands[0]
                return self.constant(same) if isinstance(same, int) else self._settled(same)
        return self.emit(
            opcode.mnemonic,
            ", ".join(fields),
            Register() if opcode.writes else None,
            *operands,
            unit=opcode.unit,
            accesses=(state("sponge", writes=True),) * opcode.stateful,
        )

    def _settled(self, value: Value) -> Value:
        """The result of doing nothing, which like any result must not follow a variable."""
        return value.get() if isinstance(value, Variable) else value

    def __getattr__(self, name: str) -> Callable[..., Value]:
        if name.startswith("_"):
            raise AttributeError(name)
        return partial(self.op, name)

    def rotate_right(self, value: Value, bits: int) -> Value:
        """By the best means that the target has."""
        bits %= self.xlen
        if bits == 0:
            return self._settled(value)
        if self.target.has("zbb"):
            return self.op("rori", value, bits)
        if self.target.has("xpqc"):
            return self.op("funnel", value, value, bits)
        return value >> bits | value << self.xlen - bits

    def declassify_rejections(self) -> None:
        """Marks what the sponge's samplers reject from this hash as public: see common/marks.h."""
        self.emit("slti", "zero, zero, 1", None, accesses=(state("sponge", writes=True),))

    # Memory

    def address(self, symbol: str) -> Value:
        """The address of constant data."""
        self.data_symbols.add(symbol.partition(" ")[0])  # An offset may follow.
        address = self.emit("lla", f"{{d}}, {symbol}", Register())
        address.regions = frozenset([symbol])
        return address

    def stack_buffer(self, size: int) -> Value:
        """The address of `size` bytes of the frame, aligned to 8."""
        address = self.emit("addi", f"{{d}}, sp, {self._buffer_bytes}", Register())
        address.regions = frozenset([f"frame {self._buffer_bytes}"])
        self._buffer_bytes += size + -size % 8
        return address

    def access(self, base: Value, span: range | None, region: str | None, writes: bool) -> Access:
        regions = frozenset([region]) if region else base.regions
        return Access(writes, regions, self.register_of(base), span)

    def _span(self, mnemonic: str, offset: int) -> range:
        size = ACCESS_BYTES[mnemonic[1]]
        if offset not in IMMEDIATES or size > self.word_bytes - (mnemonic == "lwu"):
            raise CodegenError(f"there is no {mnemonic} at offset {offset} on RV{self.xlen}")
        return range(offset, offset + size)

    def _load(
        self, mnemonic: str, base: Value, offset: int = 0, region: str | None = None
    ) -> Value:
        access = self.access(base, self._span(mnemonic, offset), region, writes=False)
        operands = f"{{d}}, {offset}({{}})"
        return self.emit(mnemonic, operands, Register(), base, unit=Unit.LOAD, accesses=(access,))

    def _store(
        self, mnemonic: str, value: Operand, base: Value, offset: int = 0, region: str | None = None
    ) -> None:
        access = self.access(base, self._span(mnemonic, offset), region, writes=True)
        operands = f"{{}}, {offset}({{}})"
        self.emit(mnemonic, operands, None, value, base, unit=Unit.STORE, accesses=(access,))

    lb = partialmethod(_load, "lb")
    lbu = partialmethod(_load, "lbu")
    lh = partialmethod(_load, "lh")
    lhu = partialmethod(_load, "lhu")
    lw = partialmethod(_load, "lw")
    lwu = partialmethod(_load, "lwu")
    ld = partialmethod(_load, "ld")
    sb = partialmethod(_store, "sb")
    sh = partialmethod(_store, "sh")
    sw = partialmethod(_store, "sw")
    sd = partialmethod(_store, "sd")

    def load(self, base: Value, offset: int = 0, region: str | None = None) -> Value:
        """Loads XLEN bits."""
        return self._load("lw" if self.xlen == 32 else "ld", base, offset, region)

    def store(
        self, value: Operand, base: Value, offset: int = 0, region: str | None = None
    ) -> None:
        self._store("sw" if self.xlen == 32 else "sd", value, base, offset, region)

    # Control

    eq = staticmethod(partial(Condition, "eq"))
    ne = staticmethod(partial(Condition, "ne"))
    lt = staticmethod(partial(Condition, "lt"))
    ge = staticmethod(partial(Condition, "ge"))
    ltu = staticmethod(partial(Condition, "ltu"))
    geu = staticmethod(partial(Condition, "geu"))

    def label(self) -> Block:
        """A place to branch to. Put it down once, with `place`."""
        return Block()

    def place(self, label: Block) -> None:
        label.depth = self._depth
        self.block = label
        self.blocks.append(label)
        self._constants = {}

    def _is_reachable(self, block: Block) -> bool:
        before = self.blocks[self.blocks.index(block) - 1]
        return before.falls_through or any(other.target is block for other in self.blocks)

    def _leave(self, exit: Op, target: Block | None = None, *, falls_through: bool) -> None:
        self.block.exit, self.block.target, self.block.falls_through = exit, target, falls_through
        self.place(Block())

    def _exported(self, operand: Operand) -> Register:
        """The register from which a block's exit reads an operand: a variable's, if it has it."""
        if isinstance(operand, Variable) and operand.register:
            return operand.register
        register = self.register_of(operand)
        return next((to for to, new in self.block.exports.items() if new is register), register)

    def branch(self, condition: Condition, label: Block) -> None:
        fields: list[str] = []
        sources: list[Register] = []
        for operand in (condition.left, condition.right):
            if self._is_zero(operand):
                fields.append("zero")
            else:
                fields.append(f"{{{len(sources)}}}")
                sources.append(self._exported(operand))
        operands = ", ".join([*fields, "{label}"])
        instruction = Op(f"b{condition.name}", operands, None, tuple(sources))
        self._leave(instruction, label, falls_through=True)

    def jump(self, label: Block) -> None:
        self._leave(Op("j", "{label}"), label, falls_through=False)

    @contextmanager
    def when(self, condition: Condition) -> Iterator[None]:
        """Runs the body only if the condition holds."""
        after = self.label()
        self.branch(~condition, after)
        yield
        self.place(after)

    @contextmanager
    def loop(self) -> Iterator[Loop]:
        """The body runs once, and again whenever it asks to."""
        loop = Loop(self, self.label(), self.label())
        self._depth += 1
        self.place(loop.start)
        yield loop
        self._depth -= 1
        self.place(loop.end)

    @contextmanager
    def repeat(
        self, times: Operand, advance: Mapping[Variable, int] | None = None
    ) -> Iterator[None]:
        """Runs the body `times` > 0 times, and after each adds a step to each variable.

        The first of these variables also counts the runs, so the body must not set it.
        """
        if isinstance(times, int) and times < 1:
            raise CodegenError(f"a loop cannot run {times} times")
        steps = dict(advance or {})
        counter, step = next(iter(steps.items()), (None, 0))
        end: Operand = 0
        if times == 1:
            yield
            for variable, step in steps.items():
                variable.advance(step)
            return
        if counter and step and isinstance(times, int):
            end = counter + times * step
        elif counter and step > 0 and step.bit_count() == 1 and isinstance(times, Value):
            end = counter + (times << step.bit_length() - 1)
        else:
            counter = self.variable(times)
            steps[counter] = -1
        sizes = {
            v: step if step in IMMEDIATES else self.constant(step) for v, step in steps.items()
        }
        with self.loop() as loop:
            yield
            for variable, size in sizes.items():
                variable.advance(size)
            loop.again_if(self.ne(counter, end))

    def _pass(self, values: tuple[Operand, ...]) -> tuple[Register, ...]:
        if len(values) > ARGUMENT_REGISTERS:
            raise CodegenError(f"pass at most {ARGUMENT_REGISTERS} arguments")
        passed = {Register(fixed=A0 + i): v for i, v in enumerate(values)}
        for register, value in passed.items():
            self.assign(Variable(self, register), value)
        return tuple(passed)

    def call(self, symbol: str, *arguments: Operand) -> Value:
        """Calls a function and gives its result. No vector or vector setting survives."""
        result = Register(fixed=A0)
        self._leave(Op("call", symbol, result, self._pass(arguments)), falls_through=True)
        return self.copy(Value(self, result))

    def tail_call(self, symbol: str, *arguments: Operand) -> None:
        self._leave(Op("tail", symbol, None, self._pass(arguments)), falls_through=False)

    def ret(self, *results: Operand) -> None:
        """The end of the function needs none, unless it has a result."""
        self._leave(Op("ret", "", None, self._pass(results)), falls_through=False)
