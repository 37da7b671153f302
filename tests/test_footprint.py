"""The code and RAM that each scheme is allowed. Sizes do not vary, so they can be tests."""

import pytest

from xpqc.bench import measure
from xpqc.report.results import targets

BUDGETS = [target for target in targets() if target.metric.endswith("_bytes")]


@pytest.mark.parametrize("target", BUDGETS, ids=lambda t: f"{t.scheme}-{t.op}-{t.metric}")
def test_within_its_budget(target, device):
    measured = measure(device(target.platform, "spike"), target.scheme, target.op, samples=1)
    assert target.at_most // 2 < getattr(measured, target.metric) <= target.at_most
