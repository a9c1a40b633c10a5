import sys
from pathlib import Path

from fpt.errors import reported
from fpt.parquet import read_parquet, write_parquet
from fpt.settings.snapshot import read_snapshot
from fpt.splits.few_shot import shared_groups, study_partition, supply

settings, name, source, output = sys.argv[1:]
with reported():
    corpus = read_parquet(Path(source))
    sides = study_partition(read_snapshot(settings), name, corpus)
    write_parquet(sides, Path(output))
    print(supply(corpus, sides))
    print(f"groups on two sides: {shared_groups(corpus, sides)}")
