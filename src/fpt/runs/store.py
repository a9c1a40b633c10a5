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
from fpt.methods.contract import NO_LEVEL
from fpt.parquet import read_parquet, write_parquet

FORMAT_VERSION = 1


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    record: dict[str, Any]

    @property
    def has_scores(self) -> bool:
        return self.record["status"] == "ok"

    def probabilities(self) -> pd.DataFrame:
        """Columns corpus, id, role and level, then p0, p1, ... from the easiest level up."""
        return read_parquet(self.folder / "probabilities.parquet")

    def test_levels(self, role: str = "test") -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The true and the predicted levels of the test texts; `NO_LEVEL` for no answer."""
        table = self.probabilities()
        test = table[table["role"] == role]
        values = level_columns(test).to_numpy()
        return test["level"].to_numpy(), np.where(
            values.any(axis=1), values.argmax(axis=1), NO_LEVEL
        )


def level_columns(probabilities: pd.DataFrame) -> pd.DataFrame:
    return probabilities.filter(regex=r"^p\d+$")


def write_run(folder: Path, probabilities: pd.DataFrame | None, record: dict[str, Any]) -> None:
    with atomic(folder) as staged:
        if probabilities is not None:
            write_parquet(probabilities, staged / "probabilities.parquet")
        write_json(staged / "run.json", {"format": FORMAT_VERSION, **record})


def read_run(folder: Path) -> StoredRun:
    return StoredRun(folder, read_versioned(folder / "run.json"))


def read_versioned(path: Path) -> dict[str, Any]:
    """A run's record or a manifest."""
    content = json.loads(path.read_bytes())
    if content["format"] > FORMAT_VERSION:
        raise FptError(f"{path} was written by a newer fpt. Upgrade fpt to open it.")
    return content
