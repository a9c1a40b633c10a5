"""Where the words and sentences of a cleaned English text are.

sentencex knows the abbreviations. It is asked about each stop that a space follows, and is
overruled where it is known to err.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from fpt.cleaning.characters import EMOJI
from fpt.features.tally import Span

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d+(?:[.,:]\d+)*\w*")

_PICTURES = f"•‣▪▶►●◆{EMOJI}"
# What is neither a word nor punctuation: an emoji, a bullet, an arrow or a face such as :-).
_FACE = r"(?:[:;]['-]?[()DP](?!\w)|\^_++\^|-_-|<3|\((?=[^\s()]{0,9}[\^_*▽ω])[^\sA-Za-z\d()]{3,9}\))"
_SYMBOL = rf"""(?:{_FACE}|[^\w\s.,;:!?…'"‘’“”()\[\]¿¡&*/–—-]|[*/]++(?=\ ))"""
_STOP = re.compile(
    rf"""(?P<stop>[.!?…](?<![.!?…].)(?<!\.\ \.)(?:\ ?\.|[!?…])*+)
    (?P<closers>['"’”)\]_*]*+) (?:\[[^\[\]\n]{{1,20}}\]|[⁰¹²³⁴-⁹†‡])*+
    (?: (?:\ ?{_SYMBOL}){{0,30}} (?:["”](?=\ ))? (?:\ |(?<=[{_PICTURES}])) )
    (?=[-–—\ ]{{0,3}} {_SYMBOL}{{0,3}}
      (?P<openers>['"‘“(\[_*¿¡]{{0,4}})(?P<next>[^\W_]\w{{0,2}}))""",
    re.VERBOSE,
)
_PICTURE_FOR_STOP = re.compile(
    rf"(?:[{_PICTURES}]|(?<=\ ){_FACE})(?:\ ?[{_PICTURES}]){{0,30}}+\ ?(?=[\"“]?[A-Z])"
)
_FACE_SIGN = re.compile(r"[:;^<(-](?<= .)")
# Not "I ❤ New York", or "we saw the 🗽 Statue of Liberty".
_CLAUSE = re.compile(
    r"(?:[\w,] [\w'-]+){2}(?<! [aI])(?<! an| of| to| in| at| my| we)(?<! the| and) ?$"
)
# sentencex never splits within quotes or brackets, where one speech may hold many sentences.
_HIDDEN = re.compile(r"""[^\w\s.,;:!?…'’&/–—-]|[_⁰¹²³⁴-⁹]|['’](?:(?!\w)|(?<!\w.))""")
_LAST_WORD = re.compile(r"(?<![\w.'’])[\w.'’]*$")
# Enough for sentencex to decide by. A block's size bounds its time and memory.
_CONTEXT, _BLOCK = 100, 10_000

_NEVER_LAST = re.compile(
    r"mrs?|ms|messrs|dr|prof|mt|gen|sen|rev|capt|lt|col|gov|vs|e\.g|i\.e|cf|viz|approx"
)
# After "St." or initials, such a word opens a sentence, and any other is a name.
_OPENER = re.compile(
    r"(?:A|An|The|I|You|S?[Hh]e|It|We|They|His|Her|Its|Our|My|Their|Th(?:is|at|ere|en|ese)|But|And"
    r"|So|In|On|At|If|As|When|After|Now|However|Many|Most|Some)\b(?!\.)"
)
_INITIALS = re.compile(r"(?![AP]\.M|U\.[SK])[A-Z]\.[A-Z]")
_BEFORE_NUMBER = re.compile(
    "nos?|vols?|pp?|figs?|chap|ch|sec|art|eq|ca?|al|ed|est|pop|tel|op|[bdrv]"
    "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
)
_SHORTENED = re.compile("etc|inc|ltd|co|corp|jr|sr|esp|incl|dept|sq|mi|ft|lbs?|oz|hrs?|km|govt|ave")
# sentencex lists these as abbreviations, though they are far more often words.
_ORDINARY = re.compile(
    "am|in|ill|man|mass|miss|no|wash|sat|sun|wed|art|fig|me|is|or|ok|pa|ma|la|ore|penn|max|min|op"
    "|bet|cap|ref|rep|sec|ed|tab|sing|ave|pop|pet|dog|act|tech|gal|hon|lab|ad|may"
)
_SPEECH_VERB = """(?:said|says|asks?|asked|(?:answer|shout|call|yell|whisper|exclaim|scream|demand
    |mutter|gasp|groan|roar|wonder|add|repeat|warn|sigh|murmur|growl|insist|squeak|squeal|shriek
    |explain|suggest|plead)
    (?:ed|s)|(?:cr|repl)ie[ds]|(?:inquir|enquir|grumbl|continu)e[ds]
    |begged|snapped|sobbed|thought|wrote|wanted\\ to\\ know)"""
_SPEECH_TAG = re.compile(
    rf"""(?:(?:Mrs?|Ms|Dr)\.\ )? (?:[\w'’-]{{1,20}}\ ){{1,3}}? {_SPEECH_VERB}
      (?: \ ?[.,;] | \ (?:\w+ly|him|her|me|them|us|again|back|out|as|with|in|to|at|from|when|and)\b
        | \ (?:his|my|the)\ \w+[.,] )
    | {_SPEECH_VERB}\b""",
    re.VERBOSE | re.IGNORECASE,
)


def sentence_spans(text: str) -> list[Span]:
    spans = []
    for line in re.finditer(".+", text):
        ends = [0, *sorted({*_ends(line[0]), *_ends_at_pictures(line[0])}), len(line[0])]
        spans += [
            (line.start() + start, line.start() + start + len(line[0][start:end].rstrip()))
            for start, end in pairwise(ends)
            if WORD.search(line[0], start, end)
        ]
    return spans


def _ends(line: str) -> Iterator[int]:
    stops = list(_STOP.finditer(line))
    if not stops:
        return
    proposed = _proposed_ends(line)
    # In a line that begins without a capital, a small letter is no sign that a sentence goes on.
    first = WORD.search(line)
    uncased = line.islower() or bool(first and first[0].islower())
    for stop in stops:
        place = bisect_left(proposed, stop.start() + 1)
        is_proposed = place < len(proposed) and proposed[place] <= stop.start("next")
        if _is_end(stop, is_proposed, uncased):
            yield stop.end()


def _ends_at_pictures(line: str) -> Iterator[int]:
    has_sign = not line.isascii() or _FACE_SIGN.search(line)
    for picture in _PICTURE_FOR_STOP.finditer(line) if has_sign else ():
        if _CLAUSE.search(line, max(0, picture.start() - 40), picture.start()):
            yield picture.end()


def _proposed_ends(line: str) -> list[int]:
    from sentencex import get_sentence_boundaries

    bare = _HIDDEN.sub(" ", line)
    ends = []
    for start in range(0, len(bare), _BLOCK):
        offset = max(0, start - _CONTEXT)
        found = get_sentence_boundaries("en", bare[offset : start + _BLOCK + _CONTEXT])
        places = (offset + sentence["end_index"] for sentence in found[:-1])
        ends += [place for place in places if start <= place < start + _BLOCK]
    return ends


def _is_end(stop: re.Match[str], is_proposed: bool, uncased: bool) -> bool:
    line, following = stop.string, stop["next"]
    is_small = following.islower() and following[0].isalpha()
    if stop["stop"] != ".":
        return _ends_after_cry_or_pause(stop, is_small, uncased)
    if stop["closers"]:
        return not is_small or (uncased and stop["closers"] != ")")
    last = _LAST_WORD.search(line[max(0, stop.start() - 20) : stop.start()])
    typed = last[0].lstrip("'’") if last else ""
    word = typed.lower()
    if _NEVER_LAST.fullmatch(word) or (word == "al" and stop["openers"]):
        return False
    if following[0].isdigit() and _BEFORE_NUMBER.fullmatch(word):
        return False
    is_ordinary = bool(_ORDINARY.fullmatch(word))
    if is_small:
        if _SHORTENED.fullmatch(word) or _BEFORE_NUMBER.fullmatch(word):
            return uncased and is_ordinary
        if not uncased:
            return is_proposed and len(word) > 3 and word.isalpha()
    elif word == "st" or _INITIALS.fullmatch(typed):
        return bool(_OPENER.match(line, stop.start("next")))
    elif word == "etc" or (len(typed) == 1 and typed.islower() and typed not in "bcdrvp"):
        return following[0].isupper() and "(" not in stop["openers"]
    return is_proposed or is_ordinary or word[-1:].isdigit() or not word


def _ends_after_cry_or_pause(stop: re.Match[str], is_small: bool, uncased: bool) -> bool:
    if stop["stop"][-1] in ".…":
        is_pause = stop["next"] == "I" and stop["stop"].count(".") == 3 and not stop["closers"]
        return not is_small and not is_pause
    if is_small and not uncased:
        return False
    # A speech tag would begin with a small letter, as "the boy" or "he" does.
    if stop["next"] != "I" and _OPENER.match(stop.string, stop.start("next")):
        return True
    return not (stop["closers"] and _SPEECH_TAG.match(stop.string, stop.end()))
