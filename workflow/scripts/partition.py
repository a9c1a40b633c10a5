import sys
from pathlib import Path

from fpt.corpora.splits.few_shot import few_shot_partition, supply
from fpt.errors import reported
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.study.settings.loading import read_snapshot

settings, name, source, output = sys.argv[1:]
with reported():
    corpus = read_parquet(Path(source))
    sides = few_shot_partition(name, corpus, read_snapshot(settings).partition)
    write_parquet(sides, Path(output))
    print(supply(corpus, sides))
