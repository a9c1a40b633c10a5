"""Whether editors remove the words that fpt marks: `python -m benchmarks.marks`.

OneStopEnglish has each article at three levels. A word of the advanced version is gone if no form
of it stands in the elementary one.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from fpt.corpora.reading import read_corpus
from fpt.corpora.splits.few_shot import partition
from fpt.files import project_folder
from fpt.grading.explanation import marking
from fpt.grading.explanation.target import Target
from fpt.languages import get_language
from fpt.study.settings.loading import load_study

_CORPUS = "onestopenglish"
_RESAMPLES = 1_000
# A paragraph was kept if one of the elementary version shares this much of their content words.
_KEPT_OVERLAP = 0.2


def report(corpora_dir: Path, roles: list[str]) -> Iterator[str]:
    study = load_study(project_folder() / "params.yaml", None)
    corpus = read_corpus(study.corpora[_CORPUS], corpora_dir)
    corpus = corpus[partition(_CORPUS, corpus, study.partition)["role"].isin(roles)]
    articles = corpus.pivot_table("text", "group", "level", "first", observed=True)
    pairs = articles[["advanced", "elementary"]].dropna().to_numpy()
    yield f"{len(pairs)} articles of the {' and '.join(roles)} partition{'s' * (len(roles) > 1)}.\n"
    words = pd.concat(_words(*pair).assign(article=n) for n, pair in enumerate(pairs))
    words = words.reset_index(drop=True)
    yield f"Words above B1 are {words['above'].mean():.1%} of all words.\n"
    yield "| Marks | Counting | Of content words | Marked, gone | Others, gone | Ratio (95%) |"
    yield "|---|---|---|---|---|---|"
    uses = words[words["above"] | words["is_content"]]
    for title, marks in (("Above B1", "above"), ("Less key words", "to_replace")):
        for counting, rows in (
            ("each word once", uses.drop_duplicates(["article", "lemma"])),
            ("every use", uses),
            ("every use, in paragraphs that were kept", uses[uses["is_in_kept"]]),
        ):
            yield f"| {title} | {counting} | {_figures(rows, rows[marks])} |"


def _words(advanced: str, elementary: str) -> pd.DataFrame:
    """A row for each word of the advanced version."""
    language = get_language("en")
    target = Target("B1", 0, 0, language.vocabulary.levels.index("B1"), sentence_length=0)
    sentences = list(marking.scan(advanced, language))
    words = [word for sentence in sentences for word in sentence.words]
    above = [w for s in sentences for w in marking.words_of(advanced, s, language, target, False)]
    keys = {word.start: word.key for word in marking.with_key_words(above, len(words))}
    lemmas = {word.lemma.lower() for word in language.vocabulary.words(elementary)}
    easy = list(map(_content, elementary.split("\n")))
    is_kept = [
        max(len(own & other) / max(1, len(own | other)) for other in easy) > _KEPT_OVERLAP
        for own in map(_content, advanced.split("\n"))
    ]
    return pd.DataFrame(
        {
            "lemma": word.lemma,
            "is_content": word.is_content,
            "above": word.start in keys,
            "to_replace": keys.get(word.start) is False,
            "is_in_kept": is_kept[advanced.count("\n", 0, word.start)],
            "gone": word.lemma not in lemmas,
        }
        for word in words
    )


def _content(text: str) -> set[str]:
    return {word.lemma for word in get_language("en").vocabulary.words(text) if word.is_content}


def _figures(words: pd.DataFrame, marked: "pd.Series[bool]") -> str:
    """The interval comes from resampling articles."""
    gone = words["gone"]
    kinds = pd.concat([marked & gone, marked, ~marked & gone, ~marked], axis=1)
    counts = kinds.groupby(words["article"].to_numpy()).sum().to_numpy()
    draws = np.random.default_rng(0).integers(len(counts), size=(_RESAMPLES, len(counts)))
    totals = counts[draws].sum(axis=1).T
    low, high = np.quantile(totals[0] / totals[1] / (totals[2] / totals[3]), [0.025, 0.975])
    own, others = gone[marked].mean(), gone[~marked].mean()
    ratio = f"{own / others:.2f} ({low:.2f} to {high:.2f})"
    return f"{marked.mean():.1%} | {own:.1%} | {others:.1%} | {ratio}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.marks", description=__doc__)
    parser.add_argument("--corpora-dir", type=Path, default=Path("corpora"))
    parser.add_argument("--partition", choices=["train", "dev", "test"], action="append")
    options = parser.parse_args()
    chosen = options.partition or ["train", "dev"]
    for line in report(options.corpora_dir, chosen):
        print(line, flush=True)
