"""What a worksheet puts around its passage: a line for the pupil's name, and questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fpt.cleaning.rule import Rule, without_spans
from fpt.cleaning.wrapping import ENDED, STOP
from fpt.messages import _

_NUMBER = (
    r"(?:[(（][ \u3000]*+[)）][ ]?|_++[ ]?)?(?:Q(?:uestion )?)?[(（]?(\d{1,2})[.．)）、:](?!\d)"
)
_STEM = re.compile(_NUMBER)
_OPTION = re.compile(r"(?<![^\s?？。)）])[(（\[]?([A-Ea-e])(?:[)）\]．、]|\.(?![A-Za-z]\.))")
_BARE_OPTION = re.compile(r"([A-E])[ \t]|[□☐○◯]")
_SIGN = re.compile(rf"\n[ \t\u3000]*+(?:{_NUMBER}|[(（]?[Aa][.．)）、])")
_ASKS = re.compile(
    r"[?？]|__|＿|\.{5}|[(（][ \u3000]*+[)）]|\bT ?/ ?F\b"
    r"|\b(?:Describe|Explain|Summari[sz]e|Underline|the (?:story|text|passage))\b|[短课課]文|文中"
)
# A sentence after the question, unless it tells the pupil how to answer.
_ANSWERS = re.compile(
    r"[?？] ?(?!.*(?i:explain|answer|give|reason|example|why|write|use |请|請|说|說|写|寫))"
    r"[^\W\d_][^?？_]{5,}[.!。！]$"
)
_STATEMENT = re.compile(r"^(?!.*(?i:choose|which|[选選哪])).*\w[.!。！]$")
_NO_WORDS = re.compile(r"[\W_]*")
_LINE = re.compile(r"\n[ \t\u3000]*+(\S.*)")
# In characters. What is shorter is a title or an instruction.
_SHORTEST_PASSAGE = 40
_LONGEST_HEADING, _LONGEST_QUESTION = 100, 250
_FEWEST_BARE_QUESTIONS = 3
_MOST = 0.6


@dataclass
class _Block:
    """A run of lines that could be questions."""

    start: int
    end: int
    headed: bool
    introduced: bool  # By a colon, as a list within prose is.
    stems: int = 0
    asking: int = 0
    numbered: int = 0
    choices: int = 0
    answered: int = 0  # Questions that the author goes on to answer.
    states: bool = False  # Letters under a statement are its steps, not its choices.
    instructed: bool = False

    def is_exercise(self, is_last: bool, is_most: bool) -> bool:
        """Numbered advice asks a question here and there, and may be most of its text."""
        if self.answered > self.stems / 2 and not self.choices:
            return False
        if self.headed:
            return self.stems > 0 and (self.asking + self.choices > 0 or not is_most)
        if self.introduced or self.asking < max(1, self.stems / 3):
            return 0 < self.stems <= self.choices and self.numbered > 1 and is_last
        mostly_asks = self.asking - self.answered > self.stems * 0.6
        return self.choices > 0 or (is_last and self.numbered > 1 and mostly_asks and not is_most)


def worksheet_rules(fields: str, headings: str) -> tuple[Rule, Rule]:
    """Both are patterns: for a word such as "Name", and for a whole line such as "Questions"."""
    name_line = re.compile(
        rf"""\n[ \t\u3000]*+
        (?: (?:{fields}) [ \t\u3000]*+ (?:[:：_＿…]|\.\.) [_＿.…/\d \t\u3000]*+ )++ (?=\n)""",
        re.IGNORECASE | re.VERBOSE,
    )
    heading = re.compile(rf"[\W\d]{{0,6}}(?:{headings})\W{{0,6}}", re.IGNORECASE | re.VERBOSE)
    return (
        Rule(_("name lines"), lambda text: name_line.sub("\n", text)),
        Rule(_("questions"), lambda text: _without_questions(heading, text)),
    )


def ends_in_questions(text: str) -> bool:
    """Without numbers or a heading, they could be the author's own, and are not left out."""
    passage, *last = text.rsplit("\n", _FEWEST_BARE_QUESTIONS)
    asked = sum(line.endswith(("?", "？")) and len(line) <= _LONGEST_QUESTION for line in last)
    return asked == _FEWEST_BARE_QUESTIONS and len(re.findall("[.。]", passage)) > 1


def _without_questions(heading: re.Pattern[str], text: str) -> str:
    if not _SIGN.search(text) and not text.rstrip("_＿ \n").endswith(("?", "？")):
        return text
    stop = STOP.search(text, _SHORTEST_PASSAGE)
    last = len(text.rstrip())
    return without_spans(
        text,
        (
            (block.start, block.end)
            for block in _blocks(heading, text)
            if stop
            and stop.start() < block.start
            and block.is_exercise(block.end >= last, block.end - block.start > _MOST * last)
        ),
    )


def _blocks(heading: re.Pattern[str], text: str) -> Iterator[_Block]:
    block, previous = None, ""
    for match in _LINE.finditer(text):
        line = match[1].rstrip()
        is_heading = len(line) <= _LONGEST_HEADING and bool(heading.fullmatch(line))
        stem = _STEM.match(line)
        restarts = is_heading or bool(stem and stem[1] == "1")
        if block and not (restarts and block.stems) and (is_heading or _add(block, line, previous)):
            block.end = match.end()
        else:
            if block:
                yield block
            block = _Block(*match.span(), is_heading, previous.endswith((":", "：")))
            if not is_heading and not _add(block, line, previous):
                block = None
        previous = line
    if block:
        yield block


def _add(block: _Block, line: str, previous: str) -> bool:
    """Count the line, if it can belong to the block."""
    if len(line) > _LONGEST_QUESTION:
        return False
    if block.stems and (option := _OPTION.match(line) or _bare_option(line)):
        is_second = option[1] in ("B", "b") or _has_second_option(line)
        block.choices += is_second and (block.headed or not block.states)
        # With no B after it, "A." begins an answer.
        block.answered += option[1] == "A" and previous.endswith(("?", "？"))
    elif _STEM.match(line) or line.rstrip("_＿ ").endswith(("?", "？")):
        if block.numbered and not _STEM.match(line) and not ENDED.search(previous[-12:]):
            block.asking += 1  # The end of a wrapped question.
            return True
        block.stems += 1
        block.numbered += bool(_STEM.match(line))
        block.asking += bool(_ASKS.search(line))
        block.states = bool(_STATEMENT.search(line)) and not _ASKS.search(line)
        block.answered += bool(_ANSWERS.search(line))
        block.choices += _has_second_option(line)
    elif block.headed and not block.stems and not block.instructed:
        block.instructed = True
        return len(line) <= _LONGEST_HEADING
    else:
        wrapped = line[0].islower() and not ENDED.search(previous[-12:])
        is_answer = len(line.rstrip("_＿.")) < 10 and bool(_ASKS.search(line))
        return block.stems > 0 and (wrapped or is_answer or bool(_NO_WORDS.fullmatch(line)))
    return True


def _bare_option(line: str) -> re.Match[str] | None:
    """Without its dot, an option differs from a sentence that begins with "A" by being short."""
    return _BARE_OPTION.match(line) if len(line) < 80 and not STOP.search(line[:-1]) else None


def _has_second_option(line: str) -> bool:
    return "".join(_OPTION.findall(line)).lower().startswith("ab")
