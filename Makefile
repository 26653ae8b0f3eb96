PYTHON ?= python3
BIN := .venv/bin
# "stock" builds on Pyodide as published, with nothing cut. See docs/runtime.md.
RUNTIME ?= cut
export TEA_MEMORY_RUNTIME := $(RUNTIME)
PREPARED := tea_memory/prepared/.$(RUNTIME)
# Folders are listed too, so that removing a file counts as a change.
SOURCES := main.py index.html pyscript.toml netlify.toml LICENSE \
	$(shell find game ui editor static runtime tools tea_memory/*/ tea_memory/*.py \
	\( -name __pycache__ -o -name prepared -o -name cli \) -prune -o -print | sed 's/ /\\ /g')

.PHONY: run build test test-release test-fast lint test-browsers bench wheel

run: .venv/run $(PREPARED)
	$(BIN)/python -m tea_memory serve shop

build: .venv/run $(PREPARED)
	$(BIN)/python -m tea_memory build shop --out _site

test: lint build
	tools/install-browsers chromium
	$(BIN)/pytest -n 2 --dist loadgroup -m "not release"

test-release: .venv/test build
	tools/install-browsers chromium servers webkit-profile
	$(BIN)/pytest -n 2 --dist loadgroup -m release

test-fast: .venv/test build
	$(BIN)/pytest -n 2 --ignore tests/browser -m "not slow and not release"

lint: .venv/test node_modules/.ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc

test-browsers: .venv/test build
	tools/install-browsers firefox webkit
	$(BIN)/pytest -m portable --browser firefox
	xvfb-run -a $(BIN)/pytest -m portable --browser webkit

bench: .venv/test build
	tools/install-browsers chromium servers
	$(BIN)/python -m bench

wheel: | $(BIN)/python
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed")'
	$(PYTHON) -m venv .venv

.venv/run: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/test: requirements-dev.txt .venv/run
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/.ready: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(PREPARED): $(SOURCES) node_modules/.ready .venv/run
	$(BIN)/python -m tools.prepare
	touch $@
