"""What is not prose, where it takes English words to tell."""

import re
from functools import partial

from fpt.languages.nonprose.footnotes import without_footnotes, without_references
from fpt.languages.nonprose.rule import Rule, closed_up
from fpt.languages.nonprose.worksheets import worksheet_rules

_FIELDS = r"""(?:(?:student|pupil|first|last|full|your)(?:['’]s)?\ )?name | class | date | grade
    | period | score | teacher | section | group | number | no\. | marks?"""
_QUESTION_HEADINGS = r"""(?:(?:part|section|task)\ \w{1,3}\W{1,3}|[a-z]{1,3}[.)]\ )? (?:
    (?:(?:reading|comprehension|discussion|study|review|multiple.choice)\ ){0,2}
        (?:questions?|comprehension|exercises?|quiz) (?:\ [\d–-]{1,7}|\ for\ \w+)?
    | multiple.choice | true\ ?(?:or|/)\ ?false | answers?(?:\ key)? | check\ your\ understanding
    | after\ (?:you\ read|reading) | think\ about\ it
    | (?:now\ |read\ .{0,40})? (?:answer|choose|circle|tick|select|underline)\ .{0,30}
        \b(?:questions?|answers?|options?)\b.{0,50}
    | (?:are|decide|write|mark)\ .{0,50}\btrue\b.{1,10}\bfalse\b.{0,20}
    | fill\ in\ the\ (?:blanks|gaps).{0,50} )"""
_NOTES_HEADING = re.compile(
    r"\W*(?:(?:foot|end)?notes?|references|sources|works cited|bibliography)\W*", re.IGNORECASE
)
_REFERENCES_HEADING = re.compile(r"\n\W{0,6}(?i:references|works cited|bibliography)\W{0,6}\n")
_BRACKETED_FOOTNOTE = re.compile(r"\[Footnote\b(?:[^\[\]]|\[[^\[\]]{0,40}\]){0,5000}+\]")
_EDITORS_NOTE = re.compile(
    r"""\ ?\[(?: (?:[a-z]{1,20}\ ){1,3}needed | (?:note|nb|n)\ ?\d{1,3} | edit(?:\ source)?
    | (?:who|when|where|which|why|how|by\ whom|according\ to\ whom|original\ research)\?
    | (?:illustration|sidenote)(?::[^\[\]]{0,300})?
    | update | vague | dubious[^\[\]]{0,12} | dead\ link | failed\ verification )\]""",
    re.VERBOSE | re.IGNORECASE,
)
# A superscript that was pasted as a plain digit, as in "born.1 The", but not "Fig.1 The".
_FLATTENED = re.compile(
    r"""([.!?])(?<=[a-z]{2}.)(?<!\b[Nn]o\.)(?<!\bpp\.)(?<!\bch\.)(?<!\b(?i:fig|vol|art|sec|ver)\.)
    (["”)]?) [1-9]\d{0,2}(?:[,–-]\d{1,3}){0,9} (?=\ ["“]?[A-Z]|[ \t\r]*\n)""",
    re.VERBOSE,
)


def _without_footnotes(text: str) -> str:
    return without_footnotes(_NOTES_HEADING, _BRACKETED_FOOTNOTE.sub("", text))


def _without_editors_notes(text: str) -> str:
    return _EDITORS_NOTE.sub(closed_up, text) if "[" in text else text


NON_PROSE = (
    Rule("footnotes", _without_footnotes),
    Rule("references", partial(without_references, _REFERENCES_HEADING)),
    *worksheet_rules(_FIELDS, _QUESTION_HEADINGS),
    Rule("note marks", _without_editors_notes),
    Rule("note marks", partial(_FLATTENED.sub, r"\1\2")),
)
