"""Who speaks and when, in a play, an interview or a chat, and a play's directions."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from fpt.cleaning.characters import HAN, count_han
from fpt.cleaning.rule import without_spans
from fpt.features.tally import Span

_CLOCK = r"\d\d?:(?:\d\d?:\d\d?|\d\d) (?:[.,]\d{1,3})? (?:\ ?[AaPp][Mm]\b)?"
_TIME = rf"""[\[(（]? (?:\d{{1,4}}[/.-]\d\d?[/.-]\d{{1,4}},?\ )?
    {_CLOCK} (?:\ ?(?:-->|[-–])\ ?{_CLOCK})? [\])）]?"""
_WORD = r"[A-ZÀ-Þ][A-Za-zÀ-ÿ'’-]{0,20}+"
# Chinese prose has a colon after "said" too, and after other short clauses.
_SAYING = "道答想喊叫是如为為曰云着著称稱"
_NAME = rf"""(?!Question\ \d) (?:(?i:mrs?|ms|dr|prof)\.\ )? {_WORD} (?:\ {_WORD}){{0,2}}
      (?:[\ _]\d\d?(?!:?\d))?
    | (?!\w{{0,5}}[他她的了有说說问問]|或者) [{HAN}]{{1,6}}+ (?<![{_SAYING}])
      (?:\ ?[A-Z\d](?!:?\d))?"""
_ASIDE = r"[(（\[][^()（）\[\]\n]{1,80}[)）\]]"
_LABEL = re.compile(
    rf"""\n[ \t\u3000]*+ (?P<label> (?P<before>{_TIME} [\s–-]{{1,4}})? (?:>>\ |-\ )? [*_\[【]{{0,2}}
      (?P<name>{_NAME}) [*_]{{0,2}} (?P<after>[\s–|-]{{1,4}} {_TIME})? (?:\ ?{_ASIDE})?
      (?: \]?\ ?(?P<colon>[:：】])(?!\d|[“「]) | (?P<dot>\.)(?=[\s*_]) | (?=[ \t]*+\n) )
      [*_]{{0,2}} [ \t]*+ (?:{_ASIDE}[ \t]*+)? ) (?=\s{{0,40}}+\W{{0,4}}[^\W_])""",
    re.VERBOSE,
)
# Any short label, or a chat's line with a name and a time. "Tom said:" is prose.
_ANY_LABEL = re.compile(
    rf"""\n[ \t\u3000]*+ (?P<label> (?:{_TIME}[\s–-]{{1,4}}(?=.*[.!?。！？]))? (?P<name>
        [<\[] [^\W\d][^\n<>\[\]]{{1,30}} [>\]] | [QA]\.(?=\ )
      | (?=(?:.{{0,50}}(?:[\[(,—–-]\ ?|\d\ |day\ at\ ))?\d\d?:\d\d)
        .{{5,70}}+ (?<![.!?。！？"”]) (?=\n)
      | (?![^\n,:]{{0,30}}\ [a-z]++(?::|\t|\ [-–]))
        [^\W\d] [^\n\t:：!?。，"“我他她的了说說问問]{{0,30}}? (?<![{_SAYING}])
        (?: :(?=\ [^"“']) | ：(?![“「]) | (?<=\w\w)\t | \ [-–]\ ) ) [ \t]*+ )""",
    re.VERBOSE,
)
# Without a colon, these begin a sentence or are one.
_NO_NAME = re.compile(r"(?i:\w|[ivx]+|mrs?|ms|dr|st|prof|fig|yes|no|oh|ok|okay|well|sure|thanks)")
_DIRECTION = re.compile(
    rf"""\ ?\[[^\[\]]{{3,200}}\](?!\()
    | (?<=\n) [ \t\u3000]*+ (?: [*_]?{_ASIDE}[*_.]{{0,2}} | {_TIME}
        | (?:ACT|Act|SCENE|Scene)\ (?:\d+|[IVX]+|(?i:one|two|three))\b [^\n]{{0,40}}
        | 第\w{{1,3}}[幕场場] | (?:INT|EXT)\.\ [^\n]{{1,60}} | CURTAIN\.?
        | (?:Enter|Exit|Exeunt)(?:\ (?:{_WORD},?|and)){{0,8}}\.? ) [ \t]*+ (?=\n)""",
    re.VERBOSE,
)
# In characters. Labels that lie further apart belong to different conversations.
_LONGEST_TURN = 3_000
# A primer's "Look." and "Run." recur as names do, but between shorter lines than this.
_USUAL_TURN = 35
# In the average turn: of any conversation, and of one in which only one name recurs.
_MOST_LINES, _LINES_ALONE = 10, 4
# How far before the first speech, or after the last, a direction may stand.
_MARGIN = 300

Label = re.Match[str]


def without_speakers(text: str) -> str:
    """A heading looks like a name. But names recur, and take turns."""
    spans: list[Span] = []
    for style, run in _conversations(text):
        if labels := _turns(run, style):
            spans += [label.span("label") for label in labels]
            start, end = max(0, labels[0].start() - _MARGIN), labels[-1].end() + _MARGIN
            spans += [found.span() for found in _DIRECTION.finditer(text, start, end)]
    return _without_other_labels(without_spans(text, spans))


def _without_other_labels(text: str) -> str:
    """Handles and longer names, where a few of them head most of the lines."""
    labels = list(_ANY_LABEL.finditer(text))
    keys = [re.sub(r"\d", "", label["name"]) for label in labels]
    names = Counter(keys)
    turns = [label for label, key in zip(labels, keys, strict=True) if names[key] > 1]
    if len(turns) < 6 or len(turns) < len(labels) / 2 or names.most_common()[0][1] == len(turns):
        return text
    rest = without_spans(text, (label.span("label") for label in turns))
    lines = sum(bool(line.strip()) for line in rest.split("\n"))
    is_exchange = len(turns) <= lines <= _LINES_ALONE * len(turns) and len(rest) > len(text) / 3
    return rest if is_exchange else text


def _conversations(text: str) -> Iterator[tuple[str, list[Label]]]:
    """Runs of labels in one style."""
    runs: dict[str, list[Label]] = {}
    for label in _LABEL.finditer(text):
        if style := _style(label):
            run = runs.setdefault(style, [])
            if run and label.start() - run[-1].end() > _LONGEST_TURN:
                yield style, run
                run = runs[style] = []
            run.append(label)
    yield from runs.items()


def _style(label: Label) -> str | None:
    if label["colon"] or label["before"] or label["after"]:
        return "marked"
    if _NO_NAME.fullmatch(label["name"]):
        return None
    return ("capitals" if label["name"].isupper() else "plain") + (label["dot"] or "")


def _turns(labels: Sequence[Label], style: str) -> Sequence[Label]:
    """The labels that name a speaker."""
    names = Counter(label["name"] for label in labels)
    recurring = [label for label in labels if names[label["name"]] > 1]
    if len(labels) < 3 or len(recurring) < len(labels) / 2:
        return ()
    # A refrain recurs too, but has no partner, and leaves most lines without a label.
    text = labels[0].string
    lines = text[recurring[0].start() : recurring[-1].start()].split("\n")
    per_turn = sum(bool(line.strip()) for line in lines) / len(recurring)
    has_partner = sum(count > 1 for count in names.values()) > 1
    if style == "marked":
        return labels if has_partner or per_turn <= _LINES_ALONE else ()
    if not has_partner or per_turn > _MOST_LINES:
        return ()
    is_dense = len(recurring) > 5 and per_turn < 2.5
    if style.startswith("plain"):
        width = sum(len(line) + count_han(line) for line in lines)
        return recurring if is_dense and width > _USUAL_TURN * len(labels) else ()
    # Above the first speech, or after the last, a name on a line of its own is a title.
    return [
        label
        for label in labels
        if text[label.end()] != "\n"
        or recurring[0].start() <= label.start() <= recurring[-1].start()
    ]
