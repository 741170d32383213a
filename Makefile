# Needs only Python 3.10+ and make. All that is installed or downloaded goes under .tools/.
PYTHON ?= python3
export UV_CACHE_DIR ?= $(CURDIR)/.tools/cache/uv
# Without bytecode, each of the many processes that the tests start would compile Airflow again.
unexport PYTHONDONTWRITEBYTECODE
CONDA_CACHE_DIR ?= .tools/cache/conda

UV := .tools/bootstrap/bin/uv --quiet
CONDA := .tools/bootstrap/bin/python tools/conda_env.py --cache "$(CONDA_CACHE_DIR)"
# Neighbouring tests stay in one process, so that they share its API server and Airflow database.
PYTEST := pytest --dist worksteal
# $(call in,NAME) before a command runs it in that environment.
in = PATH="$(CURDIR)/.tools/$(1)/bin:$$PATH"

.PHONY: help demo test slow-test lint matrix lab-test cluster-test bench components lock

help:
	@echo "make demo          run the retraining DAG in Airflow, on this machine"
	@echo "make test          lint, then the unit, engines and api tests"
	@echo "make slow-test     those of them that are marked as slow, and that 'make test' leaves out"
	@echo "make lint          ruff, mypy and import-linter"
	@echo "make matrix        the real frameworks, a browser, EKS and GKE stand-ins, and other versions of Airflow and kubernetes"
	@echo "make lab-test      plain Jobs on a throwaway Kubernetes, if ../shared/lab/cluster is there to start one"
	@echo "make cluster-test  the tests that need a cluster with the training operator"
	@echo "make bench         trainstep beside its peers, against a real API server (ONLY=latency picks a part)"
	@echo "make components    rewrite the YAML components, which hold a copy of the code, before you submit"
	@echo "make lock          compile requirements/*.txt (UPGRADE=1 moves to the newest versions)"
	@echo "make .tools/NAME   build one environment: $(ENVIRONMENTS)"

demo: .tools/demo
	@$(call in,demo) .tools/demo/bin/python tools/demo.py

lint: .tools/dev
	.tools/dev/bin/ruff check --extend-exclude .tools
	.tools/dev/bin/ruff format --check --extend-exclude .tools
	.tools/dev/bin/mypy
	.tools/dev/bin/lint-imports

test: lint .tools/kubernetes .tools/s3
	$(call in,dev) $(PYTEST) -n 4 -m "not slow" tests/unit tests/engines tests/api

slow-test: .tools/dev .tools/kubernetes .tools/s3
	$(call in,dev) $(PYTEST) -n 4 -m slow tests/engines tests/api

MATRIX := python-oldest python-newest pytorch tensorflow mxnet openmpi airflow-newest airflow3-oldest airflow2 airflow-fab \
	airflow-clouds browser

matrix: .tools/dev .tools/kubernetes .tools/s3 $(MATRIX:%=.tools/%)
	$(call in,dev) pytest -n 2 --dist loadfile tests/matrix
	$(call in,airflow-newest) $(PYTEST) -n 3 tests/api/test_client.py tests/engines/airflow
	$(call in,airflow3-oldest) $(PYTEST) -n 3 tests/engines/airflow
	$(call in,airflow2) $(PYTEST) -n 3 tests/engines/airflow
	$(call in,airflow-clouds) pytest -n 2 --dist loadfile tests/clouds

lab-test: .tools/dev .tools/s3
	$(call in,dev) tools/on_lab.sh pytest -n 2 --dist worksteal tests/cluster/test_plain_jobs.py

cluster-test: .tools/dev .tools/peer-sdk
	$(call in,dev) pytest tests/cluster

bench: .tools/dev .tools/kubernetes .tools/s3 .tools/pytorch .tools/airflow-newest .tools/peer-sdk
	.tools/dev/bin/python -m benchmarks $(ONLY)
	$(if $(ONLY),,$(call in,dev) tools/on_lab.sh python -m benchmarks.first_step)

components: .tools/dev
	.tools/dev/bin/python tools/kfp_stub.py >components/trainstep_kfp/__init__.pyi
	TRAINSTEP_KFP_IMAGE= TRAINSTEP_KFP_PREBUILT_IMAGE= .tools/dev/bin/python -m trainstep_kfp components

# Environments. Each is rebuilt when its inputs are newer than its .ready file.

