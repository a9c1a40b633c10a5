"""A copy of the project in a temporary folder, run by the real Snakemake."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml
from examples import ROOT

_PARTS = [".dvc/config", ".dvcignore", ".gitignore", "Snakefile", "dvc.yaml", "params.yaml"]


class Project:
    def __init__(self, folder):
        self.folder = folder
        for name in _PARTS:
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
        for name in ("src", "workflow", "profiles"):
            shutil.copytree(ROOT / name, folder / name)
        (folder / "corpora").mkdir()
        self.results = folder / "results" / "demo"

    def edit_params(self, change):
        path = self.folder / "params.yaml"
        params = yaml.safe_load(path.read_bytes())
        change(params)
        path.write_text(yaml.safe_dump(params, sort_keys=False))

    def run(self, *command, fails=False):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | {"PATH": path, "COLUMNS": "500"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (done.returncode != 0) == fails, done.stdout
        return done.stdout

    def planned(self, *arguments):
        """How many jobs of each rule a run would start."""
        output = self.run("snakemake", "--dry-run", *arguments)
        rows = [
            line.split() for line in output.partition("Job stats:")[2].split("\n\n")[0].split("\n")
        ]
        return {row[0]: int(row[1]) for row in rows[3:-1]}

    def stored_runs(self):
        """When each run in the store was written."""
        return {path.parent: path.stat().st_mtime_ns for path in self.results.rglob("run.json")}
