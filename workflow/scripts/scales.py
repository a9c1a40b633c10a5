import sys
from pathlib import Path

from fpt.errors import reported
from fpt.formats.parquet import read_parquet
from fpt.methods.ordinal.scales import SCALES, scale_folder
from fpt.study.shipped import Graded, fitted_scale, scale_anchors

root, *paths = map(Path, sys.argv[1:])
with reported():
    corpora = {path.stem: read_parquet(path) for path in paths}
    for name in SCALES:
        fitted_scale(name, Graded.of(scale_anchors(name, corpora))).save(scale_folder(name, root))
