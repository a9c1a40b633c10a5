import sys
from pathlib import Path

from fpt.errors import reported
from fpt.methods.scales import SCALES, scale_folder
from fpt.parquet import read_parquet
from fpt.study.shipped.graded_tables import Graded, anchors
from fpt.study.shipped.scales import fitted_scale

schoolbooks, root = map(Path, sys.argv[1:])
with reported():
    for name in SCALES:
        corpus = read_parquet(schoolbooks) if name == "cn-grade" else anchors(name)
        fitted_scale(name, Graded.of(corpus)).save(scale_folder(name, root))
