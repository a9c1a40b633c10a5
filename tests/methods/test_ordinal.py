"""The ordinal grader and its baselines, on made-up rows of the difficulty table."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from examples import DIFFICULTY
from sklearn.svm import SVC

from fpt.corpora.metrics import level_ranges, range_scores
from fpt.errors import FptError
from fpt.methods.baselines import FeaturesSvm, Formula, Length
from fpt.methods.contract import Examples, Setup
from fpt.methods.ordinal.level_scale import LevelScale, level_shares
from fpt.methods.ordinal.method import NOVELTY_THRESHOLD, Ordinal
from fpt.settings.methods import Recipe, TrainingSettings

NOTHING = Examples([], np.zeros((0, 0)), np.zeros(0, np.int64))
KINDS = [Ordinal, Length, Formula, FeaturesSvm]
TYPICAL = {"count": 200, "rate": 15, "share": 0.1, "mean": 5}


def made_up(counts, *, noise=0.1, seed=0, language="en"):
    """Each text has a difficulty near its level, which every column follows in its direction."""
    random = np.random.default_rng(seed)
    columns = DIFFICULTY[language].definitions.values()
    levels = np.repeat(np.arange(len(counts)), counts)
    difficulty = random.normal(levels, noise)[:, None] * [c.direction for c in columns]
    factors = np.exp(0.2 * random.normal(difficulty, noise))
    return Examples([""] * len(levels), factors * [TYPICAL[c.unit] for c in columns], levels)


def unfitted(kind, levels=3, language="en", **settings):
    recipe = Recipe(
        kind="any",
        encoder=None,
        training=TrainingSettings(),
        templates=(),
        features="difficulty",
        settings=settings,
    )
    names = tuple("abcdef"[:levels])
    return kind(
        Setup(
            recipe=recipe,
            levels=names,
            language=language,
            columns=tuple(DIFFICULTY[language].definitions),
        )
    )


def fitted(kind, train, dev=NOTHING, others=NOTHING, **options):
    method = unfitted(kind, train.levels.max() + 1, **options)
    method.fit(train, dev, others)
    return method


def accuracy(method, examples):
    return np.mean(method.predict_proba(examples).argmax(axis=1) == examples.levels)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("counts", [[1, 1], [1, 1, 1], [2, 30, 5], [2000, 2000, 2000]])
@pytest.mark.parametrize("kind", KINDS)
def test_any_number_of_examples_will_do(kind, counts, language):
    method = fitted(kind, made_up(counts, language=language), language=language)
    assert accuracy(method, made_up([20] * len(counts), seed=1, language=language)) > 0.8


@pytest.mark.parametrize("kind", KINDS)
def test_dev_counts_as_training_and_a_saved_method_answers_the_same(kind, tmp_path):
    both, new = made_up([4, 4, 4], noise=0.5), made_up([5, 5, 5], seed=1)
    train, dev = (Examples([""] * 6, both.features[i::2], both.levels[i::2]) for i in (0, 1))
    fitted(kind, train, dev).save(tmp_path / "saved")
    loaded = kind.load(tmp_path / "saved")
    assert loaded.predict_proba(new) == pytest.approx(
        fitted(kind, both).predict_proba(new), abs=1e-3
    )
    assert loaded.predict_proba(NOTHING).shape == (0, 3)


@pytest.mark.parametrize("kind", [Ordinal, Length, Formula])
def test_levels_in_reverse_give_the_mirror_image(kind):
    train, new = made_up([2, 5, 3], noise=0.4), made_up([5, 5, 5], seed=1)
    forward, backward = fitted(kind, train), fitted(kind, replace(train, levels=2 - train.levels))
    assert (forward.details["reversed"], backward.details["reversed"]) == (False, True)
    assert backward.predict_proba(new) == pytest.approx(forward.predict_proba(new)[:, ::-1])


@pytest.mark.parametrize("kind", [Ordinal, Length, Formula])
def test_examples_that_are_all_alike_promise_nothing(kind):
    train = made_up([1, 1, 1])
    method = fitted(kind, replace(train, features=train.features[[1, 1, 1]]))
    low, high = level_ranges(method.predict_proba(train))
    assert (low.tolist(), high.tolist()) == ([0, 0, 0], [2, 2, 2])


def test_a_level_without_examples_lies_between_its_neighbours():
    assert accuracy(fitted(Ordinal, made_up([3, 0, 3])), made_up([0, 20, 0], seed=1)) > 0.8


def test_examples_overrule_the_prior():
    def only_names_matter(seed):
        examples = made_up([600], noise=0.5, seed=seed)
        names = examples.features[:, list(DIFFICULTY["en"].definitions).index("names")]
        return replace(examples, levels=(names > TYPICAL["share"]).astype(np.int64))

    assert accuracy(fitted(Ordinal, only_names_matter(0)), only_names_matter(1)) > 0.85


@pytest.mark.parametrize("length_blind", [False, True])
def test_contributions_add_up_to_a_position_that_rounds_to_the_level(length_blind):
    method = fitted(Ordinal, made_up([9, 2, 14, 4], noise=0.5), length_blind=length_blind)
    new = made_up([20] * 4, noise=1, seed=1)
    positions, parts = method.positions(new.features), method.contributions(new.features)
    assert parts.sum(axis=1) + method.constant == pytest.approx(positions)
    assert (positions.round().clip(0, 3) == method.predict_proba(new).argmax(axis=1)).all()
    assert method.positions(new.features[7:8]) == pytest.approx(positions[7:8])
    growing = [column.depends_on_length for column in DIFFICULTY["en"].definitions.values()]
    longer = new.features * np.where(growing, 3, 1)
    assert (method.positions(longer) == positions).all() == length_blind


@pytest.mark.parametrize("examples", [2, 8, 32])
def test_ranges_hold_the_true_level_nine_times_in_ten(examples):
    new = made_up([40] * 5, noise=0.7, seed=100)
    methods = [fitted(Ordinal, made_up([examples] * 5, noise=0.7, seed=n)) for n in range(20)]
    rows = np.concatenate([method.predict_proba(new) for method in methods])
    scores = range_scores(np.tile(new.levels, 20), *level_ranges(rows))
    assert scores["coverage"] >= 0.9
    assert scores["width"] <= 5 * 2 / 3


def test_a_text_beyond_every_example_is_far():
    train = made_up([4, 4, 4], noise=0.3)
    method = fitted(Ordinal, train)
    assert not method.distances(train.features).any()
    assert (
        method.distances(made_up([9, 9, 9], noise=0.3, seed=1).features) < NOVELTY_THRESHOLD
    ).all()
    assert (method.distances(made_up([0] * 6 + [9]).features) > NOVELTY_THRESHOLD).all()


def test_unlabelled_texts_are_used_only_on_request_and_then_help():
    others = made_up([50] * 3, noise=0.4, seed=100)
    gains = []
    for seed in range(20):
        train = made_up([1, 1, 1], noise=0.4, seed=seed)
        without, given = (
            fitted(Ordinal, train, others=others.without_levels(), unlabelled=use)
            for use in (False, True)
        )
        gains.append(accuracy(given, others) - accuracy(without, others))
    assert (without.details["unlabelled"], given.details["unlabelled"]) == (0, 150)
    assert (without.predict_proba(others) == fitted(Ordinal, train).predict_proba(others)).all()
    assert np.mean(gains) > 0.02


def test_even_counts_leave_the_expected_shares_and_uneven_ones_replace_them():
    even, uneven = np.repeat([0, 1, 2], 300), np.repeat([0, 1, 2], [700, 200, 100])
    assert level_shares(even, 3, np.log(2)) == pytest.approx([0.25, 0.5, 0.25], abs=0.01)
    assert level_shares(uneven, 3, np.log(2)) == pytest.approx([0.7, 0.2, 0.1], abs=0.01)


def test_a_cut_moves_away_from_the_commoner_level():
    """Normals at 0 and 2 with variance 1 and odds of e to 1 cross at 1 + 1/2."""
    levels = np.repeat([0, 1], 5000)
    scores = 2 * levels + np.tile([-1.0, 1.0], 5000)
    scale = LevelScale.fit(scores, scores, levels, np.array([np.e, 1]) / (np.e + 1))
    assert scale.cuts == pytest.approx([1.5], abs=0.01)
    assert scale.probabilities(np.array([2.0]))[0, 1] == pytest.approx(np.e / (np.e + 1), abs=0.01)


@pytest.mark.parametrize(
    ("language", "values", "grade"),
    [
        ("en", {"sentence_length": 20, "syllables": 1.5}, 9.91),
        ("zh", {"length": 1000, "sentence_length": 20, "basic_characters": 0.8}, 5.914),
    ],
)
def test_formulas(language, values, grade):
    row = np.array([[values.get(name, 0) for name in DIFFICULTY[language].definitions]])
    assert unfitted(Formula, language=language).grades(row) == pytest.approx([grade], abs=1e-3)


@pytest.mark.parametrize("levels", [2, 4])
def test_the_svm_answers_as_scikit_learn_does_on_any_columns(levels):
    train, new = (made_up([15] * levels, noise=1, seed=seed) for seed in (0, 1))
    train, new = (replace(part, features=part.features[:, :5]) for part in (train, new))
    method = fitted(FeaturesSvm, train)
    scaled = method.scaler.transform
    svm = SVC(kernel="linear", C=1 / 5, break_ties=True).fit(scaled(train.features), train.levels)
    assert (method.predict_proba(new).argmax(axis=1) == svm.predict(scaled(new.features))).all()


def test_one_level_and_other_features_are_refused():
    with pytest.raises(FptError, match="fewer than two levels"):
        fitted(Ordinal, made_up([0, 4]))
    setup = unfitted(Length).setup
    for kind in (Ordinal, Length):
        with pytest.raises(FptError, match="does not know the column 'other'"):
            kind(replace(setup, columns=(*setup.columns, "other")))
        with pytest.raises(FptError, match="Give it the difficulty features"):
            kind(replace(setup, columns=setup.columns[1:]))


def test_without_its_prior_ordinal_is_ridge_regression_on_z_scores():
    from sklearn.linear_model import Ridge

    examples = made_up([4, 4, 4], noise=0.5)
    method = fitted(Ordinal, examples, prior=False)
    columns = DIFFICULTY["en"].definitions.values()
    table = np.column_stack(
        [c.transform(x) for c, x in zip(columns, examples.features.T, strict=True)]
    )
    z = (table - table.mean(axis=0)) / table.std(axis=0, ddof=1)
    target = (examples.levels - 1) / examples.levels.std()
    # Noise of 0.4 and a prior variance of 1 / p.
    expected = Ridge(alpha=0.4**2 * len(columns)).fit(z, target).coef_
    np.testing.assert_allclose(method.weights, expected, atol=1e-9)


def test_the_kinds_need_no_language_tools():
    code = (
        "import sys; import fpt.methods.baselines, fpt.methods.ordinal.method; "
        "print({'spacy', 'jieba', 'wordfreq', 'opencc', 'pandas', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
