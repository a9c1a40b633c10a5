"""Every reason's figures point the way that it says."""

import re
from dataclasses import replace

import pytest
from examples import ROOT, study
from grading import fitted, labelled, usual_grader

import fpt
from fpt.corpora.reading import read_corpus
from fpt.grading.phrasing import level_title
from fpt.languages import get_language
from fpt.messages import say
from fpt.methods.ordinal.scales import SCALES

RELEASED = ROOT / "tests/released/79aed79/models"
# Each with a pattern for some of its texts' names, since reading them all would be slow.
CORPORA = {
    "onestopenglish": "/[A-F][^/]*$",
    "readmepp": "7$",
    "cefr_sp": "7$",
    "swipe": "17$|27$",
    "tsar": None,
    "cmer5": r"/\d*[05]7_|/\d*33_",
    "mainland": "[1357]7$",
}
PHILOSOPHY = (
    "The transcendental deduction purports to demonstrate that categorial synthesis constitutes "
    "an indispensable precondition of apperception. Empiricist critics repudiate this contention, "
    "maintaining that habituation suffices to explicate ostensibly necessary connections."
)
# Where more means easier. It is written out here so that the test does not ask the code.
FEWER_IS_HARDER = {"simple_links", "pronouns", "questions", "childlike", "doubled", "dialogue"}


def figures(reason, language):
    """The two numbers that a reader sees."""
    wordings = [own for _, own in get_language(language).by_scale.values()]
    wordings.append(get_language(language).wording)
    phrases = [own.columns.get(reason["measure"]) for own in wordings]
    number = r"([\d,]*\.?\d+)"
    for phrase in filter(None, phrases):
        pattern = re.escape(say(phrase, language)).replace(r"\{value\}", f"{number}%?")
        if found := re.match(pattern, reason["text"], re.IGNORECASE):
            rest = re.sub("“.*?”", "", reason["text"][found.end() :])
            return [float(n.replace(",", "")) for n in (found[1], *re.findall(number, rest))]
    raise AssertionError(reason)


def check_reason(grader, reason, other):
    own, usual = figures(reason, grader.language_)
    says_harder = (own > usual) != (reason["measure"] in FEWER_IS_HARDER)
    assert own != usual and says_harder == (reason["direction"] == "harder"), reason
    assert f"“{other}”" in reason["text"]
    column = grader._model.novelty_method.difficulty_set.definitions[reason["measure"]]
    assert reason["family"] == "length" or not column.depends_on_length
    assert not ("%" in reason["text"] and max(own, usual) < 1)


def check(grader, texts):
    """Returns how many reasons there were."""
    count = 0
    for explanation in grader.explain(texts):
        for reason in explanation["reasons"]:
            title = level_title(grader._model.card, explanation["compared_with"])
            level = say(title, grader.language_)
            check_reason(grader, reason, level)
            count += 1
    return count


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "only"), CORPORA.items(), ids=list(CORPORA))
def test_on_the_real_corpora(corpora_dir, name, only):
    settings = replace(study().corpora[name], only=only, partition=None)
    corpus = read_corpus(replace(settings, max_per_level=60 // len(settings.levels)), corpora_dir)
    examples = corpus.groupby("level").head(3)
    texts = corpus.drop(examples.index)["text"].str[:1500]
    texts = [*texts, *texts[::2].str[:150]]
    language = settings.language
    scales = [fpt.Grader.builtin(scale) for scale in SCALES if SCALES[scale] == language]
    for grader in (fitted(examples), fpt.Grader.load(RELEASED / f"{language}-ordinal"), *scales):
        grader.set_params(language=language)
        assert check(grader, texts) > 1.5 * len(texts)
        for pair in zip(texts[:4], texts[::-1], strict=False):
            compared = grader.compare(*pair)
            for reason in compared["reasons"]:
                check_reason(grader, reason, "B" if compared["difference"] < 0 else "A")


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


@pytest.mark.parametrize("level", ["A2", "B1"])
def test_vocabulary_is_counted_above_the_level_that_is_marked(level):
    (explanation,) = fpt.Grader.builtin("cefr").explain([PHILOSOPHY], target=level)
    (reason,) = (own for own in explanation["reasons"] if own["family"] == "words")
    assert f"is above {level};" in reason["text"]


def test_a_chinese_school_year_has_its_usual_name_and_is_no_evidence():
    grader, texts = fpt.Grader.builtin("cn-grade"), labelled(10, 12, "zh")["text"]
    assert grader.explain(texts[:1], target="高一")[0]["compared_with"] == "10"
    page = grader.report(texts, target=3)
    assert "与“三年级”相比" in page and not re.search(r"\d年级", page)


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
