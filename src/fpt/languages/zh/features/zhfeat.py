"""The 282 Chinese features, after zhfeat."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from fpt.features.annotation import Annotation, Features, Sentence, ratio
from fpt.features.annotator import load_pipeline
from fpt.features.feature_set import Extractor, FeatureSet, Numbers
from fpt.features.syntax import height
from fpt.languages.zh.features.annotation import (
    ChineseAnnotation,
    count_and_share,
    counts_then_shares,
    grouped,
    length,
    levels,
    repetition,
    sizes,
    used_once,
    variety,
)
from fpt.languages.zh.features.annotator import CHINESE_PIPELINE, annotate, cache_key
from fpt.languages.zh.features.lexicon import Lexicon, is_han, load_lexicon
from fpt.languages.zh.features.segmenter import load_segmenter

MOST_STROKES = 25


def characters(text: ChineseAnnotation, lexicon: Lexicon) -> Features:
    """Characters (72): their variety, strokes, frequency and levels."""
    counts = text.characters
    common = sum(n for c, n in counts.items() if c in lexicon.common_characters)
    han = {c: n for c, n in counts.items() if is_han(c)}
    return {
        **variety("character", counts),
        **_strokes(counts, lexicon),
        **repetition("character", counts, lexicon.character_weights),
        **used_once("character", counts),
        **count_and_share("character_common", common, counts.total()),
        **levels("character", han, lexicon.character_levels),
    }


def _strokes(counts: Counter[str], lexicon: Lexicon) -> Features:
    strokes, weights = lexicon.strokes, lexicon.character_weights
    known = {c: n for c, n in counts.items() if c in strokes}
    bins = grouped(known, lambda c: min(strokes[c], MOST_STROKES))
    summed = sum(n * strokes[c] for c, n in known.items())
    weighted = sum(n * strokes[c] * weights[c] for c, n in known.items())
    return {
        "character_mean_strokes": ratio(summed, bins.total()),
        "character_weighted_mean_strokes": ratio(weighted, bins.total()),
        **counts_then_shares(
            {f"character_strokes_{n}": bins[n] for n in range(1, MOST_STROKES)}
            | {f"character_strokes_{MOST_STROKES}_up": bins[MOST_STROKES]}
        ),
    }


LONGEST = 5


def words(text: ChineseAnnotation, lexicon: Lexicon) -> Features:
    """Words (31): their variety, length, frequency and levels."""
    counts, weights = text.words, lexicon.word_weights
    listed = {word: n for word, n in counts.items() if word in weights}
    weighted = sum(n * len(word) * weights[word] for word, n in listed.items())
    return {
        **variety("word", counts),
        "word_mean_length": ratio(text.characters.total(), counts.total()),
        "word_weighted_mean_length": ratio(weighted, sum(listed.values())),
        **repetition("word", counts, weights),
        **_lengths(counts),
        "word_idiom_count": sum(n for word, n in counts.items() if word in lexicon.idioms),
        **used_once("word", counts),
        **levels("word", counts, lexicon.word_levels),
    }


def _lengths(counts: Counter[str]) -> Features:
    bins = grouped(counts, lambda word: min(len(word), LONGEST))
    features: Features = {}
    for size in range(1, LONGEST + 1):
        name = f"word_length_{size}" + ("_up" if size == LONGEST else "")
        features |= count_and_share(name, bins[size], bins.total())
    return features


# The greatest value of each bin but the last.
LENGTH_BINS = (*range(5, 101, 5), *range(110, 191, 10))
HEIGHT_BINS = (5, 10, 15)


def sentences(text: ChineseAnnotation) -> Features:
    """Sentences (41): their lengths, and the heights of their trees."""
    trees = text.parse.sentences
    words = [[token.text for token in tree] for tree in trees]
    lengths = _histogram(map(length, words), LENGTH_BINS)
    # zhfeat's trees have a node above the root word.
    heights = [height(tree) + 1 for tree in trees]
    return {
        **sizes("sentence", words),
        **{f"sentence_length_{name}_count": count for name, count in lengths.items()},
        "tree_mean_height": ratio(sum(heights), len(heights)),
        "tree_max_height": max(heights, default=0),
        **{
            f"tree_height_{name}_share": ratio(count, len(heights))
            for name, count in _histogram(heights, HEIGHT_BINS).items()
        },
    }


def _histogram(values: Iterable[int], tops: Sequence[int]) -> dict[str, int]:
    counts = Counter(bisect_left(tops, value) for value in values)
    names = [
        *(f"{below + 1}_to_{top}" for below, top in pairwise((0, *tops))),
        f"{tops[-1] + 1}_up",
    ]
    return {name: counts[position] for position, name in enumerate(names)}


TAGS = (
    *("a", "ad", "ag", "an", "b", "c", "d", "df", "dg", "e", "eng", "f", "g", "h", "i", "j", "k"),
    *("l", "m", "mg", "mq", "n", "ng", "nr", "nrfg", "nrt", "ns", "nt", "nz", "o", "p", "q", "r"),
    *("rg", "rr", "rz", "s", "t", "tg", "u", "ud", "ug", "uj", "ul", "uv", "uz", "v", "vd", "vg"),
    *("vi", "vn", "vq", "x", "y", "yg", "z", "zg"),
)


def tags(text: ChineseAnnotation) -> Features:
    """Parts of speech (114), by jieba's tags."""
    counts = grouped(text.tags, lambda tag: tag if tag in TAGS else "x")
    return counts_then_shares({f"tag_{tag}": counts[tag] for tag in TAGS})


# Dependency relations (14): DDParser's, approximated from spaCy's. The mapping is unvalidated.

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


def measure(text: ChineseAnnotation, lexicon: Lexicon) -> Features:
    return {
        **characters(text, lexicon),
        **words(text, lexicon),
        **tags(text),
        **sentences(text),
        **relations(text),
        **sizes("clause", text.clauses),
        **sizes("paragraph", text.paragraphs),
    }


def _extract(pipeline: Path, texts: Sequence[str]) -> Numbers:
    lexicon = load_lexicon()
    annotations = annotate(texts, load_pipeline(pipeline), load_segmenter())
    return np.array([list(measure(text, lexicon).values()) for text in annotations], np.float64)


def _prepare() -> Extractor:
    return partial(_extract, CHINESE_PIPELINE.folder())


ZHFEAT = FeatureSet(
    name="fpt",
    version=1,
    columns=tuple(measure(ChineseAnnotation([], [], Counter(), Annotation([])), Lexicon())),
    cache_key=partial(cache_key, __name__),
    prepare=_prepare,
)
