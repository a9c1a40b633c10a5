"""Refusing a corpus that is plainly in another of fpt's languages than its settings say."""

from collections import Counter
from collections.abc import Sequence

from fpt.errors import FptError
from fpt.languages import get_language
from fpt.settings.corpus import CorpusSettings
from fpt.settings.languages import LANGUAGES

_SAMPLED_TEXTS, _SAMPLED_CHARACTERS = 200, 2000


def check_language(texts: Sequence[str], corpus: CorpusSettings) -> None:
    """By script alone: a third language may be studied with its own features and encoder."""
    weights = {code: get_language(code).script_weight for code in (corpus.language, *LANGUAGES)}
    sample = [text[:_SAMPLED_CHARACTERS] for text in texts[:: len(texts) // _SAMPLED_TEXTS + 1]]
    votes = Counter(max(weights, key=lambda code: weights[code](text)) for text in sample)
    found = max(weights, key=votes.__getitem__)
    if found != corpus.language:
        raise FptError(
            f"Most texts of {corpus.path} are in {get_language(found).name}, but params.yaml says "
            f"`language: {corpus.language}`. Write `language: {found}`, or check the files."
        )
