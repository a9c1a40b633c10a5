# Checks the settings before any job starts, and gives the rules their vocabulary.

import shlex
import sys
from pathlib import Path

SCRIPTS = Path(workflow.basedir, "workflow", "scripts")
# `dvc exp run` copies the project, and the copy must not import the original's code.
SOURCE = str(Path(workflow.basedir, "src"))
sys.path.insert(0, SOURCE)

from fpt.errors import reported
from fpt.fingerprint import fingerprint
from fpt.runs.layout import EXCERPTS, excerpts_of
from fpt.runs.names import DOMAIN_SPLIT, JOB, Run
from fpt.runs.plan import Plan
from fpt.runs.preflight import check_supply, corpus_identity, own_file_digest, partition_identity
from fpt.settings.loading import NAME, load_study
from fpt.settings.snapshot import write_snapshot

with reported():
    STUDY = load_study(Path("params.yaml"), config)
    CORPORA = {name: corpus_identity(STUDY, name) for name in STUDY.corpus_names()}
    for name in STUDY.grid.corpora:
        check_supply(STUDY, name, CORPORA[name])
    OWN_FEATURES = {name: own_file_digest(STUDY, STUDY.corpora[name].features) for name in CORPORA}
    SETTINGS = write_snapshot(STUDY, Path(".snakemake", "fpt"))

PLAN = Plan(STUDY)
RESULTS = PLAN.results
SCORED_RUNS = PLAN.scored_runs()
LOGS = RESULTS.root / "logs"
PYTHON = (
    f'PYTHONPATH={shlex.quote(SOURCE)}"${{PYTHONPATH:+:$PYTHONPATH}}" {shlex.quote(sys.executable)}'
)


wildcard_constraints:
    corpus="|".join(CORPORA),
    target="|".join(CORPORA),
    feature_set=NAME,
    encoder=NAME,
    language=NAME,
    k=r"\d+",
    draw=r"\d+",


def code(script):
    """As a rule's param, this reruns it when its script or an fpt module behind that changes."""
    return fingerprint(SCRIPTS / script)


def manifests(runs):
    return [str(RESULTS.manifest(job)) for job in PLAN.jobs(runs)]
