# Each target sets up what it needs: a Python environment here, and the pinned tools in the cache.
PYTHON ?= $(or $(shell command -v python$(file <.python-version)),python3)
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=8 --dist=worksteal

.PHONY: demo test test-all test-failed fuzz lint format results clean

demo: $(VENV)/installed
	$(BIN)/xpqc demo

test: $(VENV)/installed-for-tests
	$(PYTEST)

test-all: $(VENV)/installed-for-tests
	$(PYTEST) -m "" --durations=40

# Only the tests that failed when they last ran. Status 5 says that there are none.
test-failed: $(VENV)/installed-for-tests
	$(PYTEST) -m "" --last-failed --last-failed-no-failures=none || [ $$? = 5 ]

fuzz: $(VENV)/installed-for-tests
	$(BIN)/python -m pytest -s -m slow --fuzz-seconds=600 tests/test_fuzz.py

lint: $(VENV)/installed-for-tests
	$(BIN)/python .ci/lint.py

format: $(VENV)/installed-for-tests
	$(BIN)/python .ci/lint.py format

# Measures every figure, and rewrites the results that ship and the docs that show them.
results: $(VENV)/installed-for-tests
	$(BIN)/xpqc report build/report --measure --fmax --seed 2028
	$(BIN)/python -m xpqc.report.docs build/report

clean:
	rm -rf $(VENV) .mypy_cache .pytest_cache .ruff_cache .hypothesis

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/installed-for-tests: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[fpga,test,lint]'
	touch $@ $(VENV)/installed
