import sys
from pathlib import Path

from fpt.errors import reported
from fpt.parquet import read_parquet, write_parquet
from fpt.splits import k_shot

corpus, sides, k, draw, output = sys.argv[1:]
with reported():
    split = k_shot(read_parquet(Path(corpus)), read_parquet(Path(sides)), int(k), int(draw))
    write_parquet(split, Path(output))
    print(split["role"].value_counts().to_dict())
