"""Every run's answer for every test text, and the worst of them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from fpt.study.runs.names import Run
from fpt.study.runs.store import StoredRun, level_columns, true_and_predicted

_RUN = ("protocol", "corpus", "target", "split", "seed", "method")
_WORST = 5


def prediction_table(runs: Mapping[Run, StoredRun]) -> pd.DataFrame:
    """It holds no text. Levels count from 0, as the columns p0, p1, ... do."""
    parts = [
        pd.DataFrame({**{name: getattr(run, name) for name in _RUN}, **_answers(stored)})
        for run, stored in runs.items()
        if stored.has_scores
    ]
    columns = [*_RUN, "id", "truth", "prediction"]
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=columns)


def worst_errors(runs: Sequence[StoredRun]) -> list[dict[Any, Any]]:
    """The texts that these runs miss by the most levels, on average. Sureness breaks ties."""
    if not runs:
        return []
    rows = pd.concat(pd.DataFrame(_answers(run)) for run in runs).query("prediction >= 0")
    of_truth = level_columns(rows).to_numpy()[np.arange(len(rows)), rows["truth"]]
    rows = rows.assign(miss=(rows["prediction"] - rows["truth"]).abs(), of_truth=of_truth)
    texts = rows.groupby(["id", "truth"], as_index=False)[["miss", "of_truth"]].mean()
    worst = texts[texts["miss"] > 0].sort_values(["miss", "of_truth"], ascending=[False, True])
    wrong = rows[rows["miss"] > 0]
    return [
        {**text, "prediction": wrong["prediction"][wrong["id"] == text["id"]].mode()[0]}
        for text in worst.head(_WORST).to_dict("records")
    ]


def _answers(run: StoredRun) -> dict[str, Any]:
    table = run.probabilities()
    test = table[table["role"] == "test"]
    truth, prediction = true_and_predicted(test)
    answers = {"id": test["id"].to_numpy(), "truth": truth, "prediction": prediction}
    return answers | {str(name): own.to_numpy() for name, own in level_columns(test).items()}
