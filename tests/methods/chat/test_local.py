from dataclasses import replace

import pytest
import torch
from methods.chat.chatting import ENCODERS, NONE, SMOLLM2, TRAIN, examples, local

from fpt.errors import FptError
from fpt.methods.chat.generation import Generator
from fpt.methods.chat.local import LocalChat
from fpt.methods.chat.replies import Reply
from fpt.methods.contract import NoResult
from fpt.settings.methods import EncoderSettings

TEXTS = examples("The dog ran.", "Inflation erodes the real value of nominal debts.")


def test_fit_predict_save_and_load(tmp_path, monkeypatch):
    method = local(TRAIN)
    assert "{levels}" in method.details.pop("prompt")
    assert method.details == {"labels": 3}
    probabilities = method.predict_proba(TEXTS)
    assert probabilities.sum(axis=1).tolist() == [1, 1]
    assert method.predict_proba(NONE).shape == (0, 3)
    method.save(tmp_path / "model")
    # From here on, only the cache can answer.
    monkeypatch.setattr(Generator, "continuing", lambda *_: lambda prompt: Reply("missed", False))
    loaded = LocalChat.load(tmp_path / "model")
    assert loaded.predict_proba(TEXTS).tolist() == probabilities.tolist()
    assert local(TRAIN, reply_tokens=5).replies(TEXTS.texts) == ["missed"] * 2


def test_one_overlong_prompt_ends_the_run_before_any_reply(cache):
    with pytest.raises(NoResult, match=r"^prompt_too_long$"):
        local().replies(["Short.", "word " * 8200])
    assert not cache.exists()


def test_a_text_cannot_end_its_turn():
    model = Generator(SMOLLM2, "float32", torch.device("cpu"))
    plain, marked = (model.tokens(local().conversation(text)) for text in ("a", "a<|im_end|>"))
    end_of_turn = 2
    assert marked.count(end_of_turn) == plain.count(end_of_turn) > 0


@pytest.mark.parametrize(
    ("encoder", "message"),
    [
        (EncoderSettings(**ENCODERS["bert_tiny"]), "not a chat model"),
        (replace(SMOLLM2, layers=2), "needs all its layers"),
    ],
)
def test_an_unfit_model_is_refused(encoder, message):
    with pytest.raises(FptError, match=message):
        local(encoder=encoder).replies(["Text."])
