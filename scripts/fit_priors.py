"""Write the priors of the difficulty features, and the Chinese characters' school years.

python scripts/fit_priors.py CORPORA_DIR
"""

import re
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import nnls
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from fpt.features.computing import feature_rows
from fpt.features.difficulty_set import DifficultySet
from fpt.files import write_text
from fpt.languages.chinese.difficulty.feature_set import DIFFICULTY_V1 as CHINESE
from fpt.languages.chinese.difficulty.measures import character_tally
from fpt.languages.chinese.script import simplify
from fpt.languages.cleaning import clean
from fpt.languages.english.difficulty.feature_set import DIFFICULTY_V1 as ENGLISH

FOLDER = Path(__file__).resolve().parents[1] / "src/fpt/languages"
HEADER = (
    '"""Written by scripts/fit_priors.py. For each column: its standard deviation once\n'
    'transformed, its weight as a z-score, and its weight in a length-blind model.\n"""\n'
)
RIDGE, CHARACTER_RIDGE = 0.3, 0.01
FEWEST_TEXTS = 20  # For a character to have a weight of its own.
# No other open corpus has graded English articles, so these are not fitted. Each counts equally.
PASSAGE_COLUMNS = """length richness uncommon_words hard_words uncommon_describers hard_describers
hardest_words vocabulary_age describer_age long_words long_sentences commas formal_links
prepositions bookish_words"""
BLIND_PASSAGE_COLUMNS = """sentence_length long_sentences commas word_age sampled_describer_age
hard_share hard_per_sentence syllables formal_links prepositions participles variety"""
SHINGLE, MOST_SHARED = 8, 0.1

Numbers = NDArray[np.float64]


def cefr_sp(corpora: Path) -> pd.DataFrame:
    """The level is the mean of the two raters'."""
    paths = sorted(corpora.glob("cefr-sp/CEFR-SP/Wiki-Auto/*.txt"))
    rows = [line.split("\t") for path in paths for line in path.read_text("utf-8").splitlines()]
    table = pd.DataFrame(
        [(_untokenised(text), (int(a) + int(b)) / 2) for text, a, b in rows],
        columns=["text", "level"],
    )
    return table.drop_duplicates("text")


def _untokenised(text: str) -> str:
    for token, mark in {"-LRB-": "(", "-RRB-": ")", "`` ": '"', " ''": '"'}.items():
        text = text.replace(token, mark)
    return re.sub(r" (?=[,.;:!?)%]|'s\b|n't)|(?<=\() ", "", text)


def passages(sentences: pd.DataFrame, count: int = 300) -> pd.DataFrame:
    """Runs of 20 to 40 sentences of one level, which show how far a passage's columns vary."""
    random = np.random.default_rng(0)
    rows = []
    for level in random.choice(sentences["level"], count):
        alike = sentences["text"][sentences["level"] == level].tolist()
        rows.append((" ".join(random.choice(alike, random.integers(20, 41))), level))
    return pd.DataFrame(rows, columns=["text", "level"])


def mainland(corpora: Path) -> pd.DataFrame:
    """Without CMER, which it contains, and without any text that overlaps CMER's."""
    # The test and valid files hold every text once. The train files repeat them.
    paths = sorted(corpora.glob("mainland/mainland.?.[tv][ea]*.csv"))
    table = pd.concat(map(pd.read_csv, paths))
    in_cmer = table["Title"].astype(str).str.match(r"\d+_")
    seen = set().union(*map(_shingles, table["Text"][in_cmer]))
    table = table[~in_cmer]
    fresh = [len(own & seen) <= MOST_SHARED * len(own) for own in map(_shingles, table["Text"])]
    return pd.DataFrame({"text": table["Text"], "level": table["Grade"] + 1})[fresh]


def _shingles(text: str) -> set[str]:
    han = re.sub("[^\u4e00-\u9fff]", "", text)
    return {han[start : start + SHINGLE] for start in range(max(1, len(han) - SHINGLE + 1))}


def transformed_table(corpus: pd.DataFrame, features: DifficultySet) -> Numbers:
    table = feature_rows([clean(text) for text in corpus["text"]], features)
    columns = features.definitions.values()
    return np.column_stack(
        [c.transform(values) for c, values in zip(columns, table.T, strict=True)]
    )


