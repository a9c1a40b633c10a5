"""Every reason's figures point the way that it says."""

import re
from dataclasses import replace

import pandas as pd
import pytest
from examples import ROOT, study
from grading import fitted, labelled, usual_grader

import fpt
from fpt.corpora.reading import read_corpus
from fpt.languages import get_language

RELEASED = ROOT / "tests/released/models"
PHILOSOPHY = (
    "The transcendental deduction purports to demonstrate that categorial synthesis constitutes "
    "an indispensable precondition of apperception. Empiricist critics repudiate this contention, "
    "maintaining that habituation suffices to explicate ostensibly necessary connections."
)
# Where more means easier. It is written out here so that the test does not ask the code.
FEWER_IS_HARDER = {"simple_links", "pronouns", "questions", "childlike", "doubled", "dialogue"}


def figures(reason, language):
    """The two numbers that a reader sees."""
    wording = get_language(language).wording
    phrases = [own.get(reason["measure"]) for own in (wording.exam_columns, wording.columns)]
    number = r"([\d,]*\.?\d+)"
    for phrase in filter(None, phrases):
        pattern = re.escape(phrase).replace(r"\{\}", f"{number}%?")
        if found := re.match(pattern, reason["text"], re.IGNORECASE):
            rest = re.sub("“.*?”", "", reason["text"][found.end() :])
            return [float(n.replace(",", "")) for n in (found[1], *re.findall(number, rest))]
    raise AssertionError(reason)


def check(grader, texts):
    """Returns how many reasons there were."""
    definitions, count = grader._model.novelty_method.difficulty_set.definitions, 0
    for explanation in grader.explain(texts):
        for reason in explanation["reasons"]:
            own, usual = figures(reason, grader.language_)
            says_harder = (own > usual) != (reason["measure"] in FEWER_IS_HARDER)
            assert own != usual and says_harder == (reason["direction"] == "harder"), reason
            assert f"“{explanation['compared_with']}”" in reason["text"]
            assert (
                reason["family"] == "length" or not definitions[reason["measure"]].depends_on_length
            )
            assert not ("%" in reason["text"] and max(own, usual) < 1)
            count += 1
    return count


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["onestopenglish", "readmepp", "cmer5"])
def test_on_the_real_corpora(corpora_dir, name):
    settings = study().corpora[name]
    corpus = read_corpus(replace(settings, max_per_level=24), corpora_dir)
    examples = corpus.groupby("level").head(4)
    texts = corpus.drop(examples.index)["text"].str[:3000]
    texts = pd.concat([texts, texts.str[:150]])
    released = fpt.Grader.load(RELEASED / f"{settings.language}-ordinal")
    for grader in (fitted(examples), released):
        grader.set_params(language=settings.language)
        assert check(grader, texts) > 2 * len(texts)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("names", [[1, 2, 3], [3, 2, 1]])
def test_on_the_sample_whichever_way_the_scale_runs(language, names):
    texts = labelled(8, 13, language)["text"]
    assert check(fitted(labelled(language=language, names=names)), texts) > len(texts)


def test_a_short_hard_text_is_not_told_that_its_vocabulary_is_easier():
    for grader in (usual_grader(), fpt.Grader.load(RELEASED / "en-ordinal")):
        (explanation,) = grader.explain([PHILOSOPHY], target="hard")
        ways = {reason["family"]: reason["direction"] for reason in explanation["reasons"]}
        assert ways["words"] == "harder" and ways.get("length", "easier") == "easier"


@pytest.mark.parametrize(("names", "is_named"), [("一 二 三", False), ("HSK2 HSK4 HSK6", True)])
def test_hsk_is_named_only_to_those_who_grade_for_it(names, is_named):
    levels = names.split()
    grader = fitted(labelled(language="zh", names=levels))
    page = grader.report(labelled(10, 12, "zh")["text"], target=levels[0])
    assert ("HSK" in re.sub(r"HSK\d|base64,[^)]*", "", page)) is is_named


def test_a_comparison_names_the_harder_text_in_either_order():
    easy, _, hard = labelled(10, 11)["text"]
    forth, back = usual_grader().compare(easy, hard), usual_grader().compare(hard, easy)
    first, second = usual_grader().grade([easy, hard])["score"]
    assert (forth["harder"], back["harder"]) == ("B", "A")
    assert forth["difference"] == pytest.approx(second - first) == -back["difference"]
    assert forth["summary"] == f"“B” is harder than “A”, by {second - first:.2f} levels."
    assert [reason["direction"] for reason in forth["reasons"]] == ["harder"] * 3
    same = usual_grader().compare(easy, easy)
    assert (same["harder"], same["difference"], same["reasons"]) == (None, 0, [])
