"""The manual says what the product does."""

import re

import pytest
from examples import ROOT
from manual import follow
from workflow_project import clone

from scripts.manual.pages import PAGES, renewed

README = (ROOT / "README.md").read_text(encoding="utf-8")
_, STUDY = re.findall(r"```sh\n(.*?)```", README, re.DOTALL)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/tutorial-grading.md", "docs/check.md", "docs/chinese.md"]
)
def test_a_command_prints_what_its_page_shows(page, tmp_path):
    steps = list(follow(page, tmp_path))
    assert steps
    for command, shown, printed in steps:
        assert printed == shown, command


def test_the_generated_tables_are_current():
    stale = [page.name for page in PAGES if renewed(page) != page.read_text(encoding="utf-8")]
    assert not stale, "run `make docs`"


def test_grading_from_python():
    (code,) = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
    names = {}
    exec(code, names)
    assert list(names["grader"].levels_) == ["easy", "hard"]


def test_the_study_on_a_tiny_preset(tmp_path):
    study = clone(tmp_path).make_quick()
    study.commit()
    output = study.run("bash", "-ec", STUDY)
    assert "few.forest.k2.accuracy" in output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
