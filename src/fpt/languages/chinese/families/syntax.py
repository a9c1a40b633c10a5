"""What ChiLingFeat reads from the Chinese parser's labels, which are not the English one's."""

from collections.abc import Iterator

from fpt.features.annotation import Annotation, Sentence
from fpt.features.arithmetic import Features, scaled
from fpt.features.families.entity_grid import OBJECT, SUBJECT
from fpt.languages.chinese.annotation import ChineseParse

# nmod:prep marks the object of a preposition, as pobj does in English.
ROLES = {
    **dict.fromkeys(("nsubj", "nsubj:xsubj", "nsubjpass"), SUBJECT),
    **dict.fromkeys(("dobj", "nmod:prep"), OBJECT),
}
_PHRASE_OF = {"VERB": "Ve", "ADP": "Pr", "ADJ": "Aj", "ADV": "Av"}


def phrase_kinds(sentence: Sentence) -> Iterator[str]:
    """Unvalidated: these rules have never been compared with a constituency parse."""
    for _, _, pos, _, relation, _ in sentence:
        if pos in _PHRASE_OF:
            yield _PHRASE_OF[pos]
        elif pos in ("NOUN", "PROPN", "PRON") and relation not in ("compound:nn", "name"):
            yield "No"
        if relation in ("ccomp", "acl", "advcl:loc"):
            yield "Su"


def dependency_distances(text: Annotation) -> Features:
    """Over S: the arcs' summed lengths in tokens, and the longest. Then the number of arcs."""
    distances = [
        abs(token.head - position)
        for sentence in text.sentences
        for position, token in enumerate(sentence)
        if token.head != position
    ]
    return {
        **scaled("DepDist", sum(distances), text, "as"),
        **scaled("MaxDepDist", max(distances, default=0), text, "as"),
        **scaled("DepArc", len(distances), text, "to", "as"),
    }


def unnamed_nouns(text: ChineseParse) -> Features:
    """The nouns that are no part of a named entity."""
    named = sum(token.pos == "NOUN" for token in text.named)
    return scaled("NonEnti", text.pos_counts["NOUN"] - named, text, "ats", "as")
