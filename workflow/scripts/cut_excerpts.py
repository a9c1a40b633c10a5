import sys
from pathlib import Path

from fpt.corpora.formatting import excerpts
from fpt.errors import reported
from fpt.formats.parquet import read_parquet, write_parquet

source, length, output = sys.argv[1:]
with reported():
    table = excerpts(read_parquet(Path(source)), int(length))
    write_parquet(table, Path(output))
    print(table["level"].value_counts(sort=False).to_dict())
