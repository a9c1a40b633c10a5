PYTHON ?= python3
VENV := .venv
INSTALLED := $(VENV)/.installed
export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)

.PHONY: run test test-slow test-gpu lint docs messages benchmark

run: $(INSTALLED)
	$(VENV)/bin/fpt run $(ARGS)

test: $(INSTALLED)
	OMP_NUM_THREADS=1 $(VENV)/bin/pytest --numprocesses 2 --dist loadfile $(ARGS)

# Slurm, kills, DVC remotes and a real installation: see docs/cluster.md.
test-slow: $(INSTALLED)
	$(VENV)/bin/pytest tests/slow $(ARGS)

# It installs nothing, since a machine with a GPU may be offline. ARGS=--cpu rehearses it.
test-gpu:
	PYTHONPATH=src$${PYTHONPATH:+:$$PYTHONPATH} $(PYTHON) -m benchmarks.gpu $(ARGS)

lint: $(INSTALLED)
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/snakefmt --check Snakefile workflow/rules
	$(VENV)/bin/snakemake --lint
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports
	$(VENV)/bin/fpt check README.md CONTRIBUTING.md docs

docs: $(INSTALLED)
	$(VENV)/bin/python -m scripts.manual

messages: $(INSTALLED)
	$(VENV)/bin/python -m scripts.catalogues

benchmark: $(INSTALLED)
	$(VENV)/bin/python -m benchmarks $(ARGS)

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info[:2] <= (3, 13) or sys.exit("The pinned versions are for Python 3.11 to 3.13. Name one: make PYTHON=python3.12")'
	test -x $(VENV)/bin/pip || $(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --constraint constraints.txt --editable '.[dvc,setfit,dev]'
	touch $@
