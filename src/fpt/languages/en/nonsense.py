"""Telling English words in no order. Texts that only say strange things are not found."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

from fpt.features.word_weights import known_terms
from fpt.languages.en.difficulty_v3 import WORD_WEIGHTS
from fpt.languages.en.spelling import american
from fpt.languages.en.word_lists import NAME
from fpt.messages import _

_OPENING = 400
_PUNCTUATION = re.compile(r"[^\w\s'’]+")
_COMMON_WORDS = 150
# Of the pairs of common words, about a tenth in prose are never met in the rated texts.
_FEWEST_ODD, _ODD_SHARE = 4, 0.55
_LONGEST_WITHOUT_COMMON = 14


def nonsense_warning(text: str) -> str | None:
    common, usual = _common_words(), known_terms(WORD_WEIGHTS)
    clauses = [
        list(map(american, own.split())) for own in _PUNCTUATION.split(text[:_OPENING].lower())
    ]
    pairs = [f"{a} {b}" for own in clauses for a, b in pairwise(own) if a in common and b in common]
    odd = sum(pair not in usual for pair in pairs)
    is_heap = len(clauses[0]) > _LONGEST_WITHOUT_COMMON and common.isdisjoint(clauses[0])
    if odd < max(_FEWEST_ODD, _ODD_SHARE * len(pairs)) and not (is_heap and "\n" not in text):
        return None
    return _("Its words do not make sentences, so its grade means nothing. Check the text.")


@cache
def _common_words() -> frozenset[str]:
    """Those that stand in the most pairs."""
    counts = Counter(" ".join(term for term in known_terms(WORD_WEIGHTS) if " " in term).split())
    return frozenset(word for word, __ in counts.most_common(_COMMON_WORDS)) - {"^", NAME}
