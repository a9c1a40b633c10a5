"""Five families, with their real tokenizers and tiny random weights, against Hugging Face."""

import numpy as np
import pytest
import torch
from examples import sample, untrained
from transformers import AutoConfig, AutoModel, AutoTokenizer

from fpt import FPTClassifier
from fpt.errors import FptError
from fpt.neural.encoders import PackedBert
from fpt.neural.frames import new_frame
from fpt.neural.pretrained import load_pretrained
from fpt.settings.methods import EncoderSettings

FAMILIES = {
    "google/bert_uncased_L-2_H-128_A-2": "30b0a37ccaaa32f332884b96992754e246e48c5f",
    "distilbert/distilbert-base-uncased": "12040accade4e8a0f71eabdb258fecc2e7e948be",
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "answerdotai/ModernBERT-base": "8949b909ec900327062f0ebf497f51aef5e6f0c8",
}
TINY = {"hidden_size": 16, "intermediate_size": 24, "hidden_dim": 24, "num_attention_heads": 2}
TINY |= {"num_hidden_layers": 2, "max_position_embeddings": 66, "initializer_range": 0.2}
TEXTS = ["Cats sleep.", "“Wait!” she said (twice)...", "42 ñandúes", "猫睡觉。"]


@pytest.fixture(scope="module", params=FAMILIES)
def folder(request, tmp_path_factory):
    folder, pin = tmp_path_factory.mktemp("encoder"), {"revision": FAMILIES[request.param]}
    config = AutoConfig.from_pretrained(request.param, **pin)
    for name, value in TINY.items():
        setattr(config, name, value)
    if hasattr(config, "layer_types"):
        config.layer_types = config.layer_types[:2]
    torch.manual_seed(0)
    AutoModel.from_config(config).save_pretrained(folder)
    AutoTokenizer.from_pretrained(request.param, **pin).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def tokenizer(folder):
    return AutoTokenizer.from_pretrained(folder)


@pytest.fixture
def pretrained(folder):
    return load_pretrained(EncoderSettings(name=str(folder)))


@pytest.mark.parametrize(
    ("template", "whole"),
    [
        ("A [MASK] article to understand:", "A [MASK] article to understand: {}"),
        ("[MASK]", "[MASK] {}"),
        ("", "{}"),
        ("一篇第[MASK]学段的文章：", "一篇第[MASK]学段的文章：{}"),
        ("Review: [TEXT] It was [MASK].", "Review: {} It was [MASK]."),
    ],
)
def test_a_framed_text_has_the_tokens_of_the_whole_string(pretrained, tokenizer, template, whole):
    frame = new_frame(pretrained, f"[CLS]{template}")
    read = tokenizer.mask_token_id if template else tokenizer.cls_token_id
    for text, ids in zip(TEXTS, frame.wrap(pretrained, TEXTS, 64), strict=True):
        string = whole.format(text).replace("[MASK]", tokenizer.mask_token)
        assert ids.tolist() == tokenizer(string)["input_ids"]
        assert ids[frame.read] == read


def test_a_long_text_is_cut_where_the_positions_end_and_its_frame_stays(pretrained, tokenizer):
    frame = new_frame(pretrained, "[CLS][TEXT][SOFT] It was [MASK].", 3)
    (ids,) = frame.wrap(pretrained, ["word " * 500], 512)
    ending = tokenizer(f"a It was {tokenizer.mask_token}.")["input_ids"][2:]
    assert ids[-len(ending) :].tolist() == ending
    assert [place + len(ending) for place in frame.soft] == [-3, -2, -1]
    assert len(ids) == (64 if "roberta" in pretrained.config.model_type else 66)
    pretrained.model(torch.from_numpy(ids)[None].to(pretrained.model.device))


def test_a_mask_in_a_text_is_no_mask(pretrained, tokenizer):
    frame = new_frame(pretrained, "[CLS]A [MASK] text:")
    (ids,) = frame.wrap(pretrained, [f"Say {tokenizer.mask_token} {tokenizer.sep_token} now"], 64)
    assert np.flatnonzero(ids == tokenizer.mask_token_id).tolist() == [frame.read]
    assert np.sum(ids == tokenizer.sep_token_id) == 1


@pytest.mark.parametrize("layout", ["[SOFT]A [MASK]:", "[CLS][MASK][MASK]", "[CLS][TEXT][TEXT]"])
def test_a_layout_that_is_ambiguous_is_refused(layout):
    with pytest.raises(FptError, match="once"):
        new_frame(untrained("ft").pretrained, layout)


@pytest.mark.parametrize("lora_rank", [None, 2])
@pytest.mark.filterwarnings("ignore:The model has not learnt")
def test_the_saved_encoder_gives_the_same_answers_in_hugging_face(folder, lora_rank, tmp_path):
    train, test = sample(0, 2), sample(2, 4)
    options = {"templates": "[TEXT] It is [MASK].", "prompt_length": 2, "lora_rank": lora_rank}
    ours = FPTClassifier(folder, epochs=3, learning_rate=1e-3, precision="float32", **options)
    ours.fit(train.texts, train.levels, train.features).save_pretrained(tmp_path)
    encoder, tokenizer = (
        AutoModel.from_pretrained(tmp_path),
        AutoTokenizer.from_pretrained(tmp_path),
    )
    model, expected = ours.method_.model, []
    for text, features in zip(test.texts, ours.method_.scaled(test), strict=True):
        ids = tokenizer(f"{text} It is {tokenizer.mask_token}.", return_tensors="pt")["input_ids"]
        soft = model.prompt(torch.from_numpy(features)[None].to(model.device)).cpu()
        words = torch.cat([soft, encoder.get_input_embeddings()(ids)], dim=1)
        states = encoder(inputs_embeds=words).last_hidden_state[0, 2:]
        logits = states[ids[0] == tokenizer.mask_token_id] @ model.head.words.weight.cpu().T
        expected += logits.softmax(1).tolist()
    for classifier in (ours, FPTClassifier.from_pretrained(tmp_path)):
        found = classifier.predict_proba(test.texts, test.features)
        np.testing.assert_allclose(found, expected, atol=1e-5)

    is_bert = encoder.config.model_type == "bert"
    assert isinstance(model.encoder, PackedBert) == (is_bert and not lora_rank)
    before = AutoModel.from_pretrained(folder).state_dict()
    changes = {name: weight - before[name] for name, weight in encoder.state_dict().items()}
    changed = {name: change for name, change in changes.items() if change.any()}
    assert any("embeddings" in name for name in changed) == (not lora_rank)
    ranks = [torch.linalg.matrix_rank(c, atol=1e-5) for c in changed.values() if c.ndim == 2]
    assert (max(ranks) == 2) == bool(lora_rank)
