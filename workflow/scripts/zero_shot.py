import sys
from pathlib import Path

from fpt.errors import reported
from fpt.files import write_json
from fpt.study.reports.tables.zero_shot import zero_shot_scores
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, output = sys.argv[1:]
with reported():
    write_json(Path(output), zero_shot_scores(Plan(read_snapshot(settings))))
