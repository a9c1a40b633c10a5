import sys
from pathlib import Path

from fpt.errors import reported
from fpt.formats.parquet import write_parquet
from fpt.study.runs.domain_splits import domain_split
from fpt.study.runs.names import Run
from fpt.study.settings.loading import read_snapshot

settings, corpus, name, output = sys.argv[1:]
with reported():
    split = domain_split(read_snapshot(settings), Run.on(corpus, name))
    write_parquet(split, Path(output))
    print(split["role"].value_counts().to_dict())
