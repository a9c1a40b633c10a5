import sys
from pathlib import Path

import numpy as np

from fpt.errors import reported
from fpt.files import write_json
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.languages.zh.table_making import character_table
from fpt.study.shipped import apart_from

textbooks, cmer, table_path, schoolbooks_path = map(Path, sys.argv[1:])
with reported():
    corpus = apart_from(read_parquet(textbooks), read_parquet(cmer))
    grades = np.array(corpus["level"].cat.codes + 1, np.float64)
    table, years = character_table(list(corpus["text"]), grades)
    write_json(table_path, table)
    write_parquet(corpus.assign(school_year=years), schoolbooks_path)
    print(f"{len(corpus)} texts")
