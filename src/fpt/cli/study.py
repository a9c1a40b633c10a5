"""`fpt init` and `fpt run`: the study, in any folder.

The workflow stays in the package, so that it always matches the code that it calls.
"""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from fpt.errors import FptError
from fpt.extras import naming_missing_extras
from fpt.files import project_folder, write_text
from fpt.study import SNAKEFILE

# `run` is registered with these `context_settings`, which leave its options to Snakemake.
PASS_ON = {"ignore_unknown_options": True, "allow_interspersed_args": False}

_COPIED = [
    ".dvc/.gitignore",
    ".dvc/config",
    ".dvc/plots/curves.json",
    ".dvcignore",
    ".gitignore",
    "corpora/README.md",
    "dvc.yaml",
    "params.yaml",
    "profiles/default/config.yaml",
    "profiles/slurm/config.yaml",
    "profiles/slurm/partitions.yaml",
]
_INCLUDING_SNAKEFILE = """\
# The workflow is the installed fpt's, so it follows upgrades. Rules of your own may go below.

from fpt.study import SNAKEFILE


include: SNAKEFILE


# Snakemake takes no default target from an included file.
rule default:
    default_target: True
    input:
        rules.all.input,
"""
# Snakemake's options that take any number of NAME=VALUE, and so would swallow a target.
_TAKE_PAIRS = {
    *("--config", "-C", "--resources", "--res", "--default-resources", "--default-res"),
    *("--set-resources", "--set-threads"),
}


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it does not exist.")],
) -> None:
    """Start a study in a folder: its settings, Snakefile, profiles and DVC stages."""
    _need_study_extra()
    texts = {name: (project_folder() / name).read_text(encoding="utf-8") for name in _COPIED}
    texts["dvc.yaml"] = texts["dvc.yaml"].replace("snakemake ", "fpt run ")
    texts["Snakefile"] = _INCLUDING_SNAKEFILE
    for name, text in texts.items():
        if (folder / name).exists() and (folder / name).read_bytes() != text.encode():
            raise FptError(
                "{folder} exists already. Name a new folder, or move that file.",
                folder=folder / name,
            )
    for name, text in texts.items():
        write_text(folder / name, text)
    _start_git(folder)
    print(f"Started a study in {folder}. Its settings are in params.yaml; `fpt run` there runs it.")


def run(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TARGET]... [OPTION]...", help="Passed on to Snakemake."),
    ] = None,
) -> None:
    """Run the study in this folder, or resume it."""
    _need_study_extra()
    if not Path("params.yaml").is_file():
        raise FptError("This folder has no params.yaml. Start a study with `fpt init DIR`.")
    # Snakemake writes here before it reads the workflow, so the workflow cannot check it.
    records = Path(".snakemake")
    if not os.access(records if records.exists() else ".", os.W_OK):
        raise FptError(
            "Cannot write to {folder}. Make it writable, or run the study in a copy of this "
            "folder.",
            folder=records.resolve(),
        )
    snakefile = [] if Path("Snakefile").is_file() else [f"--snakefile={SNAKEFILE}"]
    # -P: a researcher's own modules must not stand in for those that Snakemake imports.
    command = [sys.executable, "-P", "-m", "snakemake", "--logger=fpt", *snakefile]
    paths = [str(project_folder() / "workflow" / "logger"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    # The hub draws several bars, even for files that it has already.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.execv(sys.executable, [*command, *with_targets_first(arguments or [])])


def with_targets_first(arguments: list[str]) -> list[str]:
    """Move a target that follows `--resources gpu=4` or the like to where Snakemake sees it."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    targets: list[str] = []
    others: list[str] = []
    option = ""
    for word in arguments[:end]:
        if word.startswith("-"):
            option = word
            others.append(word)
        elif option in _TAKE_PAIRS and "=" not in word and "=" in others[-1]:
            targets.append(word)
        else:
            others.append(word)
    return [*others, *arguments[end:], *targets] if arguments[end:] else [*targets, *others]


def _start_git(folder: Path) -> None:
    """DVC works only inside a git repository."""
    if not shutil.which("git"):
        return
    if subprocess.run(["git", "rev-parse"], cwd=folder, capture_output=True).returncode:
        subprocess.run(["git", "init", "--quiet"], cwd=folder)


@naming_missing_extras()
def _need_study_extra() -> None:
    import_module("snakemake")
