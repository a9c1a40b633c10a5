"""Paragraphs, sentences and clauses, found from line breaks and punctuation."""

import re

from fpt.cleaning.characters import EMOJI, HAN
from fpt.features.tally import Span

# jieba's search for unknown words is quadratic in a run without punctuation.
PIECE_CHARACTERS = 500

_LATIN = "0-9A-Za-z\u00c0-\u024f"
# A space stays only where it parts two Latin words, as in "New York" or "Mr. Li".
_IDLE_SPACE = re.compile(f"(?<![{_LATIN}.,]) | (?![{_LATIN}])")
_QUOTED = re.compile('"([^"]*)"')
_CLOSERS = "”’」』）)】》〉〕]"
_PAUSES = "，；,;"
_MARK = rf"""
    [。？！?!…，；;] | \.{{3,}}
    | (?<!\d), | ,(?!\d{{3}})                     # Not 1,000.
    | (?<![{_LATIN}\d])[.．]
    | (?<![.·][A-Z])[.．](?!\ ?[{_LATIN}\d])       # Not 3.14, a.com, Mr. Li or J.K.罗琳.
    | (?<=[a-z]{{4}})\.(?=\ [A-Z])                # An English sentence, but not Prof. Li.
    | (?<=[{HAN}]{{3}}[{HAN}”])[{EMOJI}]++(?=[{HAN}“，]{{4}})  # For a stop, but not 我爱🍎和🍌.
"""
# The first test passes over letters far sooner than all of `_MARK` would.
_END = re.compile(
    f"(?=[。？！?!…，；;,.．{EMOJI}])(?:{_MARK})(?:{_MARK}|[{re.escape(_CLOSERS)}])*", re.VERBOSE
)
_LIST_NUMBER = re.compile(r"\d{1,2}[.．]")
_TITLE = re.compile("《[^《》]{1,60}》")
# Who said the quotation before it, as in “你去哪儿？”妈妈问。 With a colon, it opens the next one.
_SPEECH_TAG = re.compile(
    r"""[^\W_]{1,16}?
    (?: (?<![小传傳听聽虽雖再])[说說] | (?<![学學访訪疑])[问問] | 回答 | [喊嚷] | (?<=[大惊驚尖])叫
      | (?<=[说說问問答喊叫嚷笑叹嘆吼])道 ) [着著]? (?:[。.]|[，,][“「])""",
    re.VERBOSE,
)
_LETTER = re.compile(r"[^\W_]")
_PIECE = re.compile(
    rf".{{1,{PIECE_CHARACTERS}}}$"
    rf"|.{{{PIECE_CHARACTERS // 2},{PIECE_CHARACTERS}}}(?<=[{_PAUSES}、： ])"
    rf"|.{{{PIECE_CHARACTERS}}}"
)


def paragraphs(text: str) -> list[str]:
    """The lines that are not blank, without their idle spaces."""
    lines = (_IDLE_SPACE.sub("", " ".join(line.split())) for line in text.splitlines())
    # Only its place in a pair tells whether a straight quote closes a sentence or opens one.
    return [_QUOTED.sub(r"“\1”", line) for line in lines if line]


def sentences(paragraph: str) -> list[list[str]]:
    """Each sentence as its clauses. Punctuation alone is neither, unless there is nothing else."""
    found: list[list[str]] = [[]]
    start = 0
    letter = _LETTER.search(paragraph)
    # The marks within a title, as in 《你好，春天！》, end nothing.
    for end in _END.finditer(_TITLE.sub(lambda title: "《" * len(title[0]), paragraph)):
        if not letter or letter.start() > end.start():
            continue
        if _LIST_NUMBER.fullmatch(paragraph, start, end.end()):
            continue
        if letter := _LETTER.search(paragraph, end.end()):
            found[-1].append(paragraph[start : end.end()])
            start = end.end()
            if end[0].rstrip(_CLOSERS)[-1] not in _PAUSES and not _is_tagged(end):
                found.append([])
    found[-1].append(paragraph[start:])
    return found


def _is_tagged(end: re.Match[str]) -> bool:
    return end[0][-1] in "”」" and bool(_SPEECH_TAG.match(end.string, end.end()))


def sentence_spans(text: str) -> list[Span]:
    spans = []
    for line in re.finditer(".+", text):
        start = line.start()
        for sentence in map("".join, sentences(line[0])):
            if any(map(str.isalnum, sentence)):
                end = start + len(sentence.rstrip())
                spans.append((end - len(sentence.strip()), end))
            start += len(sentence)
    return spans


def pieces(text: str) -> list[str]:
    """Parts of bounded size for the libraries, cut after a pause where there is one."""
    return [piece for part in _PIECE.findall(text) if (piece := part.strip())]
