import numpy as np
import pandas as pd
import pytest
from grading import LEVELS, fitted, labelled, usual_grader
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.metrics import get_scorer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import fpt
from fpt.errors import FptError

TRAIN, NEW = labelled(), labelled(10, 14)


def test_a_clone_has_the_parameters_and_no_fit():
    grader = fitted(TRAIN, levels=LEVELS, length_blind=True)
    copy = clone(grader)
    assert is_classifier(copy) and copy.get_params() == grader.get_params()
    for call in (copy.predict, copy.predict_proba, copy.grade, copy.save):
        with pytest.raises(NotFittedError):
            call(["A text."])


def test_in_a_pipeline_a_cross_validation_and_a_search():
    pipeline = make_pipeline(FunctionTransformer(lambda table: table[["text"]]), fpt.Grader())
    assert cross_val_score(pipeline, TRAIN, TRAIN["level"], cv=3, error_score="raise").mean() > 0.7
    search = GridSearchCV(
        fpt.Grader(), {"method": ["length", "ordinal"]}, cv=3, error_score="raise"
    )
    assert search.fit(list(TRAIN["text"]), list(TRAIN["level"])).best_params_["method"] == "ordinal"


def test_scorers_read_the_right_column():
    grader = usual_grader()
    assert (list(grader.levels_), list(grader.classes_)) == (LEVELS, ["easy", "hard", "medium"])
    table = grader.grade(NEW["text"])
    of_truth = [table.loc[row, f"p_{level}"] for row, level in NEW["level"].items()]
    loss = get_scorer("neg_log_loss")(grader, NEW["text"], NEW["level"])
    assert loss == pytest.approx(np.log(of_truth).mean())
    likeliest = grader.classes_[grader.predict_proba(NEW["text"]).argmax(axis=1)]
    assert list(likeliest) == list(grader.predict(NEW["text"])) == list(table["level"])


@pytest.mark.parametrize(
    "names", [[-1, 2, 10], [0.5, 1.0, 2.5], ["2", "9", "10"], ["易", "中", "难"]]
)
def test_labels_keep_their_type_even_through_a_folder(names, tmp_path):
    fitted(labelled(names=names)).save(tmp_path)
    predicted = fpt.Grader.load(tmp_path).predict(NEW["text"]).tolist()
    assert predicted == [
        names[LEVELS.index(level)] for level in usual_grader().predict(NEW["text"])
    ]
    assert {type(label) for label in predicted} == {type(names[0])}


def test_two_levels_as_truth_values():
    grader = fpt.Grader().fit(TRAIN["text"], (TRAIN["level"] == "hard").to_numpy())
    assert get_scorer("roc_auc")(grader, NEW["text"], NEW["level"] == "hard") > 0.9


def test_an_ordered_category_gives_the_order_and_may_have_unused_levels():
    table = labelled(names=["red", "blue", "green"])
    with pytest.raises(FptError, match=r"Give it with levels=\["):
        fitted(table)
    scale = pd.CategoricalDtype(["red", "blue", "grey", "green"], ordered=True)
    assert list(fitted(table.astype({"level": scale})).levels_) == ["red", "blue", "green"]


def test_a_grade_does_not_depend_on_its_company():
    texts = NEW.set_index("id")["text"]
    alone = pd.concat(usual_grader().grade(texts[n : n + 1]) for n in range(len(texts)))
    pd.testing.assert_frame_equal(alone, usual_grader().grade(texts), check_exact=True)


def test_the_score_rounds_to_the_level_which_lies_in_the_range():
    table = usual_grader("zh").grade(labelled(5, 20, "zh")["text"])
    low, level, high = (table[name].map(LEVELS.index) + 1 for name in ("low", "level", "high"))
    assert (table["score"].round().clip(1, 3) == level).all() and level.between(low, high).all()


def test_no_texts_give_no_rows():
    assert usual_grader().predict_proba([]).shape == (0, 3)
    assert usual_grader().grade([]).shape == (0, 8)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("One text.", "Expected several texts"),
        (NEW, "Expected several texts"),
        (["Fine.", None], "Text 1 is None"),
        (pd.Series({"a": " "}), "Text 'a': It is empty"),
        (["今天天气很好。"], "in Chinese, not English"),
    ],
)
def test_texts_that_cannot_be_graded(texts, message):
    with pytest.raises(FptError, match=message):
        usual_grader().predict(texts)


@pytest.mark.parametrize(
    ("labels", "options", "message"),
    [
        ([1, 2], {}, "3 texts and 2 levels"),
        (None, {}, "a level for each text"),
        ([1, 2, np.nan], {}, "place 2 is nan"),
        ([1, 2, "3"], {}, "Some levels are names"),
        (["easy", "Easy", "hard"], {}, "are one level"),
        (LEVELS, {"levels": "easy,medium,hard"}, "Pass a list"),
        (LEVELS, {"levels": ["easy", "hard"]}, "leaves out 'medium'"),
        (LEVELS, {"language": "french"}, "ISO 639-1"),
    ],
)
def test_what_cannot_be_fitted(labels, options, message):
    with pytest.raises(FptError, match=message):
        fpt.Grader(**options).fit(labelled(0, 1)["text"], labels)
