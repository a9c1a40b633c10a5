"""The 282 Chinese features, after zhfeat."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from fpt.features.annotation import Annotation
from fpt.features.annotator import load_pipeline
from fpt.features.arithmetic import Features
from fpt.features.chinese.annotation import ChineseAnnotation
from fpt.features.chinese.annotator import CHINESE_PIPELINE, annotate
from fpt.features.chinese.families.characters import characters
from fpt.features.chinese.families.relations import relations
from fpt.features.chinese.families.sentences import sentences
from fpt.features.chinese.families.tags import tags
from fpt.features.chinese.families.words import words
from fpt.features.chinese.lexicon import Lexicon, load_lexicon
from fpt.features.chinese.segmenter import load_segmenter
from fpt.features.chinese.tallies import sizes
from fpt.features.chinese.version import version
from fpt.features.feature_set import Extractor, FeatureSet, Rows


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


CHINESE = FeatureSet(
    columns=tuple(measure(ChineseAnnotation([], [], Counter(), Annotation([])), Lexicon())),
    version=partial(version, __name__),
    prepare=_prepare,
)
