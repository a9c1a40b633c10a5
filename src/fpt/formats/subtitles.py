"""The spoken text of SubRip (.srt) and WebVTT (.vtt) subtitles."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fpt.cleaning.characters import HAN
from fpt.cleaning.wrapping import SENTENCE_END
from fpt.formats.checks import UnreadableError
from fpt.formats.omissions import CAPTIONS, PINYIN, Omissions
from fpt.messages import _

_TIME = r"(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[.,:](\d{1,3}))?"
_TIMING = re.compile(rf"\s*{_TIME}\s*--?>\s*{_TIME}")
_NOT_A_CUE = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")
_RUBY = re.compile(r"<rt>([^<]*)")
_MARKUP = re.compile(r"</?(?:[biuscv]|font|span|lang|ruby|rt|\d+:)\b[^<>]*>|\{\\[^{}]*\}", re.I)
_BREAK = re.compile(r"<br ?/?>|\\N")
_TURN = re.compile(r"(?:[-–—](?!\d)|>>+)\s*")
_CAPTION = re.compile(
    r"\[[^\[\]]*\]|【[^【】]*】|[♪♫]+|^[(（][^()（）]*[)）]|^[A-Z][A-Z .'\d]{1,24}:(?=\s|$)"
    r"|\((?:[a-z]+(?:s|ing|ter)|applause|inaudible|music|[A-Z ]{5,30}|[\d:.]{4,12})\)|^\*[a-z ]+\*"
)
# What stands before a colon at the start of a line, after any time.
_LABEL = re.compile(
    r"(?:\d\d?:\d\d(?::\d\d)? )?([^:：!?。，\"“]{1,50}?)(?: \d\d?:[\d:]{2,5})?(?::(?: |$)|：)"
)
_NAME = re.compile(rf"(?:[A-Z\d(][^\s,]*+ ?){{1,4}}|[{HAN}]{{2,4}}\w?(?<![说說道问問是想])")
_ENDS_IN_HAN = re.compile(f"[{HAN}]$")
# After a pause of this many seconds, a new sentence starts a new paragraph.
_PAUSE = 2


class _Cue(NamedTuple):
    start: float
    end: float
    lines: list[str]


def subtitle_text(text: str, path: Path, omissions: Omissions) -> str:
    cues = _cues(text.splitlines(), is_vtt=text.lstrip("\ufeff \n").startswith("WEBVTT"))
    if not cues:
        raise UnreadableError(
            path, _("{subject} has no subtitle times. If it is plain text, name it .txt.")
        )
    spoken = list(_spoken(cues, omissions))
    punctuated = (
        sum(bool(SENTENCE_END.search(line[-6:])) for line, *__ in spoken) > len(spoken) / 10
    )
    if spoken and not punctuated:
        omissions.warn(_("Its subtitles have few full stops, so each one counts as a sentence."))
    parts, last = [], ""
    for line, starts_cue, starts_turn in spoken:
        if last:
            ended = SENTENCE_END.search(last[-6:])
            # Chinese subtitles often leave out the stop or comma at the end of a cue.
            alone = starts_cue and (not punctuated or (starts_turn and _ENDS_IN_HAN.search(last)))
            parts.append("\n\n" if alone or (starts_turn and ended) else " ")
        parts.append(last := line)
    return "".join(parts)


def _cues(lines: list[str], is_vtt: bool) -> list[_Cue]:
    cues: list[_Cue] = []
    in_comment = False
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if timing := _TIMING.match(line):
            times = timing.groups("0")
            cues.append(_Cue(_seconds(*times[:4]), _seconds(*times[4:]), []))
            in_comment = False
        elif is_vtt and not before.strip() and _NOT_A_CUE.match(line):
            in_comment = True
        elif cues and line.strip() and not in_comment:
            is_label = line.strip("\ufeff \t").isdecimal() or (is_vtt and not before.strip())
            if not (is_label and _TIMING.match(after)):
                cues[-1].lines.append(line)
    return cues


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return 3600 * int(hours) + 60 * int(minutes) + float(f"{seconds}.{fraction}")


def _spoken(cues: list[_Cue], omissions: Omissions) -> Iterator[tuple[str, bool, bool]]:
    """Each line, whether it starts a cue, and whether it follows a pause or a change of speaker."""
    previous, shown, rolled = _Cue(0, 0, []), list[str](), False
    texts = [list(filter(None, _plain("\n".join(cue.lines), omissions))) for cue in cues]
    speakers = _speakers(texts)
    for cue, lines in zip(cues, texts, strict=True):
        # Rolling captions show the end of the last cue again, above the new line.
        may_roll = cue.start - previous.end < 0.1 and (
            rolled or len(lines) > 1 or len(shown) > 1 or cue.end - cue.start < 0.1
        )
        repeats = [n for n in (3, 2, 1) if len(lines) >= n and lines[:n] == shown[-n:]]
        again = repeats[0] if may_roll and repeats else 0
        starts_cue, paused = True, cue.start - previous.end >= _PAUSE
        for line in lines[again:]:
            turn = _TURN.match(line)
            line = line[turn.end() :] if turn else line
            label = _LABEL.match(line)
            if label and label[1] in speakers and omissions.leaves_out(CAPTIONS, label[0]):
                line = line[label.end() :]
            line = (
                _CAPTION.sub(
                    lambda match: "" if omissions.leaves_out(CAPTIONS, match[0]) else match[0],
                    line,
                )
                .lstrip(": ")
                .rstrip()
            )
            if line:
                yield line, starts_cue, bool(turn) or (starts_cue and paused)
                starts_cue = False
        previous, shown, rolled = cue, lines, bool(again)


def _speakers(texts: list[list[str]]) -> set[str]:
    """Names that recur before a colon. Where most cues have a label, it need not look like one."""
    found = (_LABEL.match(line.lstrip("-–—> ")) for lines in texts for line in lines)
    labels = Counter(label[1] for label in found if label)
    is_transcript = labels.total() > max(1, len(texts) / 2)
    return {
        label
        for label, count in labels.items()
        if is_transcript + (count > 1) + bool(_NAME.fullmatch(label)) > 1
    }


def _plain(cue: str, omissions: Omissions) -> list[str]:
    cue = _RUBY.sub(lambda match: "" if omissions.leaves_out(PINYIN, match[1]) else match[1], cue)
    cue = html.unescape(_MARKUP.sub("", _BREAK.sub("\n", cue)))
    return [" ".join(line.split()) for line in cue.split("\n")]
