"""The `settings` column of scores.csv."""

from fpt.files import digest
from fpt.settings.corpus import CorpusEntry, PartitionSettings
from fpt.settings.methods import Recipe
from fpt.study.runs.names import Run
from fpt.study.runs.plan import base_runs
from fpt.study.settings.recipes import non_defaults, reading_identity, recipe_identity, recipes
from fpt.study.settings.schema import Study


def settings_hash(study: Study, run: Run) -> str:
    """Of the method, its bases, the corpus and its partition. No default, file or code counts."""
    corpus = study.corpora[run.corpus]
    return digest(
        [recipe_identity(recipe) for recipe in _recipes(study, run)],
        reading_identity(corpus),
        _own_files(corpus),
        [corpus.excerpt_length, non_defaults(PartitionSettings, vars(study.partition))],
    )[:12]


def _recipes(study: Study, run: Run) -> list[Recipe]:
    runs = [run, *base_runs(study, run)]
    return [recipe for each in runs for recipe in recipes(study, each.method, run.corpus)]


def _own_files(corpus: CorpusEntry) -> list[object]:
    features, split = corpus.features, corpus.partition
    return [features and features.file.as_posix(), split and split.identity()]
