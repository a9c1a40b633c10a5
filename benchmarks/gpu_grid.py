"""A small grid for the training rule's own script, prepared without Snakemake or spaCy."""

from contextlib import chdir
from pathlib import Path

import numpy as np
import pandas as pd

from fpt.corpora.sources import SAMPLE
from fpt.files import project_folder
from fpt.formats.parquet import write_parquet
from fpt.study.runs.layout import LOCAL, Results
from fpt.study.runs.store import StoredRun, read_run, read_versioned
from fpt.study.settings.loading import load_study, write_snapshot

CORPUS, PRESET, K = "sample_en", "gpu", 4
# One of each kind of the FPT paper that trains an encoder.
METHODS = ["hp", "sp", "hbp", "p_tuning", "fpt", "ft", "pf"]
RESULTS = Results.of(PRESET)


def prepare(folder: Path, encoder: Path, jobs_per_gpu: int) -> Path:
    """Write the tables that the runs read, and return the snapshot of the settings."""
    settings = {
        "jobs_per_gpu": jobs_per_gpu,
        "grid": {"corpora": [CORPUS], "methods": METHODS, "k": [K], "draws": 1, "seeds": 2},
        "domains": {"corpora": [], "pairs": []},
        "training": {"epochs": 2},
        "encoders": {"random": {"name": str(encoder)}},
        "languages": {"en": {"encoder": "random"}},
    }
    overrides = {"preset": PRESET, "presets": {PRESET: settings}}
    study = load_study(project_folder() / "params.yaml", overrides)
    corpus = _sample(study.corpora[CORPUS].levels)
    # The features' values do not change the work, and real ones would need spaCy.
    values = np.random.default_rng(0).normal(size=(len(corpus), 16))
    features = pd.DataFrame(values).add_prefix("feature").assign(id=corpus["id"])
    folder.mkdir()
    with chdir(folder):
        write_parquet(corpus, RESULTS.corpus(CORPUS))
        write_parquet(features, RESULTS.features(CORPUS, "fpt"))
        return write_snapshot(study, LOCAL)


def unequal_runs(first: Path, second: Path) -> list[str]:
    """The runs whose probabilities are not the same in both folders, to the last bit."""
    one, other = _runs(first), _runs(second)
    return [
        name for name in one if not one[name].probabilities().equals(other[name].probabilities())
    ]


def summary(folder: Path) -> str:
    records = [run.record for run in _runs(folder).values()]
    return (
        f"{len(records)} runs of {len(METHODS)} methods on {records[0]['device']}, in "
        f"{records[0]['precision']}. Made in turn and then two at once, "
        "their probabilities are equal."
    )


def _runs(folder: Path) -> dict[str, StoredRun]:
    listed = read_versioned(folder / RESULTS.manifest(CORPUS))["runs"]
    return {name: read_run(folder / RESULTS.runs / path) for name, path in listed.items()}


def _sample(levels: tuple[str, ...]) -> pd.DataFrame:
    table = pd.DataFrame(
        {"id": f"{level}/{path.stem}", "text": path.read_text("utf-8"), "level": level}
        for level in levels
        for path in sorted((SAMPLE / "en" / level).glob("*.txt"))
    )
    ordered = pd.Categorical(table["level"], levels, ordered=True)
    return table.assign(level=ordered, group=table["id"], language="en")
