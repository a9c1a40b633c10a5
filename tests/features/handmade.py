"""Annotations written out by hand, so that a family is tested without a parser."""

from fpt.features.annotation import Annotation, Token


def parsed(*sentences: str) -> Annotation:
    """Each token is `text/POS/relation/head`, or that and `/TAG`. Its lemma is its text."""
    return Annotation([[_token(*token.split("/")) for token in s.split()] for s in sentences])


def plain(*sentences: str) -> Annotation:
    """Tokens split at spaces, for the families that need no parse."""
    return Annotation([[_token(text) for text in sentence.split()] for sentence in sentences])


def _token(
    text: str, pos: str = "X", relation: str = "dep", head: str = "0", tag: str = ""
) -> Token:
    return Token(text, text.lower(), pos, tag, relation, int(head))
