import sys
from pathlib import Path

from fpt.errors import reported
from fpt.files import write_json
from fpt.formats.parquet import read_parquet
from fpt.methods.ordinal.scales import anchors
from fpt.study.shipped import Graded, chinese_priors, english_priors

english_path, chinese_path, schoolbooks, *english = map(Path, sys.argv[1:])
with reported():
    corpora = {path.stem: Graded.of(read_parquet(path)) for path in english}
    cefr, grades, hsk = (Graded.of(anchors(name)) for name in ("cefr", "us-grade", "hsk"))
    write_json(english_path, english_priors(corpora, [cefr, grades]))
    write_json(chinese_path, chinese_priors(Graded.of(read_parquet(schoolbooks)), hsk))
