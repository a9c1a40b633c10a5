"""The 207 English features, after lingfeat (Lee, Jang and Lee, 2021)."""

from collections.abc import Sequence
from functools import partial
from importlib import metadata
from pathlib import Path

import numpy as np

from fpt.downloads.packages import norms_folder
from fpt.downloads.spacy_pipelines import ENGLISH_PIPELINE
from fpt.features.annotation import Annotation, Features
from fpt.features.annotator import annotate, load_pipeline
from fpt.features.discourse import entity_density, entity_grid
from fpt.features.feature_set import Extractor, FeatureSet, Numbers
from fpt.features.lexical import NO_NORMS, Norms, load_norms, type_token, variation, word_norms
from fpt.features.shallow import formulas, shallow
from fpt.features.syntax import parts_of_speech, phrases, trees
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


def _extract(pipeline: Path, norm_tables: Path, texts: Sequence[str]) -> Numbers:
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
