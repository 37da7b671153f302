"""The assembly framework: random programs against their meaning in Python, and its refusals."""

import operator
import random
import re
import struct

import pytest
from helpers import slow

from xpqc.codegen import Function, Source, Target, files
from xpqc.codegen.__main__ import main
from xpqc.codegen.ir import CodegenError
from xpqc.codegen.machine import stalls
from xpqc.paths import ROOT
from xpqc.server import InOut

OPERATORS = [operator.add, operator.sub, operator.xor, operator.or_, operator.mul]
WORDS = 48
PROGRAMS = 5
SLOW = {"hqc_product"}  # It takes as long as all other generators together.


def random_statements(rng, variables, depth=0):
    """Each is a kind, two variables, a word of memory, and what else its kind needs."""
    statements = []
    for _ in range(rng.randrange(2, 7)):
        kinds = ["compute", "compute", "exchange", "load", "store", "call"]
        kind = rng.choice(kinds + ["repeat", "repeat", "when"] * (depth < 2))
        if kind == "compute":
            pick = lambda: rng.randrange(variables)  # noqa: E731
            rest = [(rng.choice(OPERATORS), pick(), pick()) for _ in range(rng.choice([3, 40]))]
        else:
            rest = random_statements(rng, variables, depth + 1) if kind in ("repeat", "when") else 0
        statements.append((kind, *rng.sample(range(variables), 2), rng.randrange(WORDS), rest))
    return statements


def computed(recipe, values):
    """All terms are made before any is used, so that many are live at once."""
    terms = [combine(values[a], values[b] + 5000 * i) for i, (combine, a, b) in enumerate(recipe)]
    total = terms.pop()
    while terms:
        total = (total << 1) + terms.pop()
    return total


def interpret(statements, values, memory, modulus):
    for kind, a, b, word, rest in statements:
        if kind == "compute":
            values[a] = computed(rest, values) % modulus
        elif kind == "exchange":
            values[a], values[b] = values[b], values[a]
        elif kind == "load":
            values[a] = memory[word]
        elif kind == "store":
            memory[word] = values[a]
        elif kind == "call":
            values[a] = (values[b] - values[a]) % modulus
        else:
            for _ in range(3 if kind == "repeat" else values[a] < values[b]):
                interpret(rest, values, memory, modulus)


def build(f, statements, values, memory):
    for kind, a, b, word, rest in statements:
        if kind == "compute":
            values[a].set(computed(rest, values))
        elif kind == "exchange":
            first = values[a].get()
            values[a].set(values[b])
            values[b].set(first)
        elif kind == "load":
            values[a].set(f.load(memory, word * f.word_bytes))
        elif kind == "store":
            # Through another base, so that only the region tells that it may alias.
            f.store(values[a], memory + 64, word * f.word_bytes - 64)
        elif kind == "call":
            values[a].set(f.call("subtract", values[b], values[a]))
        else:
            with f.repeat(3) if kind == "repeat" else f.when(f.ltu(values[a], values[b])):
                build(f, rest, values, memory)


def add_subtract(source):
    """A callee that changes every register that it may."""
    f = source.function("subtract")
    a, b = f.arguments(2)
    parts = [b + i for i in range(14)]
    f.ret(sum(parts[1:], parts[0]) - b * 15 - 91 + a)


@pytest.mark.parametrize("seed", [0, *map(slow, range(1, 6))])
@pytest.mark.parametrize(
    ("platform", "backend", "xlen"),
    [("rv32", "scalar", 32), ("rv64", "scalar", 64), ("rv64-lite", "lite", 64)],
)
def test_random_programs(device, tmp_path, platform, backend, xlen, seed):
    rng = random.Random(f"{platform} {seed}")
    layout = struct.Struct(f"<{WORDS}{'I' if xlen == 32 else 'Q'}")
    source = Source(Target.of(backend, xlen), "random")
    add_subtract(source)
    cases = {}
    for number in range(PROGRAMS):
        count = rng.choice([3, 12, 26, 40])
        statements = random_statements(rng, count)
        f = source.function(f"program_{number}")
        (memory,) = f.arguments(1)
        values = [f.variable(f.load(memory, i * f.word_bytes)) for i in range(count)]
        build(f, statements, values, memory)
        for i, value in enumerate(values):
            f.store(value ^ f.load(memory, i * f.word_bytes) + 1, memory, i * f.word_bytes)

        before = [rng.getrandbits(xlen) for _ in range(WORDS)]
        after, numbers = before.copy(), before[:count]
        interpret(statements, numbers, after, 1 << xlen)
        after[:count] = (n ^ (m + 1) % (1 << xlen) for n, m in zip(numbers, after, strict=False))
        cases[f.name] = layout.pack(*before), layout.pack(*after)

    path = tmp_path / "random.S"
    path.write_text(source.text)
    for name, (before, after) in cases.items():
        result = device(platform, "spike").call(name, InOut(before), sources=[path], keep=cases)
        assert result.outputs == (after,), name


