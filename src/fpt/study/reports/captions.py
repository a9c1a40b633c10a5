"""Sentences that tables and figures share, such as what each method learnt from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping

import pandas as pd

from fpt.methods.kinds import KINDS, kind_of
from fpt.settings import LANGUAGES
from fpt.study.reports.scores import all_shots_note
from fpt.study.runs import stored
from fpt.study.runs.audits import leak_note
from fpt.study.settings.schema import Study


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


# What each method learnt from: how many labels a level, and any from outside the corpus.

_LABELS = {"train": "k", "train and dev": "2k", "partition": "all"}
_FITTED_ON = {
    "k": "k texts a level, with k more for dev",
    "2k": "2k texts a level (train and dev)",
    "0": "no text of the corpus",
    "all": "the levels' shares in the whole training partition",
}
_PRIOR = "a prior from thousands of labelled texts in other corpora"
_HAND_SET_PRIOR = "a prior that was set by hand, with an eye on labelled training and dev texts"


def labels_fitted(study: Study, method: str) -> str:
    """For a column, such as "2k + prior"."""
    return _labels(study, method) + " + prior" * uses_prior(study, method)


def _labels(study: Study, method: str) -> str:
    """They are not known for a researcher's own kind, unless it is a `NeuralMethod`."""
    entry = study.methods[method]
    kind = kind_of(entry.kind)
    if entry.kind == stored.KIND:
        corpora = [name for name in study.corpus_names() if study.runs_on(method, name)]
        uses = [stored.settings_of(study, method, name) for name in corpora]
        if not any(len(own) > 1 or own[0].needs_examples for own in uses):
            return "0"
    if entry.fits_on and not kind.settings:
        return _LABELS[entry.fits_on]
    return _LABELS[kind.fits_on] if kind.settings or kind.uses_encoder else "?"


def uses_prior(study: Study, method: str) -> bool:
    """On any corpus, so that no table understates its supervision."""
    entry = study.methods[method]
    anywhere = any(own.get("prior") for own in entry.by_corpus.values())
    return kind_of(entry.kind).uses_prior and (entry.settings.get("prior", True) or anywhere)


def supervision(study: Study, methods: Iterable[str]) -> str:
    """For a caption."""
    methods, titles = list(dict.fromkeys(methods)), defaultdict(list)
    for method in methods:
        if (labels := _labels(study, method)) in _FITTED_ON:
            titles[labels].append(study.method_title(method))
    if not titles:
        return outside_supervision(study, methods)
    usual, *others = sorted(titles, key=lambda labels: -len(titles[labels]))
    exceptions = (f"{listed(titles[labels])} on {_FITTED_ON[labels]}" for labels in others)
    fitted = "; ".join([f"Methods are fitted on {_FITTED_ON[usual]}", *exceptions])
    return f"{fitted}. {outside_supervision(study, methods)}"


def outside_supervision(study: Study, methods: Collection[str]) -> str:
    stated = []
    if with_prior := [study.method_title(m) for m in methods if uses_prior(study, m)]:
        is_fitted = any(study.corpora[name].language in LANGUAGES for name in study.corpus_names())
        stated.append(f"{_PRIOR if is_fitted else _HAND_SET_PRIOR}, for {listed(with_prior)}")
    for method in methods:
        entry = study.methods[method]
        if entry.supervision or entry.kind not in KINDS:
            title = listed([study.method_title(method)])
            stated.append(f"{entry.supervision or 'not stated'}, for {title}")
    beyond = "Outside supervision, beyond pretraining and word lists"
    return f"{beyond}: {'; '.join(stated) or 'none'}."


def official_splits(study: Study, pairs: Collection[tuple[str, str | None]]) -> str:
    """`pairs` are corpora, each with its target if it has one."""
    said = []
    for source, target in pairs:
        title = study.corpus_title(source)
        if study.has_one_fold(source):
            said.append(f"{title} has its official split in place of folds.")
        if target and study.corpora[source].partition:
            said.append(f"A transfer from {title} trains on its official training texts only.")
        if target and study.corpora[target].partition:
            title = study.corpus_title(target)
            said.append(f"A transfer to {title} is scored on its official test texts only.")
    return " ".join(dict.fromkeys(said))
