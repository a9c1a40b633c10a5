"""The tables copied from other packages, against those packages."""

import gzip

from fpt.data import FOLDER
from scripts.copy_tables import tables


def test_the_tables_are_what_their_packages_hold():
    shipped = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*.tsv.gz")}
    made = tables()
    assert made.keys() == shipped.keys()
    assert [n for n in made if gzip.decompress(shipped[n].read_bytes()).decode() != made[n]] == []
