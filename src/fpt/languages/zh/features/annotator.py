"""Running jieba and spaCy over Chinese texts, once each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib import metadata
from itertools import chain, islice
from sys import intern
from typing import TYPE_CHECKING, cast

import numpy as np

from fpt.downloads.spacy_pipelines import Pipeline
from fpt.features.annotation import Annotation, Token
from fpt.features.computing import batches
from fpt.files import digest
from fpt.fingerprint import fingerprint
from fpt.languages.zh.dictionary import tables_digest
from fpt.languages.zh.features.annotation import ChineseAnnotation, ChineseParse
from fpt.languages.zh.features.segmenter import Segmenter
from fpt.languages.zh.script import simplify
from fpt.languages.zh.sentences import paragraphs, pieces, sentences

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
# Unless a parse is `full` these are skipped, and it has no entities or universal parts of speech.
_OPTIONAL = ("ner", "attribute_ruler")

Paragraph = list[list[str]]  # Sentences, each as its clauses.


def annotate(
    texts: Sequence[str], nlp: "Language", segmenter: Segmenter
) -> Iterator[ChineseAnnotation]:
    outlines = list(map(_outline, texts))
    for outline, trees in zip(outlines, _parses(outlines, nlp, full=False), strict=True):
        yield _segmented(outline, trees, segmenter)


def full_parses(texts: Sequence[str], nlp: "Language") -> Iterator[ChineseParse]:
    """The trees that `annotate` gives, with entities and universal parts of speech."""
    return _parses(list(map(_outline, texts)), nlp, full=True)


def _outline(text: str) -> list[Paragraph]:
    return [sentences(line) for line in paragraphs(simplify(text))]


def _parses(
    outlines: Sequence[Sequence[Paragraph]], nlp: "Language", *, full: bool
) -> Iterator[ChineseParse]:
    to_parse = [[pieces("".join(s)) for s in chain.from_iterable(o)] for o in outlines]
    docs = parse(chain.from_iterable(chain.from_iterable(to_parse)), nlp, full=full)
    for own in to_parse:
        yield _joined(islice(docs, len(sentence)) for sentence in own)


def parse(texts: Iterable[str], nlp: "Language", *, full: bool = False) -> Iterator["Doc"]:
    """One tree for each text."""
    for batch in batches(texts):
        docs = (_unbroken(nlp.make_doc(text)) for text in batch)
        yield from nlp.pipe(docs, batch_size=256, disable=() if full else _OPTIONAL)


def _unbroken(doc: "Doc") -> "Doc":
    """Left free, the parser would find sentence ends of its own."""
    starts = np.full((len(doc), 1), -1)
    starts[:1] = 1
    return doc.from_array(["SENT_START"], cast("Ints2d", starts.astype(np.uint64)))


def _joined(docs_by_sentence: Iterable[Iterable["Doc"]]) -> ChineseParse:
    """A sentence that was parsed in pieces has a root for each."""
    trees: list[list[Token]] = []
    mentions: list[str] = []
    named: list[Token] = []
    for docs in docs_by_sentence:
        trees.append([])
        for doc in docs:
            tokens = list(_tokens(doc, offset=len(trees[-1])))
            trees[-1] += tokens
            for entity in doc.ents:
                mentions.append(entity.text)
                named += tokens[entity.start : entity.end]
    return ChineseParse(trees, mentions, named)


def _tokens(doc: "Doc", offset: int) -> Iterator[Token]:
    for token in doc:
        text, head = intern(token.text), offset + token.head.i
        yield Token(text, text, intern(token.pos_), intern(token.tag_), intern(token.dep_), head)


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


_PACKAGES = ("spacy", "spacy-pkuseg", "jieba", "OpenCC")


def cache_key(module: str) -> str:
    """What the values of a Chinese feature set depend on."""
    versions = [metadata.version(package) for package in _PACKAGES]
    code = fingerprint(f"{module}:_prepare")
    return digest(code, *versions, tables_digest(), CHINESE_PIPELINE.identity())
