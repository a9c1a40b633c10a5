"""A Snakemake run with nothing to do: the `paper` few-shot grid against as many trivial jobs."""

import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fpt.study.settings.loading import load_study

ROOT = Path(__file__).parents[1]
# The paper's corpora, as stand-in files of the same number: the workflow hashes them at each run.
_TEXTS_PER_LEVEL = {"chineselr": 832, "weebit": 625, "cambridge": 60}
# For the untimed set-up only: `--touch` sleeps a tenth of a second for each job.
_WITHOUT_PAUSES = ("-c", "import time, snakemake.cli; time.sleep = bool; snakemake.cli.main()")
_TRIVIAL = """
rule all:
    input: expand("out/{{job}}", job=range({jobs}))
rule trivial:
    output: "out/{{job}}"
    shell: "touch {{output}}"
"""


def report(quick: bool) -> str:
    grid = {"k": [1, 4], "draws": 2} if quick else {}
    with tempfile.TemporaryDirectory() as scratch:
        study, trivial = Path(scratch, "study"), Path(scratch, "trivial")
        _write_study(study)
        ours = [
            "-s",
            str(ROOT / "Snakefile"),
            "--config",
            "preset=paper",
            f"grid={json.dumps(grid)}",
            "domains={pairs: []}",
        ]
        planned = _snakemake(study, *ours, "--dry-run", "--quiet", "rules")
        jobs = int(re.findall(r"^total +(\d+)", planned, re.MULTILINE)[0])
        _pretend_done(study, ours)

        trivial.mkdir()
        (trivial / "Snakefile").write_text(_TRIVIAL.format(jobs=jobs - 1))
        theirs = ["--workflow-profile", str(ROOT / "profiles" / "default")]
        _pretend_done(trivial, theirs)

        turns = [(_idle(study, ours), _idle(trivial, theirs)) for _ in range(3)]
    real, baseline = (statistics.median(seconds) for seconds in zip(*turns, strict=True))
    return (
        "| A run with nothing to do | Seconds | Ratio |\n|---|---|---|\n"
        f"| {jobs:,} jobs / as many trivial ones | {real:.1f} / {baseline:.1f} "
        f"| {real / baseline:.2f} |"
    )


def _write_study(folder: Path) -> None:
    study = load_study(ROOT / "params.yaml", {"preset": "paper"})
    for name, count in _TEXTS_PER_LEVEL.items():
        for level in study.corpora[name].levels:
            texts = folder / study.corpora_dir / study.corpora[name].path / level
            texts.mkdir(parents=True)
            for number in range(count):
                (texts / f"{number}.txt").write_text(f"Text {number} of {level}. " * 100)
    shutil.copy(ROOT / "params.yaml", folder)


def _pretend_done(folder: Path, arguments: list[str]) -> None:
    """Make every output, empty, and let Snakemake record it as it would after a real job."""
    for line in _snakemake(folder, *arguments, "--summary").splitlines():
        name, *details = line.split("\t")
        if "missing" in details:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()
    _snakemake(folder, *arguments, "--touch", "--forceall", "--quiet", "all", start=_WITHOUT_PAUSES)


def _idle(folder: Path, arguments: list[str]) -> float:
    started = time.perf_counter()
    output = _snakemake(folder, *arguments)
    if "Nothing to be done" not in output:
        sys.exit(f"Snakemake had work to do:\n{output[-2000:]}")
    return time.perf_counter() - started


def _snakemake(folder: Path, *arguments: str, start: tuple[str, str] = ("-m", "snakemake")) -> str:
    command = [sys.executable, *start, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"Snakemake failed:\n{done.stderr[-2000:]}")
    return done.stdout + done.stderr
