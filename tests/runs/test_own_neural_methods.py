"""What the study knows of a researcher's neural method, without importing it."""

import shutil
import sys

import pytest
from examples import study
from workflow_project import edit

from fpt import fingerprint
from fpt.errors import FptError
from fpt.methods.kinds import kind_of
from fpt.study.reports.captions import labels_fitted
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.settings.recipes import recipes

MODULES = {
    "own_parents.py": "from fpt import NeuralMethod as Base\nclass Parent(Base): pass\n",
    "own_kinds.py": """
import fpt, own_parents as parents
from fpt.methods.prompting.fpt_ordinal import FptOrdinal
from own_parents import Parent as Imported
raise SystemExit("planning ran this")
class Direct(fpt.NeuralMethod): pass
class Child(dict, Direct): pass
class Afar(parents.Parent): pass
class Ours(FptOrdinal): pass
Alias = fpt.NeuralMethod
class Aliased(Alias): pass
class Plain: pass
class Endless(Endless): pass
""",
    "own_broken.py": "class (",
}


@pytest.fixture(autouse=True)
def modules(tmp_path, monkeypatch):
    for name, source in MODULES.items():
        (tmp_path / name).write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])


@pytest.mark.parametrize(
    "name", ["Direct", "Child", "Afar", "Ours", "Imported", "Aliased", "Plain", "Endless"]
)
def test_its_class_statement_tells(name):
    assert kind_of(f"own_kinds:{name}").trains_encoder == (name not in ("Plain", "Endless"))


def test_it_inherits_fpts_recipe_and_the_rate_search():
    entry = {"kind": "own_kinds:Direct", "settings": {"margin": 2}}
    grid = {"methods": ["fpt", "mine"], "rate_factors": [3]}
    settings = study(methods={"mine": entry}, grid=grid)
    assert settings.grid.methods == ("fpt_x3", "mine_x3")
    (theirs,), (ours,) = (recipes(settings, name, "sentences_zh") for name in settings.grid.methods)
    changes = {"kind": "own_kinds:Direct", "settings": theirs.settings | {"margin": 2}}
    assert vars(ours) == vars(theirs) | changes


@pytest.mark.parametrize(
    ("name", "said", "labels"),
    [
        ("Direct", None, "k"),
        ("Ours", None, "2k"),
        ("Direct", "train and dev", "2k"),
        ("Plain", None, "?"),
    ],
)
def test_how_its_labels_are_counted(name, said, labels):
    settings = study(methods={"mine": {"kind": f"own_kinds:{name}", "fits_on": said}})
    assert labels_fitted(settings, "mine") == labels


def test_a_change_to_fpts_loop_reruns_it(monkeypatch, tmp_path):
    def digest():
        settings = study(methods={"mine": {"kind": "own_kinds:Direct"}})
        return Plan(settings).method(Run("sentences_en", "mine", 1, 0)).digest

    (tmp_path / "own_kinds.py").write_text("import fpt\nclass Direct(fpt.NeuralMethod): pass\n")
    before, package = digest(), shutil.copytree(fingerprint.PACKAGE, tmp_path / "copy/fpt")
    edit(package / "neural/epochs.py", "0.25", "0.5")
    monkeypatch.setattr(fingerprint, "PACKAGE", package)
    assert digest() != before


@pytest.mark.parametrize(
    "entry",
    [
        {"kind": "own_missing:Method"},
        {"kind": "own_kinds:Direct", "settings": {"prompt_length": 0}},
        {"kind": "own_broken:Method", "encoder": "unknown"},
        {"kind": "unknown"},
        {"kind": "stacking"},
        {"kind": "fpt_plus", "settings": {"pretraining_corpora": ["unknown"]}},
    ],
)
def test_a_method_is_refused_only_if_the_grid_lists_it(entry):
    assert Plan(study(methods={"mine": entry})).scored_runs()
    with pytest.raises(FptError):
        study(methods={"mine": entry}, grid={"methods": ["mine"]})
