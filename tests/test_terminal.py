"""The command's output, whatever the terminal and the locale."""

import sys

from helpers import run

from xpqc import terminal


def test_a_narrow_terminal_splits_no_number(monkeypatch, capsys):
    narrow = terminal.Console(markup=False, force_terminal=True, color_system=None, width=20)
    monkeypatch.setattr(terminal, "stdout", narrow)
    terminal.print_table(["Scheme", "Cycles", "Note"], [["ML-KEM-768", 1234567890, "two words"]])
    assert {"ML-KEM-768", "1,234,567,890", "two", "words"} <= set(capsys.readouterr().out.split())


def test_a_name_that_the_locale_lacks_is_escaped(tmp_path):
    command = sys.executable, "-m", "xpqc", "export", "-p", "native", tmp_path / "café"
    assert r"caf\xe9" in run(*command, PYTHONIOENCODING="ascii").stdout
