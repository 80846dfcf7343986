PYTHON ?= python3
BIN := .venv/bin
WEB := plugins/mkdocs_mlcalc/web
INSTALLED := .venv/installed
BUNDLED := .venv/bundled

.PHONY: site serve check published test test-other-browsers bench lint pins

site: $(BUNDLED)
	$(BIN)/mkdocs build

serve: $(BUNDLED)
	$(BIN)/mkdocs serve

check: $(BUNDLED)
	$(BIN)/mlcalc check

# The PDFs are printed from one build, and offered by the next.
published: $(BUNDLED)
	$(BIN)/python scripts/chromium.py
	rm -rf build/published
	$(BIN)/mlcalc export pdf --out build/published
	EXTRA_MATERIALS=build/published $(BIN)/mkdocs build

test: lint
	npm --prefix $(WEB) test --silent
	$(BIN)/python scripts/chromium.py
	$(BIN)/pytest -n auto

# Firefox and WebKit, on Linux.
test-other-browsers: site
	$(BIN)/python scripts/other_browsers.py
	$(BIN)/python tests/other_browsers/run.py site

bench: $(BUNDLED)
	$(BIN)/python scripts/chromium.py
	$(BIN)/python tests/bench/run.py

lint: $(BUNDLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix $(WEB) run --silent lint
	npm --prefix $(WEB) run --silent types

pins: $(INSTALLED)
	$(BIN)/uv pip compile --quiet --universal --no-header --no-annotate --all-extras \
		--python-version 3.15 --upgrade \
		pyproject.toml --output-file constraints.txt

$(INSTALLED): pyproject.toml constraints.txt $(WEB)/package-lock.json scripts/hatch_build.py
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 15) else "Python 3.15 or later is needed. Name one: make PYTHON=python3.15")'
	@node -e 'if (parseInt(process.versions.node) < 26) { console.error("Node.js 26 or later is needed."); process.exit(1); }'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv
	$(BIN)/uv pip install --quiet --python .venv --compile-bytecode --constraint constraints.txt \
		--editable ".[dev]"
	touch $@ $(BUNDLED)

$(BUNDLED): $(INSTALLED) $(WEB)/build.mjs $(shell find $(WEB)/src -type f)
	npm --prefix $(WEB) run --silent build
	touch $@
