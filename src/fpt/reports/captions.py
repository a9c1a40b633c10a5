"""Sentences that tables and figures share."""

from collections.abc import Callable, Iterable

import pandas as pd

from fpt.settings.study import Study


def caption(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def averaging(study: Study, spread: str) -> str:
    """`spread` says where the deviation is shown."""
    draws, seeds = study.grid.draws, study.grid.seeds
    if draws * seeds == 1:
        return "Test accuracy in percent, with k texts a level, from one run."
    return (
        f"Test accuracy in percent, with k texts a level: the mean and, {spread}, "
        f"the standard deviation over draws and seeds ({draws} × {seeds} runs)."
    )


def encoders(study: Study, runs: pd.DataFrame) -> str:
    """Each encoder in these rows of corpus, method and encoder, with where it was used."""

    def some(rows: pd.DataFrame, column: str, word: str, title: Callable[[str], str]) -> str:
        names = rows[column].unique()
        if len(names) == runs[column].nunique():
            return ""
        return f" {word} {', '.join(map(title, names))}"

    uses = [
        f"{encoder}{some(rows, 'method', 'for', study.method_title)}"
        f"{some(rows, 'corpus', 'on', study.corpus_title)}"
        for encoder, rows in runs.groupby("encoder", sort=False)
    ]
    return f"Encoder{'s' * (len(uses) > 1)}: {'; '.join(uses)}." if uses else ""


def statuses(found: Iterable[str]) -> str:
    """Why runs ended without scores."""
    return "; ".join(dict.fromkeys(status.replace("_", " ") for status in found if status != "ok"))
