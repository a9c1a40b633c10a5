"""The 207 English features, after lingfeat (Lee, Jang and Lee, 2021)."""

from collections.abc import Sequence
from functools import partial
from importlib import metadata
from pathlib import Path

import numpy as np

from fpt.downloads.norms import norms_folder
from fpt.downloads.spacy_pipelines import ENGLISH_PIPELINE
from fpt.features.annotation import Annotation
from fpt.features.annotator import annotate, load_pipeline
from fpt.features.arithmetic import Features
from fpt.features.families.entity_density import entity_density
from fpt.features.families.entity_grid import entity_grid
from fpt.features.families.formulas import formulas
from fpt.features.families.parts_of_speech import parts_of_speech
from fpt.features.families.phrases import phrases
from fpt.features.families.shallow import shallow
from fpt.features.families.trees import trees
from fpt.features.families.type_token import type_token
from fpt.features.families.variation import variation
from fpt.features.families.word_norms import NO_NORMS, Norms, load_norms, word_norms
from fpt.features.feature_set import Extractor, FeatureSet, Rows
from fpt.files import digest
from fpt.fingerprint import fingerprint


def measure(text: Annotation, norms: Norms) -> Features:
    return {
        **entity_density(text),
        **entity_grid(text),
        **phrases(text),
        **trees(text),
        **parts_of_speech(text),
        **variation(text),
        **type_token(text),
        **word_norms(text, norms),
        **shallow(text),
        **formulas(text),
    }


def _extract(pipeline: Path, norm_tables: Path, texts: Sequence[str]) -> Rows:
    norms = load_norms(norm_tables)
    annotations = annotate(texts, load_pipeline(pipeline))
    return np.array([list(measure(text, norms).values()) for text in annotations], np.float64)


def _prepare() -> Extractor:
    return partial(_extract, ENGLISH_PIPELINE.folder(), norms_folder())


def _cache_key() -> str:
    return digest(
        fingerprint(f"{__name__}:_prepare"), metadata.version("spacy"), ENGLISH_PIPELINE.identity()
    )


LINGFEAT = FeatureSet(
    name="fpt",
    version=1,
    columns=tuple(measure(Annotation([]), NO_NORMS)),
    cache_key=_cache_key,
    prepare=_prepare,
)