def fitted_weights(
    table: Numbers, levels: Numbers, features: DifficultySet, blind: bool
) -> Numbers:
    """Ridge regression on z-scores, in which no weight goes against its column's direction."""
    scores = (table - table.mean(axis=0)) / table.std(axis=0)
    signed = np.array(
        [
            sign * unit
            for unit, column in zip(
                np.eye(table.shape[1]), features.definitions.values(), strict=True
            )
            if not (blind and column.depends_on_length)
            for sign in ([column.direction] if column.direction else [1, -1])
        ]
    )
    design = np.vstack([scores @ signed.T, (RIDGE * len(table)) ** 0.5 * np.eye(len(signed))])
    target = np.concatenate([(levels - levels.mean()) / levels.std(), np.zeros(len(signed))])
    return nnls(design, target)[0] @ signed


def equal_weights(names: str) -> Numbers:
    chosen = names.split()
    return np.array([(name in chosen) / len(chosen) for name in ENGLISH.columns])


def block(name: str, features: DifficultySet, table: Numbers, weights: list[Numbers]) -> str:
    rows = zip(features.columns, table.std(axis=0), *weights, strict=True)
    lines = (f'    "{c}": ({s:.4f}, {w:.3f}, {blind:.3f}),\n' for c, s, w, blind in rows)
    return f"\n{name} = {{\n{''.join(lines)}}}\n"


def fitted_block(name: str, features: DifficultySet, table: Numbers, corpus: pd.DataFrame) -> str:
    levels = corpus["level"].to_numpy()
    weights = [fitted_weights(table, levels, features, blind) for blind in (False, True)]
    return block(name, features, table, weights)


def school_years(corpus: pd.DataFrame) -> tuple[str, Numbers]:
    """The module of characters' weights, and each text's year from a fit that left it out."""
    tallies = [character_tally(simplify(clean(text))) for text in corpus["text"]]
    vectoriser = DictVectorizer()
    shares = vectoriser.fit_transform(
        dict(zip(tally.items, tally.chances / tally.chances.sum(), strict=True))
        for tally in tallies
    )
    kept = shares.getnnz(axis=0) >= FEWEST_TEXTS
    shares, model = shares[:, kept].toarray(), Ridge(CHARACTER_RIDGE)
    folds = KFold(5, shuffle=True, random_state=0)
    held_out = cross_val_predict(model, shares, corpus["level"], cv=folds)
    model.fit(shares, corpus["level"])
    by_year: defaultdict[int, str] = defaultdict(str)
    for character, weight in zip(
        vectoriser.get_feature_names_out()[kept], model.coef_, strict=True
    ):
        by_year[2 * round((model.intercept_ + weight) / 2)] += character
    entries = (
        f"    {year}: " + "\n    ".join(f'"{line}"' for line in textwrap.wrap(characters, 40))
        for year, characters in sorted(by_year.items())
    )
    module = (
        '"""Written by scripts/fit_priors.py. Their mean over a text is its school year."""\n\n'
        f"RARE_CHARACTER_YEAR = {model.intercept_:.1f}\n"
        "CHARACTERS_BY_YEAR = {\n" + ",\n".join(entries) + ",\n}\n"
    )
    return module, held_out.clip(0)


def main(corpora: Path) -> None:
    sentences, textbooks = cefr_sp(corpora), mainland(corpora)
    chinese = transformed_table(textbooks, CHINESE)
    # Years fitted on these very texts would get more weight than they deserve on new ones.
    module, chinese[:, CHINESE.columns.index("school_year")] = school_years(textbooks)
    write_text(FOLDER / "chinese/difficulty/school_years.py", module)
    equal = [equal_weights(PASSAGE_COLUMNS), equal_weights(BLIND_PASSAGE_COLUMNS)]
    english = [transformed_table(each, ENGLISH) for each in (sentences, passages(sentences))]
    write_text(
        FOLDER / "english/difficulty/priors.py",
        HEADER
        + fitted_block("SENTENCES", ENGLISH, english[0], sentences)
        + block("PASSAGES", ENGLISH, english[1], equal),
    )
    write_text(
        FOLDER / "chinese/difficulty/priors.py",
        HEADER + fitted_block("TEXTBOOKS", CHINESE, chinese, textbooks),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
