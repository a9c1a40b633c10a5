"""PhrF (48): phrases of six kinds, each counted by its head in the dependency parse."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from fpt.features.annotation import Annotation, Sentence
from fpt.features.arithmetic import Features, ratio, triple

# NP, VP, SBAR, PP, ADJP and ADVP.
_KINDS = ("No", "Ve", "Su", "Pr", "Aj", "Av")

_NOMINAL = {"NOUN", "PROPN", "PRON", "NUM"}
_VERBAL = {"VERB", "AUX"}
_INSIDE_NOUN_PHRASE = {"compound", "nummod", "poss", "det", "quantmod"}
_CLAUSAL = {"ccomp", "advcl", "relcl", "acl", "csubj", "csubjpass", "pcomp"}
_OPENS_CLAUSE = {"mark", "nsubj", "nsubjpass", "expl"}


def _english_kinds(sentence: Sentence) -> Iterator[str]:
    opened = {token.head for token in sentence if token.relation in _OPENS_CLAUSE}
    modified = {token.head for token in sentence if token.relation == "advmod"}
    for position, (_, _, pos, tag, relation, head) in enumerate(sentence):
        if pos in _NOMINAL and relation not in _INSIDE_NOUN_PHRASE:
            yield "No"
        if (pos in _VERBAL and relation != "amod") or tag == "TO":
            yield "Ve"
        if relation in _CLAUSAL and position in opened:
            yield "Su"
        if pos == "ADP" and relation in ("prep", "agent", "dative"):
            yield "Pr"
        if pos == "ADJ" and (relation not in ("amod", "conj") or position in modified):
            yield "Aj"
        if pos == "ADV" and relation == "advmod" and sentence[head].pos in _VERBAL:
            yield "Av"


def phrases(
    text: Annotation, kinds_in: Callable[[Sentence], Iterator[str]] = _english_kinds
) -> Features:
    """For each kind: the triple of its count, then its count over that of each other kind."""
    counts = Counter(chain.from_iterable(map(kinds_in, text.sentences)))
    features: Features = {}
    for kind in _KINDS:
        features |= triple(f"{kind}Phr", counts[kind], text)
        for other in _KINDS:
            if other != kind:
                features[f"ra_{kind}{other}P_C"] = ratio(counts[kind], counts[other])
    return features
