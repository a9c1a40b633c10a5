import sys
from pathlib import Path

from fpt.errors import reported
from fpt.parquet import read_parquet, write_parquet
from fpt.splits.overlap import check_formatting, shared_texts

*corpora, output = map(Path, sys.argv[1:])
with reported():
    tables = {path.stem: read_parquet(path) for path in corpora}
    check_formatting(tables)
    shared = shared_texts(*tables.values())
    write_parquet(shared, output)
    print(f"{len(shared)} texts stand in both, and leave the source")
