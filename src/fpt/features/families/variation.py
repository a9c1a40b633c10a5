"""VarF (12): how varied the nouns, verbs, adjectives and adverbs are."""

from math import sqrt

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, ratio

_POS = {"No": "NOUN", "Ve": "VERB", "Aj": "ADJ", "Av": "ADV"}


def variation(text: Annotation) -> Features:
    """With n tokens and u distinct lemmas: u/n, u²/n and u/√(2n). Higher is more varied."""
    features: Features = {}
    for code, pos in _POS.items():
        tokens = text.pos_counts[pos]
        distinct = len({token.lemma for token in text.tokens if token.pos == pos})
        features[f"Simp{code}V_S"] = ratio(distinct, tokens)
        features[f"Squa{code}V_S"] = ratio(distinct**2, tokens)
        features[f"Corr{code}V_S"] = ratio(distinct, sqrt(2 * tokens))
    return features
