"""Dependency relations (14): DDParser's, approximated from spaCy's. The mapping is unvalidated."""

from collections import Counter
from collections.abc import Iterator

from fpt.features.annotation import Sentence
from fpt.features.arithmetic import Features
from fpt.languages.chinese.annotation import ChineseAnnotation

# With the labels that always give each. `_relations` has the rules that need more than a label.
_LABELS = {
    "subject": ("nsubj", "nsubj:xsubj", "nsubjpass", "nmod:topic"),  # SBV
    "object": ("ccomp",),  # VOB
    "preposition_object": ("nmod:prep",),  # POB
    "adverbial": (  # ADV
        *("advmod", "advmod:dvp", "advmod:loc", "advcl:loc", "neg", "nmod:tmod"),
        *("aux:modal", "aux:ba", "auxpass"),
    ),
    "complement": ("advmod:rcomp", "nmod:range"),  # CMP
    "attribute": (  # ATT
        *("amod", "amod:ordmod", "acl", "det", "nummod", "mark:clf", "compound:nn", "name"),
        *("appos", "nmod", "nmod:assmod", "nmod:poss"),
    ),
    "locative": (),  # F
    "coordination": (),  # COO
    "pivot": ("xcomp",),  # DBL
    "double_object": (),  # DOB
    "serial_verb": ("compound:vc",),  # VV
    "independent_clause": ("parataxis:prnmod",),  # IC
    "other": (),  # MT
    "head": ("ROOT",),  # HED
}
_RELATION_OF = {label: relation for relation, labels in _LABELS.items() for label in labels}
_VERB_TAGS = {"VV", "VA", "VC", "VE"}


def relations(text: ChineseAnnotation) -> Features:
    counts = Counter(name for sentence in text.parse.sentences for name in _relations(sentence))
    return {f"relation_{name}_count": counts[name] for name in _LABELS}


def _relations(sentence: Sentence) -> Iterator[str]:
    with_subject = {token.head for token in sentence if token.relation.startswith("nsubj")}
    with_object = set()
    for position, token in enumerate(sentence):
        if token.relation == "dobj":
            yield "double_object" if token.head in with_object else "object"
            with_object.add(token.head)
        elif token.relation == "conj" and token.tag in _VERB_TAGS:
            yield "independent_clause" if position in with_subject else "serial_verb"
        elif token.relation == "conj":
            yield "coordination"
        elif token.relation == "case" and token.tag == "LC":
            yield "locative"
        else:
            yield _RELATION_OF.get(token.relation, "other")
