"""Run folders: `run.json` and `probabilities.parquet`, written whole or not at all."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.errors import FptError
from fpt.files import atomic, write_json
from fpt.parquet import read_parquet, write_parquet

FORMAT_VERSION = 1


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    record: dict[str, Any]

    def probabilities(self) -> pd.DataFrame:
        """Columns corpus, id, role and level, then p0, p1, ... from the easiest level up."""
        return read_parquet(self.folder / "probabilities.parquet")

    def test_levels(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The true and the predicted levels of the test texts."""
        table = self.probabilities()
        test = table[table["role"] == "test"]
        return test["level"].to_numpy(), test.filter(regex=r"^p\d+$").to_numpy().argmax(axis=1)


def write_run(folder: Path, probabilities: pd.DataFrame, record: dict[str, Any]) -> None:
    with atomic(folder) as staged:
        write_parquet(probabilities, staged / "probabilities.parquet")
        write_json(staged / "run.json", {"format": FORMAT_VERSION, **record})


def read_run(folder: Path) -> StoredRun:
    record = json.loads((folder / "run.json").read_bytes())
    if record["format"] > FORMAT_VERSION:
        raise FptError(f"{folder} was written by a newer fpt. Upgrade fpt to open it.")
    return StoredRun(folder, record)
