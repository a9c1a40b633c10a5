import sys
from pathlib import Path

from fpt.errors import reported
from fpt.files import write_json
from fpt.settings.snapshot import read_snapshot
from fpt.study.reports.zero_shot import zero_shot_scores
from fpt.study.runs.plan import Plan

settings, output = sys.argv[1:]
with reported():
    write_json(Path(output), zero_shot_scores(Plan(read_snapshot(settings))))
