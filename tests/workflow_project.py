"""A copy of the project in a temporary folder, run by the real Snakemake."""

import copy
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from examples import ROOT

from fpt.corpora.sources import SAMPLE
from fpt.files import write_text

_FILES = [".dvcignore", ".gitignore", "Snakefile", "dvc.yaml", "params.yaml", "corpora/README.md"]
_FILES += [".dvc/.gitignore", ".dvc/config", ".dvc/plots/curves.json"]
_UNSET = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "SNAKEMAKE_PROFILE")
FEW = {"path": "few", "language": "en", "levels": ["easy", "hard"]}
# These import neither torch nor spaCy, and each has a table of its own.
QUICK = {
    "corpora": {"few": FEW | {"features": {"file": "features.csv"}}},
    "methods": {
        "forest": {"kind": "linguistic", "settings": {"classifier": "forest", "trees": 5}},
        "margin": {
            "kind": "linguistic",
            "shown_in": ["table_fusion"],
            "settings": {"classifier": "svm"},
        },
    },
    "grid": {"corpora": ["few"], "methods": ["forest", "margin"], "k": [2], "draws": 1, "seeds": 2},
}
BRIEF = {"positions": 48, "epochs": 2}
# A method that ends only if so many `runs` are being made at once.
TOGETHER = """
import pathlib, time
import numpy as np


class Together:
    def __init__(self, setup):
        pathlib.Path(f"started-{setup.seed}").touch()
        self.runs = setup.recipe.settings["runs"]

    def fit(self, train, dev, unlabelled):
        for _ in range(1200):
            if len(list(pathlib.Path().glob("started-*"))) >= self.runs:
                return
            time.sleep(0.1)
        raise TimeoutError("the runs were not made at once")

    def predict_proba(self, examples):
        return np.full((len(examples), 2), 0.5)
"""
# Stands in for torch's CUDA build, and is quicker to import.
_TORCH = """
from types import SimpleNamespace as Names

__version__, Tensor = "0", type("Tensor", (), {})
backends = Names(cuda=Names(is_built=lambda: True))
cuda = Names(is_available=lambda: True, get_device_name=lambda: "pretended")
device = lambda kind: Names(type=kind)
get_num_threads = lambda: 1
"""
_PRESET = {
    "job_size": "method",
    "domains": {"corpora": [], "pairs": []},
    "training": BRIEF,
    "languages": {"en": {"encoder": "bert_tiny"}},
}


