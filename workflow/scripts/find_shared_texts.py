import sys
from pathlib import Path

from fpt.corpora.splits.domains import check_formatting, shared_texts
from fpt.errors import reported
from fpt.formats.parquet import read_parquet, write_parquet

*corpora, output = map(Path, sys.argv[1:])
with reported():
    tables = {path.stem: read_parquet(path) for path in corpora}
    check_formatting(tables)
    shared = shared_texts(*tables.values())
    write_parquet(shared, output)
    print(f"{len(shared)} texts stand in both, and leave the source")