def test_latency_is_hidden_with_no_saves_and_no_moves():
    f = Function("example", Target.of("lite", 32))
    out, data = f.arguments(2)
    with f.repeat(8, {data: 16, out: 16}):
        for at in range(0, 16, 4):
            f.store(f.bswap(f.load(data, at)), out, at)
    text = "\n".join(f.assemble())
    assert [stalls(f.target.machine, block.ops) for block in f.blocks if block.depth] == [0, 0]
    assert not re.search(r"\b(sp|mv)\b", text)


def test_multiplications_come_in_one_run_on_cva6():
    """Whatever else follows a multiplication stalls there."""
    f = Function("example", Target.of("scalar", 64))
    data, factor = f.arguments(2)
    with f.repeat(8, {data: 32}):
        for at in range(0, 32, 8):
            f.store(f.load(data, at) * factor, data, at)
    assert re.search(r"(  mul .*\n){4}", "\n".join(f.assemble()))


def test_sponge_instructions_keep_their_order_even_if_unread():
    f = Function("example", Target.of("full", 32))
    (data,) = f.arguments(1)
    f.sponge_absorb(f.load(data), 0)
    f.sponge_squeeze()
    f.sponge_start(136)
    assert re.findall(r"sponge\.(\w+)", "\n".join(f.assemble())) == ["absorb", "squeeze", "start"]


def use_on_a_path_without_it(f, a):
    with f.when(f.eq(a, 0)):
        value = f.load(a)
    f.ret(value)


def keep_too_many_vectors(f, a):
    f.vector.configure(32, 8)
    for vector in [f.vector.load(a) for _ in range(5)]:
        f.vector.store(vector, a)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda f, a: f.div(a, a), "there is no instruction div"),
        (lambda f, a: f.xor3(a, a, a), "vector on RV32 has no xor3"),
        (lambda f, a: f.mulh(a), "mulh takes 2 operands"),
        (lambda f, a: f.srai(a, 32), "srai cannot take 32"),
        (lambda f, a: f.lw(a, 2048), "no lw at offset 2048"),
        (lambda f, a: f.ld(a), "no ld at offset 0 on RV32"),
        (lambda f, a: f.repeat(0).__enter__(), "a loop cannot run 0 times"),
        (lambda f, a: f.call("callee", *[a] * 9), "at most 8 arguments"),
        (lambda f, a: f.stack_buffer(4096), "frame of 4096 bytes is too large"),
        (use_on_a_path_without_it, "example on RV32: a value is used on a path"),
        (keep_too_many_vectors, "40 vector registers are live"),
    ],
)
def test_mistakes_are_named(mistake, message):
    def assemble():
        f = Function("example", Target.of("vector", 32))
        mistake(f, *f.arguments(1))
        f.assemble()

    with pytest.raises(CodegenError, match=message):
        assemble()


def test_a_word_shift_takes_five_bits():
    f = Function("example", Target.of("scalar", 64))
    with pytest.raises(CodegenError, match="slliw cannot take 32"):
        f.slliw(*f.arguments(1), 32)


def test_no_kernel_names_gp_or_tp():
    kernels = list(ROOT.glob("lib/kernels/*/generated/*/*.S"))
    assert kernels
    assert [path for path in kernels if re.search(r"\b[gt]p\b", path.read_text())] == []


@pytest.mark.parametrize(
    "generator", [slow(name) if name in SLOW else name for name in files.generators()]
)
def test_generated_files_are_fresh(generator):
    assert files.outdated(ROOT, dict(files.generate(generator))) == []


def test_the_command_finds_and_mends_stale_files(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(files, "generators", lambda: ["keccak_lanes"])
    assert main([], tmp_path) == 0
    assert main(["--check"], tmp_path) == 0
    edited = next(tmp_path.rglob("*.S"))
    orphan, by_hand = edited.with_name("orphan.S"), edited.with_name("by_hand.S")
    orphan.write_text(edited.read_text())
    by_hand.write_text("ret\n")
    edited.write_text("ret\n")
    assert main(["--check"], tmp_path) == 1
    assert capsys.readouterr().err.count("is stale") == 2
    assert main([], tmp_path) == 0
    assert main(["--check"], tmp_path) == 0
    assert (orphan.exists(), by_hand.exists()) == (False, True)
