import sys

from fpt.errors import reported
from fpt.runs.jobs import run_job
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

settings, job = sys.argv[1:]
with reported():
    run_job(Plan(read_snapshot(settings)), job)