ENVIRONMENTS := demo dev kubernetes s3 peer-sdk $(MATRIX)
BOOTSTRAP := .tools/bootstrap/.ready
.PHONY: $(ENVIRONMENTS:%=.tools/%)
$(ENVIRONMENTS:%=.tools/%): %: %/.ready

announce = echo "Installing $(@D) (once; this can take a minute)"
venv = $(UV) venv --allow-existing --python .tools/bootstrap/bin/python $(@D)
conda = rm -rf $(@D) && $(CONDA) requirements/$(notdir $(@D)).conda $(@D)
pip = $(UV) pip install --python $(@D)/bin/python --exact -r requirements/$(notdir $(@D)).txt

$(BOOTSTRAP): requirements/bootstrap.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 10) or sys.exit("Python 3.10+ is needed: set PYTHON=")'
	@$(PYTHON) -m venv --clear $(@D)
	@$(@D)/bin/pip install --quiet --disable-pip-version-check --no-cache-dir -r $<
	@touch $@

.tools/demo/.ready .tools/dev/.ready: .tools/%/.ready: requirements/%.txt pyproject.toml | $(BOOTSTRAP)
	@$(announce) && $(venv) && $(pip) -e . && touch $@

.tools/airflow-newest/.ready .tools/airflow3-oldest/.ready .tools/airflow2/.ready .tools/airflow-fab/.ready: \
		.tools/%/.ready: requirements/%.conda requirements/%.txt pyproject.toml | $(BOOTSTRAP)
	@$(announce) && $(conda) && $(pip) -e . && touch $@

# Its pins leave out most of what Amazon's and Google's providers depend on.
.tools/airflow-clouds/.ready: requirements/airflow-clouds.conda requirements/airflow-clouds.txt pyproject.toml | $(BOOTSTRAP)
	@$(announce) && $(conda) && $(pip) --no-deps -e . && touch $@

.tools/tensorflow/.ready .tools/openmpi/.ready .tools/peer-sdk/.ready: \
		.tools/%/.ready: requirements/%.txt | $(BOOTSTRAP)
	@$(announce) && $(venv) && $(pip) && touch $@

.tools/mxnet/.ready: requirements/mxnet.conda requirements/mxnet.txt | $(BOOTSTRAP)
	@$(announce) && $(conda) && $(pip) && touch $@

.tools/pytorch/.ready .tools/python-oldest/.ready .tools/python-newest/.ready .tools/browser/.ready: \
		.tools/%/.ready: requirements/%.conda | $(BOOTSTRAP)
	@$(announce) && $(conda) && touch $@

.tools/kubernetes/.ready .tools/s3/.ready: .tools/%/.ready: requirements/%.conda | $(BOOTSTRAP)
	@$(announce) && $(conda) --optional && if [ -d $(@D) ]; then touch $@; fi

# $(call compile,NAME,OPTIONS) pins requirements/NAME.in.
compile = $(UV) pip compile --no-header --no-annotate $(if $(UPGRADE),--upgrade) \
	requirements/$(1).in -o requirements/$(1).txt $(2)
ANY_PYTHON := --universal --python-version 3.10
CONDA_PYTHON := --python-platform linux --python-version 3.11

lock: | $(BOOTSTRAP)
	$(call compile,bootstrap,$(ANY_PYTHON))
	$(call compile,demo,$(ANY_PYTHON) pyproject.toml --extra airflow)
	$(call compile,dev,$(ANY_PYTHON) pyproject.toml --extra airflow --extra kfp)
	$(call compile,airflow-newest,$(CONDA_PYTHON) pyproject.toml --extra airflow)
	$(call compile,airflow3-oldest,$(CONDA_PYTHON) pyproject.toml --extra airflow)
	$(call compile,airflow2,$(CONDA_PYTHON) pyproject.toml --extra airflow)
	$(call compile,airflow-fab,$(CONDA_PYTHON) pyproject.toml --extra airflow)
	$(call compile,airflow-clouds,$(CONDA_PYTHON) pyproject.toml --extra airflow --extra eks --extra gke \
		--excludes requirements/airflow-clouds.excludes)
	$(call compile,tensorflow,$(ANY_PYTHON))
	$(call compile,mxnet,$(CONDA_PYTHON))
	$(call compile,openmpi,$(ANY_PYTHON))
	$(call compile,peer-sdk,$(ANY_PYTHON))
