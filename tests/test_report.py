"""`xpqc report`, and the figures in the docs."""

import csv
import json
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from xpqc.bench import measure
from xpqc.errors import InputError
from xpqc.platforms import builtin_platforms, find_platform
from xpqc.report import docs
from xpqc.report.estimate import estimated_cycles
from xpqc.report.floor_tables import furthest
from xpqc.report.measure import ProcessorJob, select_platforms
from xpqc.report.page import write_report
from xpqc.report.results import Processor, Results, Surveyed, missed_targets, targets
from xpqc.report.survey import Case, SurveyJob
from xpqc.report.tables import processors
from xpqc.schemes import SCHEMES, find_scheme
from xpqc.toolchain import RISCV_GCC, spike_prefix, tool

HOSTILE = "=1+1 <script>alert(1)</script> $x^2$"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += (value for name, value in attrs if name.endswith(("href", "src")))

    def handle_data(self, data):
        self.text += data


def require_survey_tools():
    """A job that lacks one would fail, where the test should skip."""
    spike_prefix()
    tool(RISCV_GCC)


def read_csv(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def test_the_shipped_results_cover_every_target():
    results = Results.load()
    assert [target for target in targets() if target.measured(results) is None] == []


def test_the_shipped_survey_covers_every_operation_on_every_platform():
    surveyed = {(row.platform, row.scheme, row.op) for row in Results.load().survey if row.cost}
    assert surveyed == {
        (name, scheme.name, op)
        for name in builtin_platforms().keys() - {"native"}
        for scheme in SCHEMES
        for op in scheme.operations
    }


def test_the_docs_show_the_shipped_results():
    for path, text in docs.pages(Results.load()).items():
        assert path.read_text(encoding="utf-8") == text, "run `make results`"


def test_the_page_is_self_contained(xpqc, tmp_path):
    assert xpqc("report", tmp_path).status == 0
    page = Page(tmp_path / "index.html")
    assert page.tags.count("svg") == 3
    assert all(link.startswith("#") or (tmp_path / link).is_file() for link in page.links)
    assert len(read_csv(tmp_path / "targets.csv")) == len(targets())


def test_a_miss_is_reported():
    results = Results.load()
    slow = replace(results.cost("rv32-lite", "ML-KEM-768", "keygen"), cycles=10**6)
    missed = missed_targets(Results(0, [slow]))
    assert [(target.metric, value) for target, value in missed] == [("cycles", 10**6)]


def test_a_name_stays_text(tmp_path):
    def renamed(rows):
        return [replace(r, platform=HOSTILE) if r.platform == "rv32-lite" else r for r in rows]

    shipped = Results.load()
    page = Page(
        write_report(Results(0, renamed(shipped.costs), renamed(shipped.hardware)), tmp_path)
    )
    assert "script" not in page.tags
    assert page.text.count(HOSTILE) > 3
    assert "'" + HOSTILE in [row["Platform"] for row in read_csv(tmp_path / "hardware.csv")]


def test_measuring_a_users_platform_agrees_with_bench(xpqc, tmp_path):
    require_survey_tools()
    (tmp_path / "mine.toml").write_text('base = "rv32"\n')
    options = ["--platform", tmp_path / "mine.toml", "--scheme", "ml-kem-768", "--seed", 3]
    assert xpqc("report", tmp_path / "out", "--measure", *options).status == 0
    expected = json.loads(xpqc("bench", *options, "--op", "keygen", "--json").stdout)[0]
    assert read_csv(tmp_path / "out/cycles.csv")[0]["mine"] == str(expected["cycles"])
    surveyed = read_csv(tmp_path / "out/survey.csv")
    assert surveyed[0]["Result"] == str(expected["cycles"])
    assert Counter(row["Variant"] for row in surveyed) == {"": 3, "unaligned": 3, "GCC": 3}
    assert all(1 < float(row["Ratio"]) < 2 for row in surveyed)


def test_a_processor_is_set_beside_the_published_one():
    ours, theirs = processors(Results(0, processors=[Processor("a", 2, 8_100, 272_050, 5, 3)])).rows
    assert theirs[2:6] == [16_200, 544_100, 8_814, 1]
    assert ours == ["a", 2, 8_100, 272_050, 2_204, 4, 5, 3]
    assert processors(Results(0)).rows == []


@pytest.mark.slow(minutes=3)
def test_the_shipped_processor_with_one_core_measures_the_same():
    shipped = Results.load()
    assert ProcessorJob(find_platform("rv32-max"), 1, shipped.seed)() in shipped.processors


def test_a_job_that_fails_does_not_lose_the_others(xpqc, tmp_path):
    require_survey_tools()
    (tmp_path / "bad.toml").write_text('base = "rv64b"\ncflags = ["-no-such-flag"]\n')
    platforms = ["-p", tmp_path / "bad.toml", "-p", "rv64b"]
    result = xpqc("report", tmp_path / "out", "--measure", *platforms, "--scheme", "HQC-1-2026")
    assert result.status == 1
    assert "failed: the survey of HQC-1-2026 on bad" in result.stderr
    assert [row.platform for row in Results.load(tmp_path / "out").survey] == ["rv64b"] * 3


@pytest.mark.parametrize(
    ("platform", "scheme", "op", "sim"),
    [
        ("rv32-full", "HQC-1-2026", "decaps", "rtl"),
        ("rv32-max", "eFrodoKEM-1344-SHAKE", "decaps", "rtl"),
        ("rv32-lite", "eFrodoKEM-1344-SHAKE", "decaps", "spike"),
        ("rv64v", "SLH-DSA-SHAKE-256s", "sign", "spike"),
    ],
)
def test_the_survey_takes_the_best_simulator_that_it_can_afford(platform, scheme, op, sim):
    job = SurveyJob(find_platform(platform), find_scheme(scheme), [], seed=0)
    assert job.choose_sim(Case(op)) == sim


def test_no_shipped_result_is_below_its_floor():
    compared = [row for row in Results.load().survey if row.ratio]
    assert compared
    assert [row for row in compared if row.ratio < 1] == []


def test_the_furthest_results_are_not_near_copies():
    rows = [
        Surveyed("a", "HQC-1-2025", "decaps", "", "rtl", 90, 10),
        Surveyed("a", "HQC-3-2026", "keygen", "", "rtl", 80, 10),
        Surveyed("b", "HQC-1-2025", "decaps", "GCC", "rtl", 70, 10),
        Surveyed("b", "HQC-1-2025", "keygen", "GCC", "spike", 20, 10),
        Surveyed("a", "ML-KEM-512", "decaps", "", "rtl", 30, 10),
        Surveyed("b", "ML-KEM-512", "keygen", "", "spike", 99, None),
    ]
    assert [row[-1] for row in furthest(Results(0, survey=rows)).rows] == [9, 3, 2]


@pytest.mark.parametrize("name", ["index.html", "cycles.csv", "results.json", "survey.json"])
def test_a_users_file_is_not_overwritten(xpqc, tmp_path, name):
    (tmp_path / name).write_text("mine")
    result = xpqc("report", tmp_path)
    assert (result.status, (tmp_path / name).read_text()) == (2, "mine")
    assert "is not from a report" in result.stderr


def create_results(cycles):
    return Results(7, [replace(Results.load().costs[0], platform="mine", cycles=cycles)])


def test_report_keeps_measured_results(xpqc, tmp_path):
    write_report(measured := create_results(123_456), tmp_path)
    assert xpqc("report", tmp_path).status == 0
    assert Results.load(tmp_path) == measured
    assert read_csv(tmp_path / "cycles.csv")[0]["mine"] == "123456"
    assert not (tmp_path / "backup-1").exists()


def test_report_replaces_earlier_shipped_results(xpqc, tmp_path):
    write_report(create_results(1), tmp_path, is_shipped=True)
    assert xpqc("report", tmp_path).status == 0
    assert Results.load(tmp_path) == Results.load()
    assert not (tmp_path / "backup-1").exists()


def test_new_measurement_backs_up_earlier_results(xpqc, tmp_path):
    for cycles in (1, 2, 3):
        write_report(create_results(cycles), tmp_path)
    assert xpqc("report", tmp_path / "backup-1").status == 0
    stored = [Results.load(tmp_path / name) for name in ("backup-1", "backup-2", ".")]
    assert stored == [create_results(cycles) for cycles in (1, 2, 3)]


def test_damaged_results_are_not_replaced(xpqc, tmp_path):
    (tmp_path / "index.html").write_text("<title>Xpqc results</title>")
    (tmp_path / "results.json").write_text('{"seed": 7, "co')
    result = xpqc("report", tmp_path)
    assert (result.status, (tmp_path / "results.json").read_text()) == (2, '{"seed": 7, "co')
    assert "results.json as results: it is damaged" in result.stderr


def test_platforms_with_same_name_are_named_by_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    levels = {"a/board.toml": 1, "b/board.toml": 3, "a/rv32.toml": 0, "a/unique.toml": 2}
    for name, level in levels.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f'base = "rv32"\noptimization = {level}\n')
    selected = select_platforms([*levels, "a/board.toml", "rv32b", "RV32B"])
    assert [(platform.name, platform.optimization) for platform in selected] == [
        *[("a/board.toml", "1"), ("b/board.toml", "3"), ("a/rv32.toml", "0")],
        *[("unique", "2"), ("rv32b", "2")],
    ]
    (tmp_path / "clash.toml").write_text('base = "rv32"\nname = "a/rv32.toml"\n')
    with pytest.raises(InputError, match="two platforms are named"):
        select_platforms(["a/rv32.toml", "clash.toml"])


def test_a_dual_issue_estimate_lies_near_the_instruction_count(device):
    run = measure(device("rv64", "spike"), "ML-KEM-512", "keygen", profile=True, samples=1)
    cycles = sum(estimated_cycles(run.profile, "sifive-u74").values())
    assert run.instructions / 2 < cycles < run.instructions