class Study:
    """A folder with a params.yaml, to which `configure` adds the preset `tiny`."""

    def __init__(self, folder, programs=Path(sys.executable).parent, **configured):
        self.folder, self.preset = folder, _merged(_PRESET, configured)
        self._params = (ROOT / "params.yaml").read_text(encoding="utf-8")
        self.launcher = []
        self.env = {name: value for name, value in os.environ.items() if name not in _UNSET}
        self.env |= {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "500"}
        for role in ("AUTHOR", "COMMITTER"):
            self.env |= {f"GIT_{role}_NAME": "Test", f"GIT_{role}_EMAIL": "test@example.org"}

    @property
    def results(self):
        return self.folder / "results" / "tiny"

    def configure(self, **changes):
        """The file keeps its anchors and comments, with which DVC must cope."""
        self.preset = _merged(self.preset, changes)
        preset = "".join(f"  {line}\n" for line in _yaml({"tiny": self.preset}).splitlines())
        text = self._params.replace("\npreset: demo", "\npreset: tiny")
        text = text.replace("\npresets:\n", f"\npresets:\n{preset}")
        (self.folder / "params.yaml").write_text(text, encoding="utf-8")

    def make_quick(self):
        write_few(self.folder / "corpora/few")
        write_features(self.folder / "corpora")
        self.configure(**QUICK)
        return self

    def pretend_gpus(self, folder, gpus="0"):
        write_text(folder / "torch.py", _TORCH)
        for name in ("transformers", "tokenizers"):
            write_text(folder / f"{name}.py", "__version__ = '0'")
        self.env["PYTHONPATH"] = os.pathsep.join([str(folder), str(self.folder / "src")])
        self.env |= {"CUDA_VISIBLE_DEVICES": ",".join(gpus), "TMPDIR": str(folder)}  # for the locks
        self.configure(training={"precision": "float32"})

    def copy_to(self, folder):
        """It keeps the timestamps."""
        return self.at(shutil.copytree(self.folder, folder))

    def at(self, folder):
        twin = copy.deepcopy(self)
        twin.folder = folder
        return twin

    def start(self, *command):
        return subprocess.Popen(
            [*self.launcher, *command],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def run(self, *command, fails=False):
        process = self.start(*command)
        output, _ = process.communicate()
        assert (process.returncode != 0) == fails, output
        return output

    def refusal(self, *command):
        """The one message of a command that fails."""
        output = self.run(*command, fails=True)
        assert "Traceback" not in output, output
        messages = {line for line in output.splitlines() if line.startswith("fpt: ")}
        assert len(messages) == 1, output
        return messages.pop()

    def planned(self, *arguments):
        return jobs_in(self.run("snakemake", "--dry-run", *arguments))

    def commit(self):
        self.run("git", "init", "--quiet")
        self.run("git", "add", "--all")
        self.run("git", "commit", "--quiet", "--message", "A study")

    def manifest(self, job):
        return self.results / f"runs/manifests/{job}.json"

    def stored_runs(self):
        """When each run in the store was written, by its name and key."""
        runs = self.results / "runs"
        return {
            str(path.parent.relative_to(runs)): path.stat().st_mtime_ns
            for path in runs.glob("*/*/[!.]*/run.json")
        }

    def new_runs(self, before):
        """The names of the runs made since `before`, none of which may have been touched."""
        after = self.stored_runs()
        assert before.items() <= after.items()
        return sorted(name.rpartition("-")[0] for name in after if name not in before)

    def outcome(self):
        """The scores, and every probability behind them."""
        scores = pd.read_parquet(self.results / "scores.parquet").drop(columns="seconds")
        runs = self.results / "runs"
        return scores.to_csv(), {
            name: (runs / name / "probabilities.parquet").read_bytes()
            for name in self.stored_runs()
        }


def clone(folder):
    for name in _FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for name in ("src", "workflow", "profiles"):
        shutil.copytree(ROOT / name, folder / name)
    return Study(folder)


def write_few(folder):
    for level in FEW["levels"]:
        (folder / level).mkdir(parents=True)
        for path in sorted((SAMPLE / "en" / level).iterdir())[:10]:
            shutil.copy(path, folder / level)


def write_features(corpora_dir):
    """Noisy enough for a seed or a setting to change the scores."""
    ids = [
        f"{level}/{path.stem}"
        for level in FEW["levels"]
        for path in sorted((SAMPLE / "en" / level).iterdir())[:10]
    ]
    values = np.random.default_rng(0).normal(np.repeat([0, 1], 10)[:, None], 1, (20, 4))
    table = pd.DataFrame(values, pd.Index(ids, name="id"), list("abcd"))
    table.to_csv(corpora_dir / "features.csv")


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def flip(path, position):
    content = bytearray(path.read_bytes())
    content[position] ^= 1
    path.write_bytes(content)


def jobs_in(output):
    """How many jobs of each rule Snakemake set out to run, less the targets that make nothing."""
    lines = output.partition("Job stats:")[2].split("\n\n")[0].split("\n")[3:-1]
    counts = {name: int(count) for name, count in map(str.split, lines)}
    return {name: counts[name] for name in counts.keys() - {"all", "default", "prepare", "train"}}


def _merged(base, changes):
    return base | {
        key: _merged(base.get(key) or {}, value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


def _yaml(value):
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False)
