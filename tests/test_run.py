"""`xpqc run`: the console, its options, and programs that go wrong."""

import re
import subprocess
import sys

import pytest
from helpers import PROGRAMS, code_blocks

from xpqc.platforms import find_platform
from xpqc.program import run_program

SIMULATORS = [("rv32", "rtl"), ("rv32", "spike"), ("rv64", "rtl")]

FST_HEADER_START = bytes.fromhex("000000000000000149")

TIMER = """
static volatile int ticks;
static uintptr_t tick(uintptr_t cause, uintptr_t pc) {
  board_set_timer(cause == BOARD_TIMER_INTERRUPT && ++ticks < 5 ? 3000 : 0);
  return pc;
}
int main(void) {
  board_set_trap_handler(tick);
  board_set_timer(3000);
  const uint64_t start = board_cycles();
  while (ticks < 5) {}
  return (board_cycles() - start + 500) / 3000;
}
"""


@pytest.fixture
def program(tmp_path):
    """Saves C text, whose first line is line 4 of main.c."""

    def save(text):
        path = tmp_path / "main.c"
        path.write_text(f"#include <assert.h>\n#include <board.h>\n#include <stdio.h>\n{text}\n")
        return path

    return save


@pytest.mark.parametrize(
    ("platform", "sim"),
    [
        *SIMULATORS,
        (find_platform("rv32").replace(optimization="s"), "spike"),
        (find_platform("rv32").replace(compiler="gcc", optimization="s"), "spike"),
    ],
)
def test_the_console_is_like_the_hosts(platform, sim):
    sources = [PROGRAMS / "console.c"]
    expected, found = run_program(sources, "native"), run_program(sources, platform, sim)
    assert expected.console.startswith("-7 0 4000000000 beef")
    assert (found.status, found.console) == (3, expected.console)


@pytest.mark.parametrize("platform", ["native", "rv32"])
def test_sources_flags_data_and_the_library(xpqc, program, tmp_path, platform):
    main = program("""#include <xpqc/hash.h>
        int other(void);
        int main(void) {
          const board_file *file = board_find_file("my \\"data\\".bin");
          uint8_t digest[32];
          if (xpqc_hash_digest(&xpqc_sha3_256, digest, 32, file->bytes, file->len)) return 1;
          printf("%s %02x%02x %d\\n", WORD, digest[0], digest[1], !board_find_file("none"));
          return other();
        }""")
    (tmp_path / "other.c").write_bytes(b"\xef\xbb\xbfint other(void) {\r\n return N;\r\n}\r\n")
    data = tmp_path / 'my "data".bin'
    options = ["-p", platform, "--data", data, "--cflags", "-DN=42 '-DWORD=\"[b]old\"'"]
    for content, start in ((b"abc", "3a98"), (b"", "a7ff")):
        data.write_bytes(content)
        assert xpqc("run", main, tmp_path / "other.c", *options)[:2] == (42, f"[b]old {start} 1\n")


def test_the_console_has_input(program):
    main = program("int main(void) { for (int c; (c = getchar()) != EOF;) putchar(c + 1); }")
    command = [sys.executable, "-m", "xpqc", "run", main, "-p", "rv32"]
    assert subprocess.run(command, input=b"HAL", capture_output=True, check=True).stdout == b"IBM"


@pytest.mark.parametrize(("platform", "sim"), SIMULATORS)
def test_the_timer_interrupts(program, platform, sim):
    assert run_program([program(TIMER)], platform, sim).status == 5


def test_profile_and_annotation(xpqc, program):
    main = program("""
        __attribute__((noinline)) void work(void) { __asm__ volatile(".rept 99\\nnop\\n.endr"); }
        int main(void) { for (int i = 0; i < 50; i++) work(); }""")
    top = xpqc("run", main, "-p", "rv32", "--profile").stdout.splitlines()[2].split()
    assert (top[0], top[3], top[4]) == ("work", "5,000", "50")
    listing = xpqc("run", main, "-p", "rv32", "--annotate", "work").stdout.splitlines()
    assert listing[-1].split()[1:] == ["50", "0", "ret"]


@pytest.mark.slow
@pytest.mark.parametrize(("statement", "status"), [("", 0), ("__builtin_trap();", 1)])
def test_waves(xpqc, program, tmp_path, statement, status):
    (waves := tmp_path / "run.fst").write_bytes(FST_HEADER_START)
    main = program(f"int main(void) {{ {statement} }}")
    assert xpqc("run", main, "-p", "rv32", "--waves", waves).status == status
    assert sorted(tmp_path.iterdir()) == [main, waves]
    assert waves.read_bytes().startswith(FST_HEADER_START)
    header = waves.read_bytes()[:330]
    end_time, signals = int.from_bytes(header[17:25]), int.from_bytes(header[57:65])
    assert b"Verilat" in header or b"fst" in header.lower()
    assert end_time > 100
    assert signals > 500


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"int boot;", "which is not an FST file"), (FST_HEADER_START, "undefined symbol: main")],
)
def test_failed_run_keeps_waves_file(xpqc, program, tmp_path, content, cause):
    (waves := tmp_path / "boot.c").write_bytes(content)
    result = xpqc("run", "--waves", waves, program("int util;"), "-p", "rv32")
    assert (result.status, waves.read_bytes()) == (2, content)
    assert cause in result.stderr


