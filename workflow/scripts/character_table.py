import sys
from pathlib import Path

import numpy as np

from fpt.errors import reported
from fpt.files import write_json
from fpt.languages.chinese.difficulty_v2.characters import character_table
from fpt.parquet import read_parquet, write_parquet
from fpt.study.shipped.graded_tables import apart_from

textbooks, cmer, table_path, schoolbooks_path = map(Path, sys.argv[1:])
with reported():
    corpus = apart_from(read_parquet(textbooks), read_parquet(cmer))
    grades = np.array(corpus["level"].cat.codes + 1, np.float64)
    table, years = character_table(list(corpus["text"]), grades)
    write_json(table_path, table)
    write_parquet(corpus.assign(school_year=years), schoolbooks_path)
    print(f"{len(corpus)} texts")
