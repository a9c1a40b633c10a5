# Checks the settings before any job starts, and says how a job runs its script.

import atexit
import logging
import os
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

SCRIPTS = Path(workflow.basedir, "workflow", "scripts")
ENVIRONMENT = str(Path(workflow.basedir, "workflow", "envs", "fpt.yaml"))
# `dvc exp run` copies the project, and the copy must not import the original's code.
SOURCE = str(Path(workflow.basedir, "src"))
sys.path.insert(0, SOURCE)

from snakemake.settings.types import DeploymentMethod

from fpt import data
from fpt.errors import reported
from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.study.reports import targets
from fpt.study.runs import fork_server, guards, preflight, stored_corpora
from fpt.study.runs.announcement import announcement
from fpt.study.runs.estimate import PendingJob, estimate
from fpt.study.runs.experiments import with_original_corpora
from fpt.study.runs.layout import EXCERPTS, LOCAL, corpus_marker, excerpts_of
from fpt.study.runs.names import DOMAIN_SPLIT, JOB, Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.progress_line import ProgressLine
from fpt.study.settings.loading import load_study, read_snapshot, write_snapshot
from fpt.study.settings.schema import NAME

with reported():
    # A compute node reads this file again, perhaps after params.yaml was edited.
    inherited = not workflow.is_main_process and os.environ.get("FPT_SNAPSHOT")
    STUDY = read_snapshot(inherited) if inherited else load_study(Path("params.yaml"), config)
    STUDY = with_original_corpora(STUDY)
    PLAN = Plan(STUDY)
    RESULTS = PLAN.results
    CORPORA = STUDY.corpus_names()
    STORED_ONLY = [name for name in CORPORA if stored_corpora.stands_in(STUDY, name)]
    corpus_identity = cache(
        lambda name: None if name in STORED_ONLY else preflight.corpus_identity(STUDY, name)
    )
    if not inherited:
        atexit.register(guards.explain_full_disk, RESULTS.root, Path.cwd())
        for name in CORPORA:
            if name not in STORED_ONLY:
                preflight.check_corpus(STUDY, name, corpus_identity(name))
        os.environ.update(FPT_SNAPSHOT=str(write_snapshot(STUDY, LOCAL)))
        guards.renew_newest()
        print(announcement(STUDY, STORED_ONLY), file=sys.stderr)
        atexit.register(lambda: workflow.dryrun and print_estimate())
        atexit.register(lambda: guards.explain_read_only(outputs_of(unfinished_jobs())))

SCORED_RUNS = PLAN.scored_runs()
LOGS = RESULTS.root / "logs"

if workflow.remote_exec:
    os.environ.update(HF_HUB_OFFLINE="1")

uses_conda = DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method
# Paths stay out of the rules' commands, which Snakemake records and compares.
os.environ.update(
    FPT_PYTHON="python" if uses_conda else sys.executable,
    FPT_SCRIPTS=str(SCRIPTS),
    PYTHONPATH=os.pathsep.join(filter(None, [SOURCE, os.environ.get("PYTHONPATH")])),
)
os.environ.pop("FPT_FORK_SERVER", None)
shell.prefix(
    'set -euo pipefail; script() {{ "$FPT_PYTHON" "$FPT_SCRIPTS/$@"; }}; light_script() {{'
    ' if [ -z "${{FPT_FORK_SERVER:-}}" ]; then script "$@"; else'
    ' "$FPT_PYTHON" -IS "$FPT_SCRIPTS/forked.py" "$FPT_SCRIPTS/$@"; fi; }}; '
)

# `fpt run` asks for it. Whoever asks Snakemake for details gets them.
PROGRESS = ProgressLine(*targets.first_results(RESULTS.root))
asked = workflow.output_settings
if os.environ.pop("FPT_PROGRESS_LINE", None) and not (
    asked.dryrun or asked.verbose or asked.printshellcmds or asked.quiet
):
    for handler in logger.handlers:
        if not isinstance(handler, logging.FileHandler):
            handler.addFilter(PROGRESS)


wildcard_constraints:
    corpus="|".join(CORPORA),
    target="|".join(CORPORA),
    feature_set=NAME,
    encoder=NAME,
    language=NAME,
    k=r"\d+|all",
    draw=r"\d+",


def code(script):
    """As a param, this reruns a job when its script or an fpt module behind that changes."""
    found = cache(lambda: fingerprint(SCRIPTS / script))
    return lambda wildcards: found()


@cache
def data_digest():
    return digest([file_digest(path) for path in data.files()])


def installed_data(wildcards):
    """As a param, this reruns a job when a table that ships with fpt changes."""
    return data_digest()


def fetch_for_compute_nodes():
    """A compute node may be offline, and a marker can remain after the cache is deleted."""
    wanted = {Path(path) for job in workflow.dag.needrun_jobs() for path in job.input}
    for marker in sorted(wanted.intersection(RESULTS.downloads.glob("*"))):
        try:
            shell("script fetch.py $FPT_SNAPSHOT {marker}")
        except subprocess.CalledProcessError:
            sys.exit(1)  # The script has said why.


def start_fork_server():
    """Only for three light jobs or more, since starting it takes as long as two."""
    if sum(fork_server.is_light(job.rule.name) for job in unfinished_jobs()) > 2 and not uses_conda:
        os.environ.update(FPT_FORK_SERVER=fork_server.start())


def stop_polling():
    """For its limit on jobs a second, Snakemake polls once more each second after every job."""
    limiter = workflow.scheduler.job_rate_limiter
    if limiter and (limiter.max_jobs, limiter.timespan) == (100, 1):  # Its default.
        workflow.scheduler.job_rate_limiter = None


def share_gpus():
    """`--resources gpu=4` counts devices, and Snakemake's scheduler counts jobs."""
    if gpus := workflow.global_resources.get("gpu").value:
        workflow.register_resource("gpu", gpus * STUDY.jobs_per_gpu)


def unfinished_jobs():
    return list(workflow.dag.needrun_jobs()) if workflow.dag else []


def outputs_of(jobs):
    return {Path(path) for job in jobs for path in job.output}


def print_estimate():
    """Snakemake has no hook for the end of a dry run, so this is called at exit."""
    jobs = (
        [job for job in workflow.dag.needrun_jobs(False) if job.benchmark] if workflow.dag else []
    )
    pending = [
        PendingJob(job.rule.name, Path(job.benchmark), job.wildcards_dict.get("job"))
        for job in jobs
    ]
    if said := estimate(PLAN, pending, outputs_of(jobs)):
        print(said, file=sys.stderr)
