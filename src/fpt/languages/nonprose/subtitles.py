"""The times in pasted subtitles and transcripts."""

import re
from itertools import pairwise
from statistics import median

from fpt.texts.wrapping import ENDED, STOP

_TIME = r"\d{1,2}:\d\d(?::\d\d)?"
_CUE = re.compile(
    rf"""\n(?:\d{{1,5}}[ \t]*+\s)? [ \t]*+ {_TIME}[.,]\d{{1,3}}
    (?:\ ?--?>\ ?|,) {_TIME}[.,]\d{{1,3}} (?:\ ++[a-z]++:\S++)*+""",
    re.VERBOSE,
)
_STAMP = re.compile(rf"\n[ \t]*+([\[(])?({_TIME})(?:[.,]\d{{1,3}})?(?(1)[\])]|(?=\s))")
_HEADER = re.compile(r"\n(?:WEBVTT|Kind: |Language: |NOTE\b).*")
_STYLE = re.compile(r"</?(?:[biuvc]|font)\b[^<>\n]{0,80}>|\{\\[^{}\n]{0,40}\}")
_SOUND = re.compile(r"\[[^\[\]]{1,40}\]|[♪♫]")
_SECONDS_PER_CUE = 12


def without_subtitle_times(text: str) -> str:
    if _CUE.search(text):
        title, *cues = _CUE.split(_STYLE.sub("", _HEADER.sub("", text)))
    elif _is_transcript(_STAMP.findall(text)):
        title, *cues = _STAMP.split(text)[:: _STAMP.groups + 1]
    else:
        return text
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
    return min(steps) >= 0 and (bracketed or times[0] < 60 or 1 < median(steps) <= _SECONDS_PER_CUE)
