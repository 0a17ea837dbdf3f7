PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := $(VENV)/ready

# Tests of the packages that print no page.
QUICK := $(addprefix tests/,analysis charts engine expansions files league narration setup text)

.PHONY: run quick test lint schema preview

run: $(READY)  ## print the kit, play a season, verify both; pass options as ARGS="--paper a4"
	$(BIN)/gg-print all $(ARGS)

quick: lint  ## lint and the fast tests, in about a minute
	$(BIN)/pytest -n auto $(QUICK) $(ARGS)

test: $(READY)-dev
	$(BIN)/pytest -n auto --dist loadgroup $(ARGS)

lint: $(READY)-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: $(READY)  ## renew the JSON Schemas and the table of printable characters
	$(BIN)/python -m tools.renew_generated

preview: $(READY)-dev  ## renew the pictures in the README and the manual
	$(BIN)/python -m tools.preview

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("gg-print needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q gg_print
	@touch $@

$(READY)-dev: $(READY)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@
