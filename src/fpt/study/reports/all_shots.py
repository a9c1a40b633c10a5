"""`k: all` in the scores. Stored tables leave its k empty, and its split is `kall-draw0`."""

from collections.abc import Iterable

import pandas as pd

from fpt.settings.shots import ALL
from fpt.settings.study import Study


def for_storing(scores: pd.DataFrame) -> pd.DataFrame:
    return scores.assign(k=scores["k"].mask(_is_all(scores)))


def from_storage(scores: pd.DataFrame) -> pd.DataFrame:
    return scores.assign(k=scores["k"].mask(_is_all(scores), int(ALL)))


def all_shots_note(study: Study, methods: Iterable[str]) -> str:
    if all(ALL not in study.k_of(method) for method in methods):
        return ""
    return "With k = all, a method has the whole train and dev partitions, and so one draw."


def _is_all(scores: pd.DataFrame) -> "pd.Series[bool]":
    return scores["split"].str.startswith(f"k{ALL}-")
