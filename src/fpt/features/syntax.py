"""The syntactic families: POSF (55), PhrF (48) and TrSF (6)."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from fpt.features.annotation import Annotation, Features, Sentence, ratio, triple

# POSF (55): parts of speech, counted over all tokens.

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


# PhrF (48): phrases of six kinds, each counted by its head in the dependency parse.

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


# TrSF (6): the size of the dependency trees.


def trees(text: Annotation) -> Features:
    """Triples of the trees' summed heights (TreeH) and of the alphabetic tokens (FTree)."""
    return {
        **triple("TreeH", sum(map(height, text.sentences)), text),
        **triple("FTree", len(text.alphabetic), text),
    }


def height(sentence: Sentence) -> int:
    """The nodes on the longest path down from the root. Linear, however deep the tree is."""
    children: list[list[int]] = [[] for _ in sentence]
    level: list[int] = []
    for position, token in enumerate(sentence):
        (level if token.head == position else children[token.head]).append(position)
    levels = 0
    while level:
        levels += 1
        level = [child for parent in level for child in children[parent]]
    return levels
