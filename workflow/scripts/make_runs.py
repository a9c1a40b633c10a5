import sys

from fpt.errors import reported
from fpt.settings.snapshot import read_snapshot
from fpt.study.runs.jobs import run_job
from fpt.study.runs.plan import Plan

settings, job = sys.argv[1:]
with reported():
    run_job(Plan(read_snapshot(settings)), job)
