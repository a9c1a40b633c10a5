"""How far the model-labelled English lexicon agrees with people: `python -m benchmarks.lexicon`.

It needs `wordlists/word-complexity/lexicon.tsv`, from mounicam/lexical_simplification (85788879).
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from fpt.data import ANCHORS, table_lines
from fpt.downloads.packages import AGE_OF_ACQUISITION, norms_folder
from fpt.languages.en.lexicon import TABLE, known
from fpt.languages.en.word_lists import entry


def report(corpora_dir: Path) -> Iterator[str]:
    rows = (line.split("\t") for line in table_lines(TABLE))
    words = pd.DataFrame(
        [
            (word, int(age), min(int(label), 6) - 1, known(word).level, *entry(word)[1:4])
            for word, age, label, _ in rows
            if age
        ],
        columns=["word", "age", "label", "level", "by_lists", "listed", "zipf"],
    ).set_index("word")
    words["rarity"] = -words["zipf"]
    changed = (words["level"] != words["by_lists"])[words["listed"]]
    yield f"{len(words):,} words. {changed.sum():,} of the {len(changed):,} listed are corrected.\n"
    yield "| People's ratings | Words | Spearman: the lexicon | the lists alone | frequency |"
    yield "|---|---|---|---|---|"
    ages = pd.read_csv(norms_folder() / AGE_OF_ACQUISITION, encoding="latin-1", index_col="Word")
    complexity = pd.read_csv(
        corpora_dir / "wordlists/word-complexity/lexicon.tsv", sep="\t", header=None, index_col=0
    )
    for title, people, own in (
        ("Age of acquisition (Kuperman and others, 2012)", ages["AoA_Kup_lem"], "age"),
        ("Complexity for learners (Maddela and Xu, 2018)", complexity[1], "level"),
    ):
        both = words.join(pd.to_numeric(people, errors="coerce").rename("people")).dropna()
        found = both[[own, "by_lists", "rarity"]].corrwith(both["people"], method="spearman")
        yield f"| {title} | {len(both):,} | {' | '.join(f'{rho:.2f}' for rho in found)} |"
    ratings = pd.read_csv(ANCHORS / "open-texts.csv").dropna()
    yield f"\n{len(ratings)} passages were labelled twice by the same model."
    for scale in ("cefr", "us-grade"):
        first, second = ratings[scale], ratings[f"second_{scale}"]
        gap = abs(first - second).mean()
        yield f"{scale}: r = {first.corr(second):.2f}, and {gap:.2f} levels apart on average."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lexicon", description=__doc__)
    parser.add_argument("--corpora-dir", type=Path, default=Path("corpora"))
    for line in report(parser.parse_args().corpora_dir):
        print(line, flush=True)
