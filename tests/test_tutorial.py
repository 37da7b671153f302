"""Follows docs/tutorial.md in a copy of the sources."""

import re

import pytest
from helpers import CHECKOUT, copy_sources, run, slow

from xpqc.toolchain import spike_prefix, tool

BLOCKS = re.findall(r"```(sh|diff)\n(.*?)```", (CHECKOUT / "docs/tutorial.md").read_text(), re.S)


@pytest.mark.parametrize("sim", ["spike", slow("rtl", minutes=1)])
def test_the_new_instruction_pays(sim, tmp_path):
    if sim == "spike":
        spike_prefix()  # Skips where there is no Spike.
    copy_sources(tmp_path)
    output = ""
    for kind, text in BLOCKS:
        command = ["sh", "-e"] if kind == "sh" else [tool("patch"), "-p1", "--fuzz=0"]
        text = text.replace("xpqc bench", f"python -m xpqc bench --sim {sim}")
        output += run(*command, input=text, cwd=tmp_path, PYTHONPATH=tmp_path / "src").stdout

    assert sum(kind == "diff" for kind, _ in BLOCKS) == 4
    costs = re.findall(r"xpqc_mlkem_is_reduced +[\d.]+%[ -]+([\d,]+)", output)
    before, after = (int(cost.replace(",", "")) for cost in costs)
    assert after < 0.75 * before
