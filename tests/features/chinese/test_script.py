import pytest

from fpt.languages.zh.script import simplify


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("看著", "看着"),
        ("他看著顯著的變化和著名的書。", "他看着显著的变化和著名的书。"),
        ("她說：「妳和牠在這裏。」", "她说：“你和它在这里。”"),
        ("这个变化很显著，我們都说好。", "这个变化很显著，我们都说好。"),
        ("書\x00書\ud800", "书\ufffd书\ufffd"),
    ],
)
def test_traditional_characters_become_simplified(text, expected):
    assert simplify(text) == expected


@pytest.mark.parametrize(
    "text", ["显著", "什么", "鲁迅著", "乾隆", "这个字读乾", "「说」", "Hi", ""]
)
def test_simplified_text_stays_as_it_is(text):
    assert simplify(text) == text
