from dataclasses import replace

import numpy as np
import pytest
import torch
from examples import FEATURES, fitted, sample, shown, untrained
from sklearn.svm import SVC

from fpt.errors import FptError
from fpt.methods.contract import Examples
from fpt.neural.heads import FeatureFusion

TRAIN, POOL = sample(0, 3), sample(5, 8)


@pytest.mark.parametrize(
    ("name", "settings", "expected"),
    [
        ("hp", {}, "[CLS] a ([MASK]) article to understand :"),
        ("sp", {"prompt_length": 3}, "* * * [CLS] ([MASK])"),
        ("hbp", {"prompt_length": 2}, "* * [CLS] a ([MASK]) article to understand :"),
        ("p_tuning", {}, "[CLS] * ([MASK]) * * understand :"),
        ("p_tuning", {"template": 3}, "[CLS] * * * ([MASK]) * * understand :"),
        ("fpt", {"prompt_length": 2}, "* * [CLS] a ([MASK]) article to understand :"),
        ("fpt_no_features", {}, "[CLS] a ([MASK]) article to understand :"),
        ("ft", {}, "([CLS])"),
        ("con", {}, "([CLS])"),
        ("fpt_cls", {"prompt_length": 3}, "* * * ([CLS])"),
    ],
)
def test_the_encoders_input(name, settings, expected):
    assert shown(untrained(name, **settings)) == f"{expected} cats sleep . [SEP]"


def test_chinese_templates_and_their_anchors():
    def plain(name):
        return shown(untrained(name, corpus="sample_zh"), "猫").replace("▁", "").replace(" ", "")

    assert plain("hp") == "<s>一篇第(<mask>)学段的文章:猫</s>"
    # The anchor 文章 lies within the token 的文章.
    assert plain("p_tuning").replace("*", "") == "<s>(<mask>)的文章:猫</s>"


def test_truncation_cuts_the_text_and_never_the_prompt():
    method = untrained("fpt", prompt_length=2, training={"positions": 12})
    assert shown(method, "one two three four").endswith("understand : one two [SEP]")
    with pytest.raises(FptError, match="leaves none for the text"):
        shown(untrained("fpt", training={"positions": 28}))


def test_a_special_token_in_a_text_is_plain_text():
    assert shown(untrained("ft"), "[SEP]") == "([CLS]) [ sep ] [SEP]"


def test_runs_take_the_four_templates_in_turn():
    templates = [untrained("fpt", turn=turn).template() for turn in range(5)]
    assert templates[:4] == list(untrained("fpt").recipe.templates)
    assert templates[4] == templates[0]


def test_soft_prompts_start_from_words_of_the_vocabulary():
    method = untrained("sp")
    vectors = method.start(TRAIN, POOL).prompt.vectors
    table = method.pretrained.model.get_input_embeddings().weight
    assert all((table == vector).all(dim=1).any() for vector in vectors)
    assert len(vectors.unique(dim=0)) == 20


def test_p_tunings_tokens_depend_on_each_other_in_both_directions():
    prompt = untrained("p_tuning").start(TRAIN, POOL).prompt
    middle = prompt(torch.zeros(1, 0))[0, 1]
    (gradient,) = torch.autograd.grad(middle.sum(), prompt.vectors)
    assert (gradient[0].abs().sum(dim=1) > 0).tolist() == [True, True, True]


@pytest.mark.parametrize("name", ["sp", "hbp", "p_tuning", "fpt_no_calibration", "con", "ft"])
def test_the_classification_loss_reaches_every_part(name):
    start = untrained(name).start(TRAIN, POOL.without_levels()).state_dict()
    trained = fitted(name).model
    assert [n for n, p in trained.named_parameters() if torch.equal(p, start[n])] == []


@pytest.mark.parametrize(
    ("name", "matter"),
    [("fpt", True), ("fpt_cls", True), ("con", True), ("pf", True), ("svm", True)]
    + [(name, False) for name in ("hp", "hbp", "ft", "fpt_no_features", "fpt_random")],
)
def test_whether_features_change_the_answer(name, matter):
    method, test = fitted(name), sample(10, 12)
    swapped = replace(test, features=test.features[::-1])
    assert np.array_equal(method.predict_proba(test), method.predict_proba(swapped)) != matter


def test_fpt_learns_levels_from_features_alone():
    def blanked(examples):
        return replace(examples, texts=["text"] * len(examples))

    def accuracy(seed):
        method, test = untrained("fpt", seed=seed, training={"epochs": 20}), blanked(sample(10, 20))
        method.fit(blanked(sample(0, 4)), blanked(sample(4, 6)), sample(6, 9))
        return (method.predict_proba(test).argmax(axis=1) == test.levels).mean()

    # Chance is a third. One seed scores from 0.73 to 1, and a GPU draws other dropout from it.
    assert np.mean([accuracy(seed) for seed in range(4)]) >= 0.75


