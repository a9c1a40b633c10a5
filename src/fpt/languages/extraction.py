"""Texts in, their linguistic features or their classic formulas out."""

from collections.abc import Iterable, Mapping

import pandas as pd

from fpt.errors import FptError
from fpt.extras import naming_missing_extras
from fpt.features.computing import feature_rows
from fpt.features.feature_set import DifficultySet
from fpt.features.formulas import COUNTS, SCORES
from fpt.languages import get_language
from fpt.languages.detection import LANGUAGE_NAMES, detect_language
from fpt.languages.prose import Prose, prose_of
from fpt.languages.usability import MAX_CHARACTERS, problem_with, why_in_no_language
from fpt.progress import showing_progress


@naming_missing_extras()
def extract_features(
    texts: Iterable[str],
    *,
    language: str | None = None,
    feature_set: str = "fpt",
    processes: int | None = None,
) -> pd.DataFrame:
    """One row of finite features per text, in order. A pandas Series keeps its index.

    `language` is detected unless given. `processes` defaults to as many cores as the work can
    keep busy, and never changes the result. Rows are cached, so a text is annotated only once.
    """
    if processes is not None and (not isinstance(processes, int) or processes < 1):
        raise FptError(
            "processes is {processes!r}. Pass 1 or more, or None for all cores.",
            processes=processes,
        )
    items = as_list(texts)
    index = texts.index if isinstance(texts, pd.Series) else pd.RangeIndex(len(items))
    cleaned = [checked_prose(*pair, language).text for pair in zip(index, items, strict=True)]
    language = language or _common_language(zip(index, cleaned, strict=True))
    with showing_progress():
        return feature_table(pd.Series(cleaned, index, object), language, feature_set, processes)


def feature_table(
    texts: "pd.Series[str]", language: str, feature_set: str, processes: int | None = None
) -> pd.DataFrame:
    """The features of texts that are clean already."""
    features = get_language(language).feature_set(feature_set)
    rows = feature_rows(list(texts), features, processes)
    return pd.DataFrame(rows, texts.index, list(features.columns))


def formulas(text: str, *, language: str | None = None) -> dict[str, float]:
    """The classic readability formulas of an English text's prose, and their counts.

    The keys have textstat's names. `language="en"` takes the text for English, however it looks.
    """
    prose = checked_prose(0, text, language).text
    if problem := problem_with(prose):
        raise FptError(problem)
    if not (code := language or detect_language(prose, "en")):
        raise FptError(why_in_no_language(prose))
    if not (measure := get_language(code).formulas):
        raise FptError(
            "The classic formulas are for English, and this text seems to be in {seems}.",
            seems=LANGUAGE_NAMES[code],
        )
    return measure(prose)


def formula_table(texts: Iterable[str], language: str) -> pd.DataFrame:
    """For texts that are clean already. In a language without formulas, the cells are empty."""
    measure = get_language(language).formulas or (lambda text: {})
    table = pd.DataFrame(list(map(measure, texts)), columns=[*SCORES, *COUNTS])
    return table.astype(dict.fromkeys(SCORES, "float64") | dict.fromkeys(COUNTS, "Int64"))


def without_learnt(table: pd.DataFrame, language: str, key: str, corpus: str) -> pd.DataFrame:
    """With 0 in the columns that were fitted on this corpus, since they know its test texts."""
    features = get_language(language).feature_set(key)
    if not isinstance(features, DifficultySet):
        return table
    learnt = features.prior(0).deviations.keys() - features.prior(0, corpus).deviations.keys()
    return table.assign(**dict.fromkeys(learnt, 0.0))


def as_list(texts: object) -> list[object]:
    # These can be iterated, but would yield characters, keys or column names.
    misleading = isinstance(texts, str | bytes | Mapping | pd.DataFrame)
    if misleading or not isinstance(texts, Iterable):
        raise FptError(
            "Expected several texts, not one {name}. Pass a list or a Series of strings, such as "
            "[text].",
            name=type(texts).__name__,
        )
    return list(texts)


def checked_prose(
    name: object,
    item: object,
    language: str | None = None,
    *,
    mixed: bool = False,
    expected: str | None = None,
) -> Prose:
    return prose_of(checked_text(name, item), language=language, mixed=mixed, expected=expected)


def checked_text(name: object, item: object) -> str:
    if not isinstance(item, str):
        found = item if item is None or isinstance(item, float) else type(item).__name__
        raise FptError(
            "Text {name!r} is {found}, not a string. Drop it, or pass a string.",
            name=name,
            found=found,
        )
    if len(item) > MAX_CHARACTERS:
        raise FptError(
            "Text {name!r} has {count:,} characters, and the limit is {max_characters:,}. Split it "
            "into parts.",
            name=name,
            count=len(item),
            max_characters=MAX_CHARACTERS,
        )
    return item


def _common_language(named_texts: Iterable[tuple[object, str]]) -> str:
    common = None
    for name, text in named_texts:
        if not any(map(str.isalpha, text)):
            continue  # It fits any language.
        if not (language := detect_language(text, common)):
            raise FptError("Text {name!r}: {problem}", name=name, problem=why_in_no_language(text))
        if common not in (None, language):
            raise FptError(
                "Text {name!r} is in {language}, but those before it are in {common}. Pass one "
                "language at a time.",
                name=name,
                language=language,
                common=common,
            )
        common = language
    return common or "en"
