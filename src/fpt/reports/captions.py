"""Sentences that tables and figures share."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import pandas as pd

from fpt.settings.study import Study


def caption(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def averaging(study: Study, methods: Iterable[str], spread: str) -> str:
    """`spread` says where the deviation is shown."""
    by_count = defaultdict(list)
    for method in methods:
        count = f"{study.draws_of(method)} × {study.methods[method].seeds or study.grid.seeds}"
        by_count[count].append(study.method_title(method))
    usual, *others = sorted(by_count, key=lambda count: -len(by_count[count]))
    if usual == "1 × 1" and not others:
        return "Test accuracy in percent, with k texts a level, from one run."
    own = "".join(f"; {count} for {', '.join(by_count[count])}" for count in others)
    return (
        f"Test accuracy in percent, with k texts a level: the mean and, {spread}, "
        f"the standard deviation over draws and seeds ({usual} runs{own})."
    )


def notes(study: Study, corpora: Iterable[str]) -> list[str]:
    """What the settings say of these corpora."""
    return list(dict.fromkeys(note for name in corpora if (note := study.corpora[name].note)))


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
