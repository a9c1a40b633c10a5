import numpy as np
import pytest
import torch
from examples import study
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel

from fpt.downloads.encoders import encoder_folder
from fpt.methods.signals import surprisal_rows
from fpt.neural.classifier import Inputs
from fpt.neural.difficulty_encoder import DifficultyEncoder, spread_windows
from fpt.neural.pretrained import load_pretrained
from fpt.neural.pretraining import centred_error, pretrain
from fpt.neural.surprisal import LanguageModel
from fpt.settings.method import EncoderSettings

TINY = study().encoders["bert_tiny"]


def test_a_long_text_is_read_in_evenly_spread_windows():
    assert [w.tolist() for w in spread_windows(np.arange(12), 2, 2)] == [[2, 3], [8, 9]]
    assert [w.tolist() for w in spread_windows(np.arange(5), 4, 9)] == [[0, 1, 2], [3, 4]]
    assert [w.tolist() for w in spread_windows(np.arange(0), 4, 9)] == [[]]


def test_the_loss_ignores_a_corpuss_offset():
    levels = torch.tensor([0.0, 1, 2])
    assert centred_error(levels + 7, levels) == 0
    assert centred_error(torch.zeros(3), levels) == 1  # (1 + 0 + 1) / 2


@pytest.mark.parametrize("cue", ["words", "features"])
def test_pretraining_teaches_both_the_encoder_and_its_prompt(cue):
    levels = np.array([0, 1] * 4)
    ids = [np.full(4, 2000 + level * (cue == "words")) for level in levels]
    features = ((2 * levels[:, None] - 1) * (cue == "features")).astype(np.float32)
    torch.manual_seed(0)
    model = DifficultyEncoder(load_pretrained(TINY), torch.tensor([2000, 2001]), 1, 2)
    pretrain(model, [Inputs(ids, features, levels)], steps=40, window=4, rate=1e-3)
    easy, hard = model.measure([[ids[0]], [ids[1]]], features[:2])[:, 0]
    assert hard - easy == pytest.approx(2, abs=0.6)  # The levels' deviation is 0.5.


def test_surprisal_equals_the_models_own_loss_whatever_the_padding(tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(encoder_folder(TINY), bos_token="[CLS]")
    torch.manual_seed(0)
    config = GPT2Config(vocab_size=len(tokenizer), n_embd=8, n_layer=1, n_head=1)
    config.initializer_range = 1.0
    reference = GPT2LMHeadModel(config).eval()
    reference.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)

    def loss(text):
        ids = torch.tensor([tokenizer(text)["input_ids"][:-1]])  # Less [SEP].
        return reference(ids, labels=ids).loss.item()

    model = LanguageModel(EncoderSettings(name=str(tmp_path)))
    found = surprisal_rows(model, ["the cat", "a dog\nran far away from home", ""], tokens=4)
    np.testing.assert_allclose(found[:, 0], [loss("the cat"), loss("a dog ran far"), 0], rtol=1e-4)
