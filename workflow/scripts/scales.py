import sys
from pathlib import Path

from fpt.errors import reported
from fpt.methods.scales import SCALES, scale_folder
from fpt.parquet import read_parquet
from fpt.study.shipped.graded_tables import Graded
from fpt.study.shipped.scales import fitted_scale, scale_anchors

root, *paths = map(Path, sys.argv[1:])
with reported():
    corpora = {path.stem: read_parquet(path) for path in paths}
    for name in SCALES:
        fitted_scale(name, Graded.of(scale_anchors(name, corpora))).save(scale_folder(name, root))
