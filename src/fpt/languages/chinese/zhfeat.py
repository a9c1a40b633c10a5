"""The 282 Chinese features, after zhfeat."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from fpt.features.annotation import Annotation
from fpt.features.annotator import load_pipeline
from fpt.features.arithmetic import Features
from fpt.features.feature_set import Extractor, FeatureSet, Rows
from fpt.languages.chinese.annotation import ChineseAnnotation
from fpt.languages.chinese.annotator import CHINESE_PIPELINE, annotate
from fpt.languages.chinese.cache_key import cache_key
from fpt.languages.chinese.families.characters import characters
from fpt.languages.chinese.families.relations import relations
from fpt.languages.chinese.families.sentences import sentences
from fpt.languages.chinese.families.tags import tags
from fpt.languages.chinese.families.words import words
from fpt.languages.chinese.lexicon import Lexicon, load_lexicon
from fpt.languages.chinese.segmenter import load_segmenter
from fpt.languages.chinese.tallies import sizes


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


def _extract(pipeline: Path, texts: Sequence[str]) -> Rows:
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
