PYTHON ?= python3
CORPUS ?= corpus/documents
OUT ?= output
PRESET ?= default
BIN := .venv/bin
# Quotes a path. Some shells, such as zsh, leave the ~ of CORPUS=~/documents as it is.
path = "$(if $(filter ~/%,$(firstword $1)),$(subst ~/,$(HOME)/,$1),$1)"

.PHONY: run test lint

# Builds the KB, and scores it if GOLD is given.
run: .venv/installed
	$(BIN)/kbp run $(call path,$(CORPUS)) --out $(call path,$(OUT)) --preset $(PRESET)
	$(if $(GOLD),$(BIN)/kbp score $(call path,$(OUT)) --gold $(call path,$(GOLD)))

test: .venv/installed-dev
	$(BIN)/pytest -q

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
