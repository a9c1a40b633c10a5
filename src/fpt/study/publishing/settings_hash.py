"""The `settings` column of scores.csv, and its migration from format 1."""

from dataclasses import asdict, replace
from typing import Any

from fpt.files import digest
from fpt.languages import get_language
from fpt.settings.corpus import PartitionSettings
from fpt.settings.identity import non_defaults, reading_identity, recipe_identity
from fpt.settings.method import Recipe
from fpt.settings.recipes import recipes
from fpt.settings.study import CorpusEntry, Study
from fpt.settings.upgrades import CORRECTED_PATHS
from fpt.study.publishing.ledger import FORMAT_VERSION, Row, run_of
from fpt.study.runs.grid import base_runs
from fpt.study.runs.names import Run

# Format 1 hashed every setting, defaults included. These are the ones that there were.
_FORMAT_1_FIELDS = {
    "encoder": "name revision sha256 weights layers learning_rate",
    "training": "epochs keep patience batch_size positions rate_factor weight_decay warmup "
    "clip_norm bias_correction precision",
    "settings": "template prompt_length feature_clip fusion classifier variance_threshold kernel "
    "cost trees leaf_size rounds rate depth gamma subsample labels pull read random_features "
    "calibration calibration_steps calibration_rate calibration_columns length_blind "
    "chunks_per_step max_steps pairs_per_step learning_rate unlabelled prompt reply_tokens "
    "endpoint model key_variable timeout retries request",
    "corpus": "path language levels layout bundled stored_as exclude only group_pattern encoding "
    "strip_repeated_endings join_lines detokenise max_per_level columns text_column level_column "
    "second_level_column only_column id_column group_column",
    "partition": "train dev test seed",
}


def settings_hash(study: Study, run: Run) -> str:
    """Of the method, its bases, the corpus and its partition. No default, file or code counts."""
    corpus = study.corpora[run.corpus]
    return digest(
        [recipe_identity(recipe) for recipe in _recipes(study, run)],
        reading_identity(corpus),
        _own_files(corpus),
        [corpus.excerpt_length, non_defaults(PartitionSettings, vars(study.partition))],
    )[:12]


def migrated(study: Study, rows: list[Row]) -> list[Row]:
    """Give the present hash to each format 1 row that was made with this study's settings.

    A hash cannot be reversed, so any other row stays at format 1 until its settings come back.
    """

    def of(row: Row) -> Row:
        run = run_of(row)
        is_known = run.corpus in study.corpora and run.method in study.methods
        if row["format"] != "1" or row["preset"] != study.preset or not is_known:
            return row
        corpus = study.corpora[run.corpus]
        paths = [corpus.path, *(old for old, new in CORRECTED_PATHS.items() if new == corpus.path)]
        hashes = [_format_1_hash(study, run, replace(corpus, path=path)) for path in paths]
        if row.get("settings") not in hashes:
            return row
        return row | {"settings": settings_hash(study, run), "format": str(FORMAT_VERSION)}

    return list(map(of, rows))


def _format_1_hash(study: Study, run: Run, corpus: CorpusEntry) -> str:
    partition = vars(study.partition)
    changed = non_defaults(PartitionSettings, partition)
    return digest(
        [_format_1_recipe(recipe) for recipe in _recipes(study, run)],
        _format_1_block("corpus", vars(corpus), reading_identity(corpus)),
        _own_files(corpus),
        [corpus.excerpt_length, _format_1_block("partition", partition, changed)],
    )[:12]


def _format_1_recipe(recipe: Recipe) -> dict[str, Any]:
    values, changed = asdict(recipe), recipe_identity(recipe)
    for block in ("encoder", "training", "settings"):
        values[block] = values[block] and _format_1_block(block, values[block], changed[block])
    if recipe.kind in ("local_chat", "endpoint_chat"):
        prompts = {code: get_language(code).chat_prompt for code in ("en", "zh")}
        values["settings"]["prompt"] = prompts | values["settings"]["prompt"]
    return values


def _format_1_block(block: str, values: dict[str, Any], changed: dict[str, Any]) -> dict[str, Any]:
    """A later setting counts only if it was changed, and then no format 1 row can match."""
    known = _FORMAT_1_FIELDS[block].split()
    return {name: value for name, value in values.items() if name in known} | changed


def _recipes(study: Study, run: Run) -> list[Recipe]:
    runs = [run, *base_runs(study, run)]
    return [recipe for each in runs for recipe in recipes(study, each.method, run.corpus)]


def _own_files(corpus: CorpusEntry) -> list[object]:
    features, split = corpus.features, corpus.partition
    return [features and features.file.as_posix(), split and split.identity()]
