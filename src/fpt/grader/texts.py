"""The language of the texts that a grader is given."""

from collections import Counter
from collections.abc import Iterable

from fpt.corpora.language import LANGUAGE_NAMES, detect_language
from fpt.errors import FptError
from fpt.features.extraction import LANGUAGES


def main_language(texts: Iterable[str]) -> str:
    """That of most of the texts, among the languages that have features."""
    counts = Counter(map(detect_language, texts))
    language = max(LANGUAGES, key=lambda code: counts[code])
    if not counts[language]:
        seems = LANGUAGE_NAMES.get(counts.most_common(1)[0][0] or "", "another language")
        raise FptError(
            f"The texts seem to be in {seems}, and fpt knows only English and Chinese. "
            "If this is wrong, name their language."
        )
    return language
