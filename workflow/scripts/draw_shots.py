import sys
from pathlib import Path

from fpt.corpora.splits.few_shot import k_shot, with_excerpts
from fpt.errors import reported
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.settings.corpus import as_k

k, draw, output, corpus, sides, *excerpts = sys.argv[1:]
with reported():
    split = k_shot(read_parquet(Path(corpus)), read_parquet(Path(sides)), as_k(k), int(draw))
    for path in map(Path, excerpts):
        split = with_excerpts(split, path.stem, read_parquet(path))
    write_parquet(split, Path(output))
    print(split["role"].value_counts().to_dict())
