import json

import pytest
from grading import command, labelled, usual_grader

from fpt.errors import FptError

EASY, _, HARD = labelled(10, 11)["text"]


@pytest.fixture
def versions(tmp_path):
    for name, text in (("draft", HARD), ("final", EASY)):
        (tmp_path / f"{name}.txt").write_text(text, "utf-8")
    return tmp_path / "draft.txt", tmp_path / "final.txt"


def test_in_words_as_data_and_as_a_page(model, versions, tmp_path):
    expected = usual_grader().compare(HARD, EASY)
    verdict = f"“draft” is harder than “final”, by {-expected['difference']:.2f} levels."
    printed = command("compare", *versions, "--model", model).stdout
    assert printed.startswith(verdict) and printed.count("levels harder: ") == 3
    data = json.loads(command("compare", *versions, "--model", model, "--json").stdout)
    assert (data["harder"], data["difference"]) == ("draft", expected["difference"])
    command("compare", *versions, "--model", model, "-o", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert verdict in page and page.count("<article") == 2


def test_anything_but_two_usable_texts_is_refused(model, versions, tmp_path):
    draft, final = versions
    final.write_text("...")
    for other, message in ((tmp_path, "not one document"), (draft, "twice"), (final, "no words")):
        with pytest.raises(FptError, match=message):
            command("compare", draft, other, "--model", model)
