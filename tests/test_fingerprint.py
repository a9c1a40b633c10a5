"""A key changes with what decides a result, and with nothing else."""

import shutil
import subprocess
import sys

import pytest
from examples import ROOT
from workflow_project import edit

from fpt import fingerprint as fingerprints
from fpt.files import write_text
from fpt.fingerprint import OwnCode, fingerprint

FILES = {
    "a.py": "from fpt import c\ndef f():\n    from fpt.b import g\n    return g() + c.used\n",
    "b.py": "from math import floor as cut\nN = 1\n"
    "def g():\n    if N:\n        raise ValueError('Bad.')\n    return cut(N)\n"
    "def other():\n    return 1\n",
    "c.py": "from fpt.messages import _\nused = 1\nunused = 1\nprint(_('Hi {name}', name=1))\n",
    "messages.py": "def _(text, **names):\n    return text\n",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "changes"),
    [
        ("b.py", "def g():\n", '# More.\ndef g( ) -> int:\n    """Doc."""\n', False),
        ("b.py", "Bad.", "Worse.", False),
        ("b.py", "return 1", "return 2", False),
        ("c.py", "unused = 1", "unused = 2", False),
        ("c.py", "Hi {name}", "Hello {name}", False),
        ("messages.py", "return text", "return text.strip()", False),
        ("b.py", "N = 1", "N = 2", True),
        ("b.py", "N = 1", "N = 1.0", True),
        ("b.py", "N = 1", "N = 1\nN += 1", True),
        ("b.py", "if N", "if not N", True),
        ("b.py", "floor", "ceil", True),
        ("c.py", "used = 1\nun", "used = 2\nun", True),
    ],
)
def test_only_reached_definitions_count(tmp_path, monkeypatch, file, old, new, changes):
    def of(folder, files):
        for name, text in files.items():
            write_text(folder / name, text)
        monkeypatch.setattr(fingerprints, "PACKAGE", folder)
        return fingerprint("fpt.a")

    edited = FILES | {file: FILES[file].replace(old, new)}
    assert edited != FILES
    assert (of(tmp_path / "old", FILES) != of(tmp_path / "new", edited)) == changes


OWN = {
    "mine.py": "import numpy, helper\nfrom kit.tools import scale\nfrom starred import *\n"
    "class Mine:\n    def fit(self):\n        import late\n        raise ValueError('Bad.')\n",
    "helper.py": "from spaces.inner import leaf\nLOSS = MeanSquaredError(power=1)\n",
    "spaces/inner/leaf.py": "N = 1\n",
    "late.py": "N = 1\n",
    "kit/__init__.py": "N = 1\n",
    "kit/tools.py": "from . import parts\ndef scale(): pass\n",
    "kit/parts.py": "N = 1\n",
    "kit/spare.py": "N = 1\n",
    "starred/__init__.py": "__all__ = ['part']\n",
    "starred/part.py": "N = 1\n",
    "unused.py": "N = 1\n",
    "by_name.py": "import importlib\nimportlib.import_module('un' + 'used')\n",
}


@pytest.mark.parametrize(
    ("module", "file", "old", "new", "changes"),
    [
        ("mine", "mine.py", "class Mine:\n", 'class Mine:  # More.\n    """Doc."""\n', False),
        ("mine", "mine.py", "Bad.", "Worse.", False),
        ("mine", "unused.py", "1", "2", False),
        ("mine", "kit/spare.py", "1", "2", False),
        ("mine", "helper.py", "1", "2", True),
        ("mine", "spaces/inner/leaf.py", "1", "2", True),
        ("mine", "late.py", "1", "2", True),
        ("mine", "late.py", "1", "(", True),
        ("mine", "kit/__init__.py", "1", "2", True),
        ("mine", "kit/parts.py", "1", "2", True),
        ("mine", "starred/part.py", "1", "2", True),
        ("kit.tools", "kit/parts.py", "1", "2", True),
        ("by_name", "unused.py", "1", "2", True),
    ],
)
def test_all_that_ones_own_method_imports_counts(
    tmp_path, monkeypatch, module, file, old, new, changes
):
    def of(folder, files):
        for name, text in files.items():
            write_text(folder / name, text)
        monkeypatch.syspath_prepend(folder)
        return fingerprint(OwnCode(f"{module}:Mine", folder / f"{module.replace('.', '/')}.py"))

    edited = OWN | {file: OWN[file].replace(old, new)}
    assert (of(tmp_path / "old", OWN) != of(tmp_path / "new", edited)) == changes


def test_every_python_gives_the_same_hash(tmp_path, monkeypatch):
    """These are from 3.11 and 3.12 alike. Only the later knows the range's last character."""
    write_text(file := tmp_path / "mine.py", 'HAN = "\\u4e00-\\U000323af"\n')
    monkeypatch.syspath_prepend(tmp_path)
    assert fingerprint((file, "HAN")) == "b313773870f08373"
    assert fingerprint(OwnCode("mine:HAN", file)) == "b7781ce89acd3e51"


KEYS = f"""
from pathlib import Path
from fpt.study.settings.loading import load_study
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
plan = Plan(load_study(Path({str(ROOT / "params.yaml")!r}), {{}}))
for corpus in ("sample_en", "sample_zh"):
    for method in ("hp", "fpt", "svm", "ordinal", "formula", "linguistic"):
        print(corpus[-2:], method, plan.method(Run(corpus, method, 1, 0, 0)).digest)
"""
NEURAL = {f"{language} {name}" for language in ("en", "zh") for name in ("hp", "fpt", "svm")}


def keys(source):
    lines = subprocess.check_output([sys.executable, "-c", KEYS], cwd=source, text=True)
    return dict(line.rsplit(" ", 1) for line in lines.splitlines())


@pytest.fixture(scope="module")
def present_keys():
    return keys(ROOT / "src")


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (
            [
                ("errors.py", "Upgrade fpt to open it", "Get a newer one"),
                ("methods/selection.py", "this split has none", "there are none"),
                ("settings/methods.py", "    epochs: int", "    novel: int = 1\n    epochs: int"),
                ("settings/methods.py", "    unlabelled:", "    novel: int = 1\n    unlabelled:"),
                ("methods/storage.py", "FORMAT_VERSION = 2", "FORMAT_VERSION = 9"),
                ("languages/en/wording.py", "hard words a sentence", "hard words each"),
            ],
            set(),
        ),
        ([("neural/optimiser.py", "AdamW(", "Adam(")], NEURAL),
        (
            [
                (
                    "settings/methods.py",
                    "rate_factor: float = bounded(1.0",
                    "rate_factor: float = bounded(2.0",
                )
            ],
            NEURAL,
        ),
        (
            [("methods/ordinal/level_scale.py", "SPREAD = 0.15", "SPREAD = 0.2")],
            {"en ordinal", "zh ordinal", "en formula", "zh formula"},
        ),
        (
            [("languages/en/difficulty.py", 'column("syllables"))', 'column("rarity"))')],
            {"en formula"},
        ),
        (
            [("data/cc-by-sa/english-priors.json", "0.", "1.")],
            {"en ordinal", "zh ordinal", "en formula", "zh formula"},
        ),
    ],
    ids=["messages and new settings", "the optimiser", "a default", "a prior", "a formula", "data"],
)
def test_an_edit_changes_the_keys_of_the_methods_that_it_concerns(
    tmp_path, present_keys, edits, expected
):
    package = shutil.copytree(ROOT / "src/fpt", tmp_path / "fpt")
    for file, old, new in edits:
        edit(package / file, old, new)
    assert {name for name, key in keys(tmp_path).items() if key != present_keys[name]} == expected
