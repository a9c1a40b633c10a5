"""Words, sentences and lines in another script than a text's own."""

import re
from collections.abc import Callable

from fpt.cleaning.characters import HAN, LATIN

# Greek, Cyrillic, the scripts of western and southern Asia, kana and hangul.
OTHER_LETTERS = "\u0370-\u1cff\u1f00-\u1fff\u3041-\u30ff\uac00-\ud7af"
_OPENERS, _CLOSERS = '(（[【“「『《«"', ')）]】”」』》»"'
_PAIRS = dict(zip(_OPENERS, _CLOSERS, strict=True))
_BRACKETED = re.compile(r"[(（\[【][^()（）\[\]【】\n]{1,60}[)）\]】]")
_AFTER_SENTENCE = re.compile(r"""(?:\n|[.!?。！？]["'”’)]?) ?(?:[-–—•] ?)?\Z""")
_TAIL = re.compile(rf"(?:\ ?\d{{1,4}})?[.!?,;:…。！？，；：、{re.escape(_CLOSERS)}]*+")
_WIDE_MARKS = "。！？，；：、"


def without_brackets(text: str) -> str:
    """Glosses may outweigh the text that they explain."""
    return _BRACKETED.sub("", text)


def without_runs(run: re.Pattern[str], text: str) -> str:
    """A run takes its brackets or quotes along, and its stop if it is a whole sentence."""
    kept, position = [], 0
    for match in run.finditer(text):
        start, end = max(position, match.start()), match.end()
        opener = text[start - 1] if start > position and text[start - 1] in _PAIRS else ""
        first = start - len(opener)
        tail = found[0] if (found := _TAIL.match(text, end)) else ""
        if opener and _PAIRS[opener] in tail:
            start, end = first, end + tail.index(_PAIRS[opener]) + 1
        elif _AFTER_SENTENCE.search(text, max(0, start - 6), start):
            end += len(tail) if text[end + len(tail) :][:1] == "\n" or tail[:1] != "," else 0
        elif not match[0].isascii():
            end += len(tail) - len(tail.lstrip(_WIDE_MARKS))
        if text[start - 1 : start] == "(" and text[end : end + 2] in (", ", "; "):
            end += 2
        before, after = text[position:start], text[end : end + 1]
        kept.append(
            f"{before} " if after.isalnum() and before[-1:] != "(" else before.removesuffix(" ")
        )
        position = end
    return "".join([*kept, text[position:]])


def script_run(letters: str, own: str) -> str:
    """A pattern for words in `letters`, with the spaces, numbers and marks between them."""
    return rf"[{letters}](?:[^{own}{letters}()（）\n]{{0,12}}+[{letters}])"


# One Greek letter is a symbol. Chinese has no space around a borrowed word.
OTHER_SCRIPT = rf"(?<![{LATIN}]){script_run(OTHER_LETTERS, LATIN + HAN)}++"
NOT_LATIN = re.compile(
    rf"""(?=[{HAN}{OTHER_LETTERS}]) (?:
      [{HAN}] (?: (?:[^{LATIN}{HAN}()（）\n]{{0,12}}+|[A-Za-z\d]{{1,20}}+) [{HAN}] )*+
        [\u3041-\u30ff]*+
    | {OTHER_SCRIPT} )""",
    re.VERBOSE,
)

_SENTENCE = re.compile(r"""[^\n.!?。！？]++(?:[.!?。！？]++["'”’»)]?\ ?)?""")


def without_sentences(
    is_doubtful: Callable[[str], bool], is_foreign: Callable[[str], bool], text: str
) -> str:
    """Neighbours in doubt are judged together, since a short sentence tells little alone."""
    kept: list[str] = []
    position = 0
    runs: list[list[int]] = []
    for sentence in _SENTENCE.finditer(text):
        if is_doubtful(sentence[0]):
            if runs and runs[-1][1] == sentence.start():
                runs[-1][1] = sentence.end()
            else:
                runs.append(list(sentence.span()))
    for start, end in runs:
        if is_foreign(text[start:end]):
            kept.append(text[position:start])
            position = end
    return "".join([*kept, text[position:]])
