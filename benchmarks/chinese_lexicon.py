"""How far the model's Chinese labels agree with people's: `python -m benchmarks.chinese_lexicon`.

It needs the Mainland corpus.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from fpt.corpora.reading import read_corpus
from fpt.data import ANCHORS
from fpt.languages.zh.syllabus import CURRENT, phrases, word_levels
from fpt.study.settings.loading import load_study


def report(corpora_dir: Path) -> Iterator[str]:
    lexicon = pd.DataFrame(phrases().values(), index=list(phrases()))
    listed = lexicon.assign(people=pd.Series(word_levels(CURRENT))).dropna()
    gaps = abs(listed["level"] - listed["people"])
    yield "| The model's label | Beside | Items | Spearman | Within one level |"
    yield "|---|---|---|---|---|"
    yield _row("A phrase's HSK level", "the syllabus of 2025", listed["level"], listed["people"])
    exact = (gaps == 0).mean()

    settings = load_study(Path("params.yaml"), None).corpora["mainland_textbooks"]
    books = read_corpus(settings, corpora_dir).set_index("id")
    grades = books["level"].cat.codes + 1
    by_grade = books["text"].groupby(grades).agg("".join)
    first = {
        idiom: next((grade for grade, text in by_grade.items() if idiom in text), None)
        for idiom in lexicon.index[lexicon["kind"] == "idioms"]
    }
    used = lexicon.assign(people=pd.Series(first)).dropna()
    yield _row("An idiom's year", "the first schoolbook that uses it", used["year"], used["people"])

    rated = pd.read_csv(ANCHORS / "chinese-ratings.csv", index_col="id").assign(people=grades)
    yield _row("A passage's year", "its schoolbook's", rated["cn-grade"], rated["people"])
    twice = rated.dropna()
    yield _row("A passage's HSK level", "a second rating", twice["hsk"], twice["second_hsk"])
    yield f"\n{exact:.0%} of the listed phrases have exactly the syllabus's level."


def _row(label: str, other: str, own: "pd.Series[float]", theirs: "pd.Series[float]") -> str:
    rank, near = own.corr(theirs, method="spearman"), (abs(own - theirs) <= 1).mean()
    return f"| {label} | {other} | {len(own)} | {rank:.2f} | {near:.0%} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora-dir", type=Path, default=Path("corpora"))
    print(*report(parser.parse_args().corpora_dir), sep="\n")
