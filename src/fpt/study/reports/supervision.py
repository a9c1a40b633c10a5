"""What each method learnt from: how many labels a level, and any from outside the corpus."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from fpt.settings.kinds import KINDS, kind_of
from fpt.settings.study import Study
from fpt.study.reports.captions import listed

_LABELS = {"train": "k", "train and dev": "2k", "partition": "all"}
_FITTED_ON = {
    "k": "k texts a level, with k more for dev",
    "2k": "2k texts a level (train and dev)",
    "all": "the levels' shares in the whole training partition",
}
_PRIOR = "a prior from thousands of labelled texts in other corpora"


def labels_fitted(study: Study, method: str) -> str:
    """For a column, such as "2k + prior"."""
    return _labels(study, method) + " + prior" * uses_prior(study, method)


def _labels(study: Study, method: str) -> str:
    """They are not known for a researcher's own kind."""
    kind = study.methods[method].kind
    return _LABELS[KINDS[kind].fits_on] if kind in KINDS else "?"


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
        stated.append(f"{_PRIOR}, for {listed(with_prior)}")
    for method in methods:
        entry = study.methods[method]
        if entry.supervision or entry.kind not in KINDS:
            title = listed([study.method_title(method)])
            stated.append(f"{entry.supervision or 'not stated'}, for {title}")
    beyond = "Outside supervision, beyond pretraining and word lists"
    return f"{beyond}: {'; '.join(stated) or 'none'}."