@pytest.mark.parametrize(("platform", "sim"), SIMULATORS)
@pytest.mark.parametrize(
    ("statement", "report"),
    [
        ('__asm__ volatile(".word 0xfe007f7b")', "trap: illegal instruction in fail (main.c:6)"),
        ("assert(zero)", "failed assertion in fail (main.c:6)"),
        ("zero = *(volatile int *)(zero + 64)", "bad address, 0x40, in fail (main.c:6)"),
        ("*(volatile int *)(zero + 64) = 1", "bad address, 0x40, in fail (main.c:6)"),
        ("zero = *(volatile int *)(zero + 0x80000001)", "misaligned"),
        ("((void (*)(void))zero)()", "bad address at 0x0, called in fail (main.c:6)"),
        ("for (;;) {}", "hangs in an endless loop in fail (main.c:6)"),
        ("while (!zero) {}", "did not end within 50,000"),
    ],
)
def test_a_fault_is_reported_with_its_place(xpqc, program, platform, sim, statement, report):
    main = program(f"""volatile uintptr_t zero;
        __attribute__((noinline)) void fail(void) {{
          {statement};
          zero++;
        }}
        int main(void) {{ puts("before"); fail(); }}""")
    done = xpqc("run", main, "-p", platform, "--sim", sim, "--max-cycles", 50_000)
    assert (done.status, done.stdout, done.stderr.count("\n")) == (1, "before\n", 1)
    assert report in done.stderr
    assert "fail (main.c:6)" in done.stderr


@pytest.mark.parametrize("sim", ["rtl", "spike"])
def test_an_address_beyond_4_gib_does_not_wrap_into_ram(xpqc, program, sim):
    main = program("int main(void) { *(volatile int *)0x180100000 = 1; }")
    done = xpqc("run", main, "-p", "rv64", "--sim", sim)
    assert done.status == 1
    assert "in main (main.c:4)" in done.stderr


@pytest.mark.parametrize("sim", ["rtl", "spike"])
def test_misaligned_accesses_can_be_allowed(program, sim):
    main = program("""_Alignas(4) uint8_t bytes[8] = {0, 0, 0, 0, 9};
        uint8_t *volatile p = bytes + 1;
        int main(void) { return *(uint32_t *)p >> 24; }""")
    assert run_program([main], "rv32", sim, allow_misaligned=True).status == 9


@pytest.mark.parametrize(
    ("text", "report"),
    [("for (;;) {}", "did not end within 1 s"), ("__builtin_trap();", "the program crashed")],
)
def test_a_fault_on_native(xpqc, program, text, report):
    done = xpqc("run", program(f"int main(void) {{ {text} }}"), "-p", "native", "--max-cycles", 1)
    assert done.status == 1
    assert report in done.stderr


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("a.c", None, [], "a.c: no such file"),
        ("a.c", "", [], "a.c: the file is empty"),
        ("a.py", "pass", [], "expected C (.c) or assembly (.S)"),
        ("a.c", "int main(void) { ret", [], "a.c:1:18: error: use of undeclared identifier"),
        ("a.c", "int mian(void) { return 0; }", [], "undefined symbol: main"),
        ("a.c", "int main(void) {}", ["--data", "none.bin"], "none.bin: no such file"),
        ("a.c", "int main(void) {}", ["--cflags", "'"], "--cflags: No closing quotation"),
        ("a.c", "int main(void) {}", ["--waves", "none/a.fst"], "none/a.fst"),
        ("a.c", "int main(void) {}", ["--sim=spike", "--waves=a.fst"], "waves need the RTL"),
    ],
)
def test_bad_input(xpqc, tmp_path, monkeypatch, name, content, options, cause):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / name).write_text(content)
    status, stdout, stderr = xpqc("run", name, "-p", "rv32", *options)
    assert (status, stdout) == (2, "")
    assert cause in stderr.splitlines()[0]


def test_the_guides_program_runs(xpqc, tmp_path):
    (text,) = code_blocks("docs/command.md", "c")
    (tmp_path / "digest.c").write_text(text)
    (tmp_path / "README.md").write_bytes(bytes(300))
    done = xpqc("run", tmp_path / "digest.c", "-p", "rv32-full", "--data", tmp_path / "README.md")
    assert done.status == 0
    assert re.fullmatch(r"300 bytes in [1-9]\d+ cycles\n", done.stdout)
