"""Runs `xpqc vectors` on `native`, and checks its outcome."""

import json


def run_vectors(xpqc, *arguments, scheme=None):
    options = ["--scheme", scheme] if scheme else []
    return xpqc("vectors", *arguments, "--platform", "native", "--json", *options)


def assert_counts(done, passed, failed=0, skipped=0):
    assert done.stdout, done.stderr
    counts = json.loads(done.stdout)
    assert counts == {"passed": passed, "failed": failed, "skipped": skipped}, done
    assert done.status == (0 if passed and not failed else 1), done.stderr


def assert_refused(done, *phrases):
    assert (done.status, done.stdout, done.stderr.count("\n")) == (2, "", 1), done
    for phrase in phrases:
        assert str(phrase) in done.stderr, done.stderr
