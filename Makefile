PYTHON ?= python3
BIN := .venv/bin
SERVERS := .venv/servers
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
NOTEBOOKS := $(wildcard notebooks/*.ipynb)

.PHONY: install paper notebooks test demo test-local test-servers lab

install: .venv/.quarto

paper: .venv/.quarto
	$(BIN)/prison paper . $(if $(RUN),--run "$(RUN)") $(if $(TO),--to "$(TO)") $(if $(RENDER_ONLY),--render-only)

# Run and stamp every notebook, so that `quarto render` need run none. Commit the result.
notebooks: .venv/.base
	$(BIN)/python -m prison_core.report.refresh $(NOTEBOOKS)

test: .venv/.dev .venv/.quarto
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q tests $(NOTEBOOKS) --nbval --nbval-current-env -n auto --maxprocesses 4 --dist loadfile

demo: .venv/.local
	$(BIN)/prison bench HuggingFaceTB/SmolLM2-135M-Instruct --provider local --quick --out runs/demo

test-local: .venv/.dev .venv/.local
	$(BIN)/pytest -q -m real_model

test-servers: .venv/.dev .venv/.local $(SERVERS)/ollama/bin $(SERVERS)/llama.cpp/bin
	PATH="$(abspath $(SERVERS))/ollama/bin:$(abspath $(SERVERS))/llama.cpp/bin:$$PATH" \
		$(BIN)/pytest -q -rP -m real_server tests/servers -n 2 --dist loadgroup

# An environment each: in a shared one, Ollama loads llama.cpp's libggml and crashes.
$(SERVERS)/%/bin: | .venv/.base
	micromamba create -y -q -p "$(abspath $(SERVERS))/$*" --override-channels -c conda-forge '$*=*=cpu*'

lab: .venv/.lab
	$(BIN)/jupyter lab notebooks

.venv/.base: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=...")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

# This leaves `quarto` in the environment.
.venv/.quarto: .venv/.base
	$(BIN)/python -m prison_core.report.quarto
	@touch $@

# One extra each. Only `local` needs a compiler.
.venv/.dev .venv/.local .venv/.lab: .venv/.%: .venv/.base
	$(INSTALL) --editable ".[$*]"
	@touch $@
