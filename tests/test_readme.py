"""The README's examples, as printed. Its first block, `make`, is how these tests are started."""

import re

import pytest
from examples import ROOT
from workflow_project import clone

README = (ROOT / "README.md").read_text(encoding="utf-8")
_, GRADING, STUDY = re.findall(r"```sh\n(.*?)```", README, re.DOTALL)


def test_grading_from_the_command_line(tmp_path):
    output = clone(tmp_path).run("bash", "-ec", GRADING)
    assert re.search("easy.*medium.*hard", output)
    assert "story-cartographer" in (tmp_path / "report.html").read_text(encoding="utf-8")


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


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
