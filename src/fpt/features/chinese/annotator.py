"""Running jieba and spaCy over Chinese texts, once each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from sys import intern
from typing import TYPE_CHECKING, cast

import numpy as np

from fpt.downloads.spacy_pipelines import Pipeline
from fpt.features.annotation import Annotation, Sentence, Token
from fpt.features.chinese.annotation import ChineseAnnotation
from fpt.features.chinese.script import simplify
from fpt.features.chinese.segmenter import Segmenter
from fpt.features.chinese.splitting import paragraphs, pieces, sentences
from fpt.features.pieces import batches

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from thinc.types import Ints2d

CHINESE_PIPELINE = Pipeline(
    package="zh_core_web_sm",
    version="3.8.0",
    sha256="d206b612314bb9d67e0e8a9ce616086f8a34a093979c7ac534b3fa55a8d1d282",
    variable="FPT_SPACY_ZH",
)
# No feature reads entities or universal parts of speech, so those fields stay empty.
_UNUSED = ("ner", "attribute_ruler")

Paragraph = list[list[str]]  # Sentences, each as its clauses.


def annotate(
    texts: Sequence[str], nlp: "Language", segmenter: Segmenter
) -> Iterator[ChineseAnnotation]:
    outlines = [[sentences(line) for line in paragraphs(simplify(text))] for text in texts]
    to_parse = [[pieces("".join(s)) for s in chain.from_iterable(o)] for o in outlines]
    docs = parse((piece for text in to_parse for sentence in text for piece in sentence), nlp)
    for outline, own in zip(outlines, to_parse, strict=True):
        trees = Annotation([_sentence(islice(docs, len(sentence))) for sentence in own])
        yield _segmented(outline, trees, segmenter)


def parse(texts: Iterable[str], nlp: "Language") -> Iterator["Doc"]:
    """One tree for each text."""
    for batch in batches(texts):
        docs = (_unbroken(nlp.make_doc(text)) for text in batch)
        yield from nlp.pipe(docs, batch_size=256, disable=_UNUSED)


def _unbroken(doc: "Doc") -> "Doc":
    """Left free, the parser would find sentence ends of its own."""
    starts = np.full((len(doc), 1), -1)
    starts[:1] = 1
    return doc.from_array(["SENT_START"], cast("Ints2d", starts.astype(np.uint64)))


def _sentence(docs: Iterable["Doc"]) -> Sentence:
    """A sentence that was parsed in pieces has a root for each."""
    tokens: list[Token] = []
    for doc in docs:
        offset = len(tokens)
        for token in doc:
            text, head = intern(token.text), offset + token.head.i
            tokens.append(Token(text, text, "", intern(token.tag_), intern(token.dep_), head))
    return tokens


def _segmented(
    outline: Sequence[Paragraph], trees: Annotation, segmenter: Segmenter
) -> ChineseAnnotation:
    paragraph_words: list[list[str]] = []
    clause_words: list[list[str]] = []
    tags: Counter[str] = Counter()
    for paragraph in outline:
        paragraph_words.append([])
        for clause in chain.from_iterable(paragraph):
            clause_words.append([])
            for piece in pieces(clause):
                clause_words[-1] += segmenter.words(piece)
                tags.update(segmenter.tags(piece))
            paragraph_words[-1] += clause_words[-1]
    return ChineseAnnotation(paragraph_words, clause_words, tags, trees)
