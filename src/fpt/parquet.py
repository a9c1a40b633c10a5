"""The pipeline's tables on disk: Parquet, with a format version."""

from pathlib import Path

import pandas as pd

from fpt.errors import FptError
from fpt.files import atomic

FORMAT_VERSION = 1


def write_parquet(table: pd.DataFrame, destination: Path) -> None:
    stamped = table.copy(deep=False)
    stamped.attrs = {"fpt_format": FORMAT_VERSION}
    with atomic(destination) as path:
        stamped.to_parquet(path, index=False)


def read_parquet(path: Path) -> pd.DataFrame:
    table = pd.read_parquet(path)
    if table.attrs.pop("fpt_format", FORMAT_VERSION) > FORMAT_VERSION:
        raise FptError(f"{path} was written by a newer fpt. Upgrade fpt to open it.")
    return table