def test_random_vectors_are_uniform_and_fixed_for_each_text():
    texts = ["a", "b", "a", *map(str, range(500))]
    examples = Examples(texts, np.zeros((len(texts), FEATURES)), np.zeros(len(texts), int))
    noise = untrained("fpt_random").features(examples)
    assert np.array_equal(noise[0], noise[2]) and not np.array_equal(noise[0], noise[1])
    np.testing.assert_array_equal(untrained("fpt_random", seed=3).features(examples), noise)
    assert np.quantile(noise, [0, 0.25, 0.75, 1]) == pytest.approx([0, 0.25, 0.75, 1], abs=0.03)


def test_ft_reads_what_berts_own_pooler_gives():
    method = untrained("ft")
    model, pretrained = method.start(TRAIN, POOL).eval(), method.pretrained
    encoded = pretrained.tokenizer(list(TRAIN.texts), padding=True, return_tensors="pt")
    expected = model.head.output(pretrained.model(**encoded.to(model.device)).pooler_output)
    torch.testing.assert_close(model(method.inputs(TRAIN)), expected, atol=1e-5, rtol=0)


def test_fpt_cls_pools_the_cls_token_and_not_position_0():
    method = untrained("fpt_cls")
    model, bert = method.start(TRAIN, POOL).eval(), method.pretrained.model
    first = method.inputs(TRAIN)[np.array([0])]
    ids = method.pretrained.tokenizer(TRAIN.texts[0], return_tensors="pt")["input_ids"]
    soft = model.prompt(torch.from_numpy(first.features).to(model.device))
    words = torch.cat([soft, bert.get_input_embeddings()(ids.to(model.device))], dim=1)
    from_cls = bert(inputs_embeds=words).last_hidden_state[:, 20:]
    expected = model.head.output(bert.pooler(from_cls))
    torch.testing.assert_close(model(first), expected, atol=1e-5, rtol=0)


def test_projection_removes_from_a_exactly_its_part_along_u():
    assert untrained("pf").start(TRAIN, POOL).head.fusion.projects
    assert not untrained("con").start(TRAIN, POOL).head.fusion.projects
    fusion, pooled, features = FeatureFusion(8, 5, False), torch.randn(6, 8), torch.randn(6, 5)
    u, a = fusion(pooled, features).chunk(2, dim=1)
    fusion.projects = True
    same_u, rest = fusion(pooled, features).chunk(2, dim=1)
    assert torch.equal(u, same_u)
    assert (u * rest).sum(dim=1).abs().max() < 1e-6 < (u * a).sum(dim=1).abs().min()
    torch.testing.assert_close(torch.cosine_similarity(a - rest, u).abs(), torch.ones(6))


@pytest.mark.parametrize("levels", [2, 3])
def test_the_svm_takes_the_bases_level_as_one_more_number(levels):
    rng = np.random.default_rng(0)
    truth = np.arange(30) % levels
    examples = Examples(["x"] * 30, rng.normal(size=(30, 2)), truth, np.eye(levels)[truth] * 0.6)
    method = untrained("svm")
    method.setup = replace(method.setup, levels=method.setup.levels[:levels])
    method.fit(examples, examples, examples)
    columns = method.columns(examples)
    assert columns.shape == (30, 3)
    np.testing.assert_allclose(columns[:, 2], (truth - truth.mean()) / truth.std())
    expected = SVC(kernel="linear").fit(columns, truth).predict(columns)
    assert method.predict_proba(examples).argmax(axis=1).tolist() == list(expected) == list(truth)


@pytest.mark.parametrize(("lstm", "units"), [("half", 64), ("full", 128)])
def test_p_tunings_lstm_may_have_the_authors_size(lstm, units, tmp_path):
    method = fitted("p_tuning", lstm=lstm, training={"epochs": 1})
    assert method.model.prompt.lstm.hidden_size == units
    method.save(tmp_path / "model")
    loaded = type(method).load(tmp_path / "model")
    np.testing.assert_array_equal(loaded.predict_proba(POOL), method.predict_proba(POOL))


def test_embedding_twice_is_berts_own_embedding_layer_before_the_soft_tokens_join():
    method = untrained("fpt_cls", embedding="twice")
    model, bert = method.start(TRAIN, POOL).eval(), method.pretrained.model
    first = method.inputs(TRAIN)[np.array([0])]
    ids = method.pretrained.tokenizer(TRAIN.texts[0], return_tensors="pt")["input_ids"]
    soft = model.prompt(torch.from_numpy(first.features).to(model.device))
    words = torch.cat([soft, bert.embeddings(ids.to(model.device))], dim=1)
    expected = model.head.output(bert.pooler(bert(inputs_embeds=words).last_hidden_state[:, 20:]))
    torch.testing.assert_close(model(first), expected, atol=1e-5, rtol=0)


def test_unscaled_features_reach_the_prompt_as_they_are():
    method, large = (
        untrained("fpt", scaled_features=False),
        replace(TRAIN, features=TRAIN.features * 900),
    )
    method.start(large, POOL)
    np.testing.assert_allclose(method.inputs(large).features, large.features, rtol=1e-6)
