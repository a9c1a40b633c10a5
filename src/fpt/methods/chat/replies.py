"""Replies: which level one names, and their cache, which has a file for each."""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import NamedTuple

from filelock import FileLock

from fpt.downloads import cache_folder
from fpt.errors import newer_format
from fpt.files import digest, write_json
from fpt.methods.contract import NO_LEVEL, NoResult

FORMAT_VERSION = 2
CUT_OFF = "reply_cut_off"


class Reply(NamedTuple):
    text: str
    is_cut_off: bool  # by the limit on its tokens


def cached_reply(request: object, ask: Callable[[], Reply], levels: Sequence[str]) -> str:
    """The stored reply to `request`, which holds all that decides it, or else what `ask` gives.

    If a reply is cut off before it names a level, the run ends without scores.
    """
    name = digest(request)
    path = cache_folder() / "replies" / name[:2] / f"{name}.json"
    # Jobs that differ only in their seed ask the same things at the same time.
    with ExitStack() as held:
        # A cache that is read-only or full only means asking again.
        with suppress(OSError):
            held.enter_context(FileLock(path.parent / ".lock"))
        stored = None
        with suppress(OSError, ValueError):
            stored = json.loads(path.read_bytes())
        match stored:
            case {"format": int(version)} if version > FORMAT_VERSION:
                raise newer_format(path)
            # Without `whole`, an empty reply may have been filtered or refused.
            case {"reply": str(text), **rest} if text or rest.get("whole"):
                return text
            # Format 1 is the bare text, and does not say whether it was cut off.
            case str(text) if named_level(text, levels) != NO_LEVEL:
                return text
        reply = ask()
        if reply.is_cut_off and named_level(reply.text, levels) == NO_LEVEL:
            raise NoResult(CUT_OFF)
        with suppress(OSError):
            write_json(path, {"format": FORMAT_VERSION, "reply": reply.text, "whole": True})
        return reply.text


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
