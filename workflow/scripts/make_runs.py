import sys

from fpt.errors import reported
from fpt.study.runs.jobs import run_job
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, job, threads = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    # Snakemake may have granted fewer threads than the rule asked for.
    run_job(Plan(study), job, workers=min(study.jobs_per_gpu, int(threads) // study.job_threads))
