import sys
from pathlib import Path

from fpt.errors import reported
from fpt.formats.parquet import read_parquet
from fpt.study.publishing.publish import publish
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, scores = sys.argv[1:]
with reported():
    print(*publish(Plan(read_snapshot(settings)), read_parquet(Path(scores))), sep="\n")
