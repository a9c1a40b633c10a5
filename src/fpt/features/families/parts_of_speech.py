"""POSF (55): parts of speech, counted over all tokens."""

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, ratio, triple

_POS = {"No": "NOUN", "Ve": "VERB", "Aj": "ADJ", "Av": "ADV", "Su": "SCONJ", "Co": "CCONJ"}
# lingfeat's order of columns.
_DENOMINATORS = ("Aj", "No", "Ve", "Av", "Su", "Co")
CONTENT = ("NOUN", "VERB", "NUM", "ADJ", "ADV")


def parts_of_speech(text: Annotation) -> Features:
    """Triples and pairwise ratios of six parts of speech, then of content and function tokens.

    Every token that is not a content word is a function token, punctuation included.
    """
    counts = text.pos_counts
    features: Features = {}
    for code, pos in _POS.items():
        features |= triple(f"{code}Tag", counts[pos], text)
        for other in _DENOMINATORS:
            if other != code:
                features[f"ra_{code}{other}T_C"] = ratio(counts[pos], counts[_POS[other]])
    content = sum(counts[pos] for pos in CONTENT)
    function = len(text.tokens) - content
    return {
        **features,
        **triple("ContW", content, text),
        **triple("FuncW", function, text),
        "ra_CoFuW_C": ratio(content, function),
    }
