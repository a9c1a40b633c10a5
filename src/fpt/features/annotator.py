"""Running spaCy. It takes seconds to import, so that waits until there is a text to annotate."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING

from fpt.errors import FptError
from fpt.features.annotation import Annotation, Sentence, Token
from fpt.features.computing import batches, cut

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Span


@cache
def load_pipeline(folder: Path, needs: tuple[str, ...] = ("tagger", "parser", "ner")) -> "Language":
    import spacy

    try:
        nlp = spacy.load(folder)
    except (OSError, ValueError) as error:
        raise FptError(
            "Cannot load the spaCy pipeline in {folder} ({name}). Replace that folder, or delete "
            "it if fpt downloaded it.",
            folder=folder,
            name=type(error).__name__,
        ) from error
    if missing := sorted(set(needs) - set(nlp.pipe_names)):
        raise FptError(
            "The spaCy pipeline in {folder} has no {names}. Use a complete one.",
            folder=folder,
            names=", ".join(missing),
        )
    return nlp


def annotate(texts: Sequence[str], nlp: "Language") -> Iterator[Annotation]:
    pieces = [cut(text) for text in texts]
    docs = chain.from_iterable(
        nlp.pipe(batch, batch_size=len(batch)) for batch in batches(chain.from_iterable(pieces))
    )
    for own_pieces in pieces:
        sentences: list[Sentence] = []
        mentions: list[str] = []
        for doc in islice(docs, len(own_pieces)):
            sentences += map(_sentence, doc.sents)
            mentions += (entity.text for entity in doc.ents)
        yield Annotation(sentences, mentions)


def _sentence(span: "Span") -> Sentence:
    # spaCy makes a new string at each access; interned, a book's tokens share a few thousand.
    return [
        Token(
            text=intern(token.text),
            lemma=intern(token.lemma_.lower()),
            pos=intern(token.pos_),
            tag=intern(token.tag_),
            relation=intern(token.dep_),
            head=token.head.i - span.start,
        )
        for token in span
    ]
