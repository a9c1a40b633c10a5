import sys
from pathlib import Path

from fpt.errors import reported
from fpt.parquet import read_parquet
from fpt.settings.snapshot import read_snapshot
from fpt.study.publishing.publish import publish
from fpt.study.runs.plan import Plan

settings, scores = sys.argv[1:]
with reported():
    print(*publish(Plan(read_snapshot(settings)), read_parquet(Path(scores))), sep="\n")
