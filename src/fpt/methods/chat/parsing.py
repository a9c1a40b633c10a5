"""Which level a reply names."""

import re
import unicodedata
from collections.abc import Sequence

from fpt.methods.contract import NO_LEVEL

# Chinese has no spaces, so its characters neither need a word boundary nor hide one.
_LETTER = r"[^\W_\u2e80-\u9fff]"
_RANGE = r"\s*(?:[-‐–—−~]|to|至|到)\s*"
_NEGATION = r"(?:\bnot|n['’]t|\bneither|\bnor)\s+(?:(?:very|too|that)\s+)?|不[太是算很容困]*"
# Phrases in which a level's name means something else: 难度 is "difficulty", 文中 "in the text".
_OTHER_SENSES = r"难易|难度|中文|中国|文中|文章中|文本中|其中|out of \d+"
_REASONING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_SENTENCE_END = re.compile(r"[.!?;。\n]")


def named_level(reply: str, levels: Sequence[str]) -> int:
    """The level in the first sentence that names any; `NO_LEVEL` if it names several."""
    reply = _REASONING.sub("", unicodedata.normalize("NFKC", reply))
    named: set[int] = set()
    end = 0
    for match in _mentions(levels).finditer(reply):
        if named and _SENTENCE_END.search(reply, end, match.start()):
            break
        if match.lastgroup and not match["negated"]:
            named.add(int(match.lastgroup.removeprefix("level")))
            end = match.end()
    return named.pop() if len(named) == 1 else NO_LEVEL


def _mentions(levels: Sequence[str]) -> re.Pattern[str]:
    # Longest first, so that "very easy" is not read as "easy".
    ordered = sorted(enumerate(levels), key=lambda pair: -len(pair[1]))
    names = "|".join(f"(?P<level{index}>{_spellings(name)})" for index, name in ordered)
    # A level may itself be called 难度一 or "not easy".
    others = [sense for sense in _OTHER_SENSES.split("|") if not any(sense in n for n in levels)]
    return re.compile("|".join([*others, f"(?P<negated>{_NEGATION})??(?:{names})"]), re.IGNORECASE)


def _spellings(name: str) -> str:
    name = unicodedata.normalize("NFKC", name)
    if re.fullmatch(r"\d+-\d+", name):
        pattern = name.replace("-", _RANGE)
    elif re.fullmatch("[A-Za-z]", name):
        pattern = rf"(?-i:{name})|\A{name}(?=\W*\Z)"  # level A is not the article "a"
    else:
        pattern = r"[ _-]".join(map(re.escape, re.split(r"[ _-]", name)))
    before = rf"(?<!{_LETTER})(?<!\d\.(?=\d))" if re.match(_LETTER, name[:1]) else ""
    after = rf"(?!{_LETTER})(?!(?<=\d)\.\d)" if re.match(_LETTER, name[-1:]) else ""
    return f"{before}(?:{pattern}){after}"
