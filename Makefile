PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH)
INSTALL = $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
RERUN = $(BIN)/jupyter nbconvert --execute --inplace --ExecutePreprocessor.record_timing=False
STUDIES = $(wildcard nbs/studies/0[2-9]*.ipynb)
CHAPTERS = $(filter-out nbs/checks/% $(STUDIES),$(wildcard nbs/*.ipynb nbs/*/*.ipynb))
BENCH ?= all
# conda-forge's Quarto looks for its HTML parser at a wrong path, and falls back to a slow one.
ifdef DENO_DOM_PLUGIN
export QUARTO_DENO_DOM := $(DENO_DOM_PLUGIN)
endif

.PHONY: demo test lint export studies bench fuzz book site site-check quarto

demo: $(VENV)/.run  ## Run the Shuttle study
	$(BIN)/shuttle-nb demo

# Notebooks run side by side, and OpenMP threads that spin while they wait would starve each other.
test: $(VENV)/.dev  ## Run every notebook as a test. numba's cache can go stale, so it starts empty.
	cache=$$(mktemp -d) && trap 'rm -rf $$cache' EXIT && \
	OMP_WAIT_POLICY=PASSIVE XDG_CACHE_HOME=$$cache NUMBA_CACHE_DIR=$$cache $(BIN)/nbdev_test --timing

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

export: $(VENV)/.dev  ## Write the package from the notebooks
	$(BIN)/ruff format --quiet nbs
	$(BIN)/nbdev_clean
	$(BIN)/nbdev_export

studies: $(VENV)/.dev  ## Re-run the case studies on their full data
	$(RERUN) $(STUDIES)
	$(BIN)/nbdev_clean

bench: $(VENV)/.dev  ## Measure the benchmarks again. BENCH=skab,nab picks some.
	$(INSTALL) '.[bench]'
	OMP_NUM_THREADS=2 SHUTTLE_NB_BENCH=$(BENCH) $(RERUN) nbs/benchmarks/*.ipynb nbs/index.ipynb
	$(BIN)/nbdev_clean

fuzz: $(VENV)/.dev  ## Three minutes of damaged input, in 4 GB of memory
	ulimit -d 4000000 && SHUTTLE_NB_FUZZ=180 timeout 240 $(BIN)/nbdev_test --path nbs/checks/07_fuzz.ipynb

book: quarto export studies  ## Re-run the chapters, then render the site
	$(RERUN) $(CHAPTERS)
	$(BIN)/nbdev_clean
	$(MAKE) site

site: quarto $(VENV)/.dev  ## Render the stored outputs to _docs/, README.md and CONTRIBUTING.md
	rm -rf _proc
	touch nbs/index.ipynb nbs/contributing.ipynb
	$(BIN)/nbdev_docs
	sed -i.bak -E 's#\]\(([^):]+\.ipynb)#](nbs/\1#g' README.md && rm README.md.bak

site-check: $(VENV)/.dev  ## Open every page of _docs/ in Chromium, at a phone's width
	$(BIN)/nbdev_test --path nbs/checks/31_site.ipynb --flags site

quarto:
	@command -v quarto >/dev/null || { \
	echo "The site needs Quarto. Get it from https://quarto.org/docs/get-started/, or run:"; \
	echo "  micromamba create -y -p .tools/quarto -c conda-forge quarto"; \
	echo "  micromamba run -p .tools/quarto make $(MAKECMDGOALS)"; exit 1; }

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: settings.ini constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

$(VENV)/.dev: settings.ini constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev,dask,smote]'
	touch $@ $(VENV)/.run
