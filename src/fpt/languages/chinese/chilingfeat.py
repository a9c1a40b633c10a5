"""The 221 Chinese features after ChiLingFeat, which is a port of lingfeat."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from fpt.features.annotator import load_pipeline
from fpt.features.arithmetic import Features
from fpt.features.families.entity_density import entity_density
from fpt.features.families.entity_grid import entity_grid
from fpt.features.families.parts_of_speech import parts_of_speech
from fpt.features.families.phrases import phrases
from fpt.features.families.trees import trees
from fpt.features.families.type_token import type_token
from fpt.features.families.variation import variation
from fpt.features.feature_set import Extractor, FeatureSet, Rows
from fpt.languages.chinese.annotation import ChineseParse
from fpt.languages.chinese.annotator import CHINESE_PIPELINE, full_parses
from fpt.languages.chinese.cache_key import cache_key
from fpt.languages.chinese.families import syntax
from fpt.languages.chinese.families.vocabulary import vocabulary
from fpt.languages.chinese.families.word_classes import word_classes
from fpt.languages.chinese.word_lists import NO_LISTS, WordLists, load_word_lists


def measure(text: ChineseParse, lists: WordLists) -> Features:
    return {
        **vocabulary(text, lists),
        **parts_of_speech(text),
        **word_classes(text),
        **syntax.dependency_distances(text),
        **phrases(text, syntax.phrase_kinds),
        **trees(text),
        **entity_density(text),
        **syntax.unnamed_nouns(text),
        **entity_grid(text, syntax.ROLES),
        **variation(text),
        **type_token(text),
    }


def _extract(pipeline: Path, texts: Sequence[str]) -> Rows:
    lists = load_word_lists()
    parses = full_parses(texts, load_pipeline(pipeline))
    return np.array([list(measure(text, lists).values()) for text in parses], np.float64)


def _prepare() -> Extractor:
    return partial(_extract, CHINESE_PIPELINE.folder())


CHILINGFEAT = FeatureSet(
    name="hybrid",
    version=1,
    columns=tuple(measure(ChineseParse([]), NO_LISTS)),
    cache_key=partial(cache_key, __name__),
    prepare=_prepare,
)
