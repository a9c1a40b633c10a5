import sys
from pathlib import Path

from fpt.errors import reported
from fpt.parquet import read_parquet, write_parquet
from fpt.settings.snapshot import read_snapshot
from fpt.splits.few_shot import few_shot_partition, supply

settings, name, source, output = sys.argv[1:]
with reported():
    corpus = read_parquet(Path(source))
    sides = few_shot_partition(name, corpus, read_snapshot(settings).partition)
    write_parquet(sides, Path(output))
    print(supply(corpus, sides))
