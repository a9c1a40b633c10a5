"""What a distributor puts around a text: Project Gutenberg's licence, and subtitles' times."""

import re
from itertools import pairwise
from statistics import median

from fpt.cleaning.rule import framed
from fpt.cleaning.wrapping import ENDED, STOP

# Project Gutenberg's header, credits and licence.

_MARKER = re.compile(
    r"""\n[* ]{0,12} (?:
        (?P<opens>
            START\ OF\ TH(?:E|IS)\ (?:COPYRIGHTED\ )?PROJECT\ GUTENBERG (?:[^*]{0,300}\*+|.*)
          | END[* ]{0,3}THE\ SMALL\ PRINT.*
          | SMALL\ PRINT!.{0,40}\*END\*.* )
      | END\ OF\ (?:TH(?:E|IS)\ )?(?:COPYRIGHTED\ )?PROJECT\ GUTENBERG
      | START:\ FULL\ LICENSE | THE\ FULL\ PROJECT\ GUTENBERG\S{0,3}\ LICENSE )""",
    re.VERBOSE | re.IGNORECASE,
)
_CREDITS = re.compile(
    r"""\s*+ (?: (?:This\ )?e-?(?:text|book)\ (?:was\ )?(?:prepared|produced|scanned)
        | Produced | Transcribed | Scanned | Prepared ) \ (?:by|from)\ .*
    (?: (?:\n.+){1,5} (?=\n\n) )?""",
    re.VERBOSE | re.IGNORECASE,
)


def book_body(book: str) -> str:
    """A Project Gutenberg file without its header, credits and licence. Its lines are kept."""
    return without_licence(framed(book.removeprefix("\ufeff"))).strip("\n")


def without_licence(text: str) -> str:
    """A file may hold several books, or a part of one with only its header or its licence."""
    if "Gutenberg" not in text and "GUTENBERG" not in text and "gutenberg" not in text:
        return text
    books = []
    start: int | None = 0
    for marker in _MARKER.finditer(text):
        if marker["opens"]:
            start = (_CREDITS.match(text, marker.end()) or marker).end()
        elif start is not None:
            books.append(f"{text[start : marker.start()]}\n")
            start = None
    return "".join([*books, "" if start is None else text[start:]])


_TIME = r"\d{1,2}:(?:\d\d?:\d\d?|\d\d)"
_CUE = re.compile(
    rf"""\n(?:\d{{1,5}}[ \t]*+\s)? [ \t]*+ {_TIME}[.,]\d{{1,3}}
    (?:\ ?--?>\ ?|,) {_TIME}[.,]\d{{1,3}} (?:\ ++[a-z]++:\S++)*+""",
    re.VERBOSE,
)
_STAMP = re.compile(
    rf"\n[ \t]*+([\[(])?({_TIME})(?:[.,]\d{{1,3}})?(?: ?(?:-->|[-–]) ?{_TIME}[.,\d]*+)?"
    r"(?(1)[\])]|(?=\s))"
)
_INNER_STAMP = re.compile(r" \[\d\d?:\d\d:\d\d\]")
_HEADER = re.compile(r"\n(?:WEBVTT|Kind: |Language: |NOTE\b).*")
_STYLE = re.compile(r"</?(?:[biuvc]|font)\b[^<>\n]{0,80}>|\{\\[^{}\n]{0,40}\}")
_SOUND = re.compile(r"\[[^\[\]]{1,40}\]|[♪♫]")
_SECONDS_PER_CUE = 12


def without_subtitle_times(text: str) -> str:
    """The times in pasted subtitles and transcripts."""
    if _CUE.search(text):
        title, *cues = _CUE.split(_STYLE.sub("", _HEADER.sub("", text)))
    elif _is_transcript(_STAMP.findall(text)):
        title, *cues = _STAMP.split(text)[:: _STAMP.groups + 1]
    else:
        return _INNER_STAMP.sub("", text)
    spoken = [" ".join(words) for cue in cues if (words := _SOUND.sub(" ", cue).split())]
    # Without punctuation, the end of a cue is the best guess at the end of a sentence.
    punctuated = sum(bool(STOP.search(cue)) for cue in spoken) > len(spoken) / 10
    lines = (cue + (" " if punctuated and not ENDED.search(cue[-12:]) else "\n") for cue in spoken)
    return f"{title}\n\n{''.join(lines)}\n"


def _is_transcript(stamps: list[tuple[str, str]]) -> bool:
    """A diary's or timetable's times are hours, and so begin later and lie further apart."""
    if len(stamps) < 3:
        return False
    times = [
        sum(int(part) * 60**place for place, part in enumerate(reversed(time.split(":"))))
        for _, time in stamps
    ]
    steps = [later - earlier for earlier, later in pairwise(times)]
    bracketed = all(bracket for bracket, _ in stamps)
    return bracketed or (
        min(steps) >= 0 and (times[0] < 60 or 1 < median(steps) <= _SECONDS_PER_CUE)
    )
