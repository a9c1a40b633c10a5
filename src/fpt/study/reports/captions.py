"""Sentences that tables and figures share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

import pandas as pd

from fpt.settings.study import Study
from fpt.study.reports.all_shots import all_shots_note
from fpt.study.runs.audits import leak_note


def caption(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def listed(titles: Iterable[str]) -> str:
    """Quotation marks keep a title with a comma from reading as two."""
    return ", ".join(f"“{title}”" if "," in title else title for title in titles)


def averaging(study: Study, methods: Iterable[str], spread: str, score: str = "accuracy") -> str:
    """`spread` says where the deviation is shown."""
    subject = f"{study.partition.score_on.title()} {score} in percent, with k texts a level"
    counts = {
        name: f"{study.draws_of(name)} × {study.methods[name].seeds or study.grid.seeds}"
        for name in methods
    }
    if set(counts.values()) == {"1 × 1"}:
        return caption(
            f"{subject}, from one run.",
            all_shots_note(study, counts),
        )
    return caption(
        f"{subject}: the mean and, {spread}, the standard "
        f"deviation over draws and seeds ({counts_by_method(study, counts, ' runs')}).",
        all_shots_note(study, counts),
    )


def counts_by_method(study: Study, counts: Mapping[str, str], unit: str) -> str:
    """The commonest count, then each other one with the methods that have it."""
    titles = defaultdict(list)
    for method, count in counts.items():
        titles[count].append(study.method_title(method))
    usual, *others = sorted(titles, key=lambda count: -len(titles[count]))
    return "; ".join([usual + unit, *(f"{count} for {listed(titles[count])}" for count in others)])


def notes(study: Study, corpora: Iterable[str]) -> list[str]:
    """What the settings say of these corpora, and what their audits say of their splits."""
    said = ((study.corpora[name].note, leak_note(study, name)) for name in corpora)
    return list(dict.fromkeys(note for both in said for note in both if note))


def encoders(study: Study, runs: pd.DataFrame) -> str:
    """Each encoder in these rows of corpus, method and encoder, with where it was used."""

    def some(rows: pd.DataFrame, column: str, word: str, title: Callable[[str], str]) -> str:
        names = rows[column].unique()
        if len(names) == runs[column].nunique():
            return ""
        return f" {word} {listed(map(title, names))}"

    uses = [
        f"{encoder}{some(rows, 'method', 'for', study.method_title)}"
        f"{some(rows, 'corpus', 'on', study.corpus_title)}"
        for encoder, rows in runs.groupby("encoder", sort=False)
    ]
    return f"Encoder{'s' * (len(uses) > 1)}: {'; '.join(uses)}." if uses else ""


def encoder_name(study: Study, label: str | None) -> str:
    """What the settings call a run's encoder: its label is too long for a column."""
    if pd.isna(label):
        return ""
    return next((name for name, entry in study.encoders.items() if entry.label() == label), label)


def encoder_key(study: Study, labels: pd.Series) -> str:
    """What the names in a column of encoders stand for."""
    names = {encoder_name(study, label): label for label in labels.dropna().unique()}
    key = "; ".join(f"{name} is {label}" for name, label in names.items() if name != label)
    return key and f"Encoders: {key}."


def statuses(found: Iterable[str]) -> str:
    """Why runs ended without scores."""
    return "; ".join(dict.fromkeys(status.replace("_", " ") for status in found if status != "ok"))


def left_out(found: Iterable[str]) -> str:
    why = statuses(found)
    return why and f"A point is left out if any of its runs ended without scores ({why})."
