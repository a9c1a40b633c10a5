import pytest
from methods.chat.chatting import LEVELS, TRAIN, local

from fpt.errors import FptError
from fpt.settings.methods import EndpointSettings
from fpt.settings.validation import parse


def test_examples_are_answered_turns_in_an_order_that_ignores_the_seed():
    first, *others = (local(TRAIN, seed=seed).conversation("New text.") for seed in range(4))
    assert others == [first] * 3
    assert [turn["role"] for turn in first] == ["user", "assistant"] * 3 + ["user"]
    for text, level in zip(TRAIN.texts, LEVELS, strict=True):
        [asked] = [index for index, turn in enumerate(first) if text in turn["content"]]
        assert first[asked + 1]["content"] == level
    assert "New text." in first[-1]["content"]


def test_each_language_has_a_prompt_that_names_the_levels_in_order():
    [english] = local().conversation("Text")
    assert "easy, medium, hard" in english["content"]
    method = local(language="zh", levels=("易", "中", "难"), prompt={"en": "{text}{levels}"})
    assert "依次为：易、中、难" in method.conversation("文")[0]["content"]
    assert local(language="de").conversation("Text") == [english]


def test_braces_stay_text():
    method = local(prompt={"en": '{text} {"level": ...} {levels}'}, levels=("{text}", "b"))
    [question] = method.conversation("{levels} {0} { \\1")
    assert question["content"] == '{levels} {0} { \\1 {"level": ...} {text}, b'


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"prompt": {"en": "{text}"}}, "prompt.en must hold"),
        ({"prompt": {"zh": "{text} {levels} {level}"}}, "prompt.zh must hold"),
        ({"endpoint": None}, "endpoint is missing"),
        ({"model": None}, "model is missing"),
        ({"model": " "}, "model must name"),
        ({"endpoint": ""}, "must be a URL"),
        ({"endpoint": "http://me:sk-secret@127.0.0.1/v1"}, "no login or query"),
        ({"endpoint": "http://127.0.0.1/v1?key=sk-secret"}, "no login or query"),
        ({"key_variable": "sk-secret"}, "variable's name"),
        ({"request": {"stream": True}}, "cannot set stream"),
    ],
)
def test_bad_settings_get_one_line(change, message):
    settings = {"endpoint": "http://127.0.0.1/v1", "model": "mock"} | change
    with pytest.raises(FptError, match=message) as caught:
        parse(EndpointSettings, {k: v for k, v in settings.items() if v is not None}, "settings")
    assert "\n" not in str(caught.value) and "sk-secret" not in str(caught.value)
