"""EnDF (6): how many named entities a reader has to keep in mind."""

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, triple


def entity_density(text: Annotation) -> Features:
    """Triples of all mentions (EntiM) and of distinct mention strings (UEnti)."""
    return {
        **triple("EntiM", len(text.mentions), text),
        **triple("UEnti", len(set(text.mentions)), text),
    }
