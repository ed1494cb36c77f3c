# Every target does its own set-up, in .venv.
PYTHON ?= python3
TORCH ?= torch==2.13.0
# Where PyTorch comes from, if not from pip's usual index.
export TORCH_INDEX ?=
export PATH := $(CURDIR)/.venv/bin:$(PATH)
BIN := .venv/bin
# How many notebooks to test at a time, if not one for each core.
JOBS ?=
QUARTO = $(if $(shell command -v quarto),,micromamba run -p $(CURDIR)/.quarto-env)

.PHONY: demo lab export outputs result lint test check-browser check-release check-pretend-gpu check-gpu docs readme quarto

demo: .venv/.library
	$(BIN)/motion-nb demo --out demo --force

lab: .venv/.tools
	$(BIN)/nbdev_trust --force_all > /dev/null
	$(BIN)/jupyter lab nbs/index.ipynb

export: .venv/.tools
	$(BIN)/ruff check -q --select I --fix nbs
	$(BIN)/ruff format -q nbs
	$(BIN)/nbdev_clean
	$(BIN)/nbdev_export

outputs: .venv/.tools
	$(BIN)/python -c 'import sys; from motion_nb.tools.outputs import refresh; refresh(*sys.argv[1:])' $(PAGES)
	$(BIN)/nbdev_clean

result: .venv/.tools
	$(BIN)/python -c 'import sys; from motion_nb.tools.results import record; record(*sys.argv[1:])' $(NAME) $(ARGS)

# The export is made afresh in a copy, so that a module whose notebook is gone shows up too.
lint: .venv/.tools
	$(BIN)/ruff check nbs setup.py
	$(BIN)/ruff format --check nbs setup.py
	$(BIN)/ruff check --select F --exclude _modidx.py motion_nb
	$(BIN)/mypy motion_nb
	copy=$$(mktemp -d) && trap 'rm -rf "$$copy"' EXIT && cp -R settings.ini nbs motion_nb "$$copy" \
	  && find "$$copy/motion_nb" -name '*.py' ! -name __init__.py -delete && (cd "$$copy" && "$(CURDIR)/$(BIN)/nbdev_export") \
	  && diff -r -x __pycache__ motion_nb "$$copy/motion_nb" || { echo "The export is out of step: run make export"; exit 1; }

# nbdev_test also exits 0 when it finds no notebook, so we require its word. After that it times each one.
define nbdev_test
	log=$$($(BIN)/nbdev_test --timing $(if $(JOBS),--n_workers $(JOBS)) $(1)); status=$$?; echo "$$log"; \
	[ $$status -eq 0 ] && echo "$$log" | grep -qx 'Success\.' \
	  && echo "$$(echo "$$log" | grep -c '\.ipynb: [0-9]* secs$$') passed, 0 failed"
endef

test: lint
	@for name in H36M CMU CORPUS RECORDINGS CHARACTERS; do \
	  [ -n "$$(printenv MOTION_NB_$$name)" ] || echo "Skipping the checks that need MOTION_NB_$$name"; done
	@$(call nbdev_test)

check-browser: docs .node/.packages
	@$(call nbdev_test,--flags slow --path nbs/checks --file_re '^(lab|site|player|three_js|gltf_js|live_js)\.ipynb')

check-release: .venv/.tools
	@$(call nbdev_test,--flags slow --path nbs/checks/release.ipynb)

check-pretend-gpu: .venv/.tools
	@$(call nbdev_test,--flags slow --path nbs/checks/gpu.ipynb)

# GPU_PYTHON names an interpreter that already has PyTorch and the lessons' packages.
check-gpu: $(if $(GPU_PYTHON),,.venv/.tools)
	@PYTHONPATH="$(CURDIR):$$PYTHONPATH" $(or $(GPU_PYTHON),$(BIN)/python) -c \
	  'import sys; from motion_nb.cli.gpu_check import check_gpu; sys.exit(check_gpu())'

docs: .venv/.tools quarto nbs/katex
	rm -rf _proc
	$(QUARTO) $(BIN)/nbdev_docs

# The site carries its own equation renderer, so that it needs no network.
nbs/katex:
	copy=$$(mktemp -d) && trap 'rm -rf "$$copy"' EXIT && cd "$$copy" && tar xf "$$(npm pack --silent katex@0.19.5)" \
	  && mkdir -p katex/fonts && cp package/LICENSE package/dist/katex.min.* katex \
	  && cp package/dist/fonts/*.woff2 katex/fonts && mv katex "$(CURDIR)/$@"

# The programs that the browser check tries our files in.
.node/.packages: Makefile
	npm install --silent --prefix .node --ignore-scripts --no-save \
	  three@0.188.0 gltf-validator@2.0.0-dev.3.10 onnxruntime-web@1.31.1
	touch $@

readme: .venv/.tools quarto
	touch nbs/index.ipynb && $(QUARTO) $(BIN)/nbdev_readme
	perl -pi -e 's/\]\((?!nbs\/)([\w\/]+\.(ipynb|gif))/](nbs\/$$1/g; s/src="(?!nbs)/src="nbs\//' README.md

quarto:
	@command -v quarto > /dev/null || [ -d .quarto-env ] \
	  || micromamba create -qy -p $(CURDIR)/.quarto-env -c conda-forge quarto=1.9.38 \
	  || { echo "Install Quarto (quarto.org), or micromamba to have it fetched"; exit 1; }

.venv/.library: settings.ini setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q '$(TORCH)' $(if $(TORCH_INDEX),--index-url '$(TORCH_INDEX)')
	$(BIN)/pip install -q -e .
	touch $@

.venv/.tools: .venv/.library
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
