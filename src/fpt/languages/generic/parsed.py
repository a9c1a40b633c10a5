"""The feature set `spacy`: the generic features, and those of a parse by any spaCy pipeline."""

import os
from collections.abc import Sequence
from functools import partial
from importlib import metadata
from pathlib import Path

import numpy as np

from fpt.data.languages import Profile
from fpt.errors import FptError
from fpt.features.annotation import Annotation, Features
from fpt.features.annotator import annotate, load_pipeline
from fpt.features.discourse import entity_density, entity_grid
from fpt.features.feature_set import FeatureSet, Numbers
from fpt.features.lexical import type_token, variation
from fpt.features.shallow import size
from fpt.features.syntax import parts_of_speech, trees
from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.languages.generic.difficulty import COLUMNS, measure

# Those of the paper's families that need neither English words nor English grammar.
_FAMILIES = (entity_density, entity_grid, trees, parts_of_speech, variation, type_token, size)


def _parsed(text: Annotation) -> Features:
    return {name: value for family in _FAMILIES for name, value in family(text).items()}


def _extract(profile: Profile, folder: Path, texts: Sequence[str]) -> Numbers:
    nlp = load_pipeline(folder, needs=("parser",))
    if nlp.lang not in (profile.code, "xx"):
        raise FptError(
            "The spaCy pipeline in {folder} is not for {language}. Name another.",
            folder=folder,
            language=profile.name,
        )
    rows = (
        [*map(measure(profile, text).get, COLUMNS), *_parsed(annotation).values()]
        for text, annotation in zip(texts, annotate(texts, nlp), strict=True)
    )
    return np.array(list(rows), np.float64)


def _folder(profile: Profile) -> Path:
    variable = f"FPT_SPACY_{profile.code.upper()}"
    folder = Path(os.environ.get(variable, "")).expanduser().absolute()
    if variable not in os.environ or not (folder / "meta.json").is_file():
        raise FptError(
            "The features `spacy` need a pipeline for {language}. Set {variable} to the folder "
            "that holds its config.cfg and meta.json.",
            language=profile.name,
            variable=variable,
        )
    return folder


def parsed_set(profile: Profile) -> FeatureSet:
    return FeatureSet(
        name="spacy",
        version=1,
        columns=(*COLUMNS, *_parsed(Annotation([]))),
        prepare=lambda: partial(_extract, profile, _folder(profile)),
        cache_key=lambda: digest(
            fingerprint(f"{__name__}:_extract"),
            profile.code,
            metadata.version("spacy"),
            file_digest(_folder(profile) / "meta.json"),
        ),
    )
