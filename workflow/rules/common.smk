# Checks the settings before any job starts, and says how a job runs its script.

import atexit
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

# A researcher's own modules come last, here as in a job, so that they stand in for no library.
sys.path[:] = [path for path in sys.path if path != os.getcwd()]
# `dvc exp run` copies a clone, and the copy must not import the original's code.
if Path("src/fpt").is_dir():
    sys.path.insert(0, os.path.abspath("src"))
    os.environ.update(
        PYTHONPATH=os.pathsep.join(filter(None, [sys.path[0], os.environ.get("PYTHONPATH")]))
    )

from fpt.errors import reported
from fpt.files import file_digest, project_folder
from fpt.fingerprint import fingerprint
from fpt.study.pretraining import planning
from fpt.study.reports import targets
from fpt.study.runs import guards, preflight, progress, step, stored
from fpt.study.runs.layout import EXCERPTS, LOCAL, PARTITION, corpus_marker, excerpts_of
from fpt.study.runs.names import JOB
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import load_study, write_snapshot
from fpt.study.settings.schema import NAME

# A compute node reads this file again, perhaps after params.yaml was edited.
ON_COMPUTE_NODE = step.SNAPSHOT in os.environ

with reported():
    STUDY = step.started_study() if ON_COMPUTE_NODE else load_study(Path("params.yaml"), config)
    STUDY = preflight.with_original_corpora(STUDY)
    PLAN = Plan(STUDY)
    RESULTS = PLAN.results
    CORPORA = STUDY.corpus_names()
    STORED_ONLY = [name for name in CORPORA if preflight.stands_in(STUDY, name)]
    corpus_identity = cache(
        lambda name: None if name in STORED_ONLY else preflight.corpus_identity(STUDY, name)
    )
    if ON_COMPUTE_NODE:
        guards.stop_if_superseded(RESULTS)  # Before Snakemake deletes the job's outputs.
        os.environ.update(HF_HUB_OFFLINE="1")
    else:
        atexit.register(guards.explain_full_disk, RESULTS.root, Path.cwd())
        for name in CORPORA:
            if name not in STORED_ONLY:
                preflight.check_corpus(STUDY, name, corpus_identity(name))
        os.environ.update({step.SNAPSHOT: str(write_snapshot(STUDY, LOCAL))})
        guards.renew_newest()
        print(progress.announcement(STUDY, STORED_ONLY), file=sys.stderr)

SCORED_RUNS = PLAN.scored_runs()
LOGS = RESULTS.root / "logs"
ENVIRONMENT = str(project_folder() / "workflow/envs/fpt.yaml")

# Paths stay out of the rules' commands, which Snakemake records and compares.
os.environ.update(FPT_PYTHON=sys.executable, FPT_CONDA=os.environ.get("CONDA_PREFIX", ""))
# If Snakemake has activated the rule's conda environment, the job uses that one's Python.
shell.prefix(
    'set -euo pipefail; step() {{ [ "${{CONDA_PREFIX:-}}" = "$FPT_CONDA" ] || FPT_PYTHON=python;'
    ' "$FPT_PYTHON" -P -m fpt.study.runs.step "$@"; }}; '
)


wildcard_constraints:
    corpus="|".join(CORPORA),
    target="|".join(CORPORA),
    feature_set=NAME,
    encoder=NAME,
    language=NAME,


@cache
def code_of(name):
    return fingerprint(step.source(name), "fpt.study.settings.schema:Study")


def code(name):
    """As a param, this reruns a job when its step changes, or fpt's code or data behind that."""
    return lambda wildcards: code_of(name)


def fetch_for_compute_nodes():
    """A compute node may be offline, and a marker can remain after the cache is deleted."""
    options = ("--profile", "--workflow-profile", "--executor", "-e")
    if os.environ.get("SNAKEMAKE_PROFILE") or any(word.startswith(options) for word in sys.argv):
        markers = [*RESULTS.downloads.glob("features-*"), *encoder_markers(PLAN.listed_runs())]
        markers = [path for path in markers if path.exists()]
        try:
            shell("step downloads:into_cache {markers}")
        except subprocess.CalledProcessError:
            sys.exit(1)  # The step has said why.
