"""The README's commands work, and no link in the docs is broken."""

import re
import shlex

import pytest

from xpqc import paths

README = (paths.ROOT / "README.md").read_text()
PAGES = [
    *paths.ROOT.glob("*.md"),
    *paths.ROOT.glob("docs/*.md"),
    *paths.ROOT.glob("examples/*/*.md"),
]


@pytest.mark.parametrize("command", re.findall(r"^xpqc (.*)", README, re.MULTILINE))
def test_a_command_of_the_readme(command, xpqc, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = xpqc(*shlex.split(command))
    assert result.status == 0, result.stderr
    assert result.stdout or any(tmp_path.iterdir())


def test_every_link_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text())
    ]
    assert len(links) > 50
    assert [link for link in links if not link.exists()] == []


def test_the_readme_leads_to_every_page():
    assert [p.name for p in paths.ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in README] == []
