"""A teacher's list of words, with their levels if it has any.

It may be a plain list, a spreadsheet, a document, or an export from Anki or Pleco. Most have more
than the words, such as pinyin and meanings, so the language says which column is meant.
"""

import csv
import html
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import StringIO
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from fpt.cleaning.characters import HAN, tidy
from fpt.data.frequencies import word_shares
from fpt.data.languages import profiles
from fpt.errors import FptError
from fpt.formats.checks import UnreadableError, check_size, decode, opened
from fpt.formats.documents import open_document, source_text
from fpt.formats.levels import level_name
from fpt.formats.tables import header_candidates, is_table
from fpt.messages import _

MAX_BYTES = 20_000_000
_MAX_DECK_BYTES = 200_000_000  # Of its notes, without pictures and sounds.
_LONGEST_ENTRY = 8  # In words. A Chinese one may have twice as many characters.
_FEWEST_SPACED = 5  # Fewer words on a line may well be one phrase.
_LISTED = 0.85  # A language's frequency list has at least this share of a list of its words.
_WORD_HEADER = re.compile(
    r"(?:new |key |target |known )?(?:head)?(?:words?|terms?|lemmas?|vocab(?:ulary)?|phrases?|front"
    r"|expressions?|items?|english|chinese|hanzi|simplified|traditional|characters?)"
    r"|单词|生词|词语|词汇|词|汉字|简体|繁体|中文|英文|英语|生字|單詞|詞語|生詞|漢字",
    re.IGNORECASE,
)
_LEVEL_HEADER = re.compile(
    r"(?:cefr|hsk|word)?[ _]?(?:level|cefr|hsk|grade|band|等级|级别|年级|等級|級別)", re.IGNORECASE
)
_OTHER_HEADER = re.compile(
    r"meanings?|definitions?|translations?|pinyin|back|pos|part of speech|examples?|units?|lessons?"
    r"|notes?|tags?|no\.?|#|id|拼音|意思|释义|词性|序号|例句",
    re.IGNORECASE,
)
# Such as "A2", "HSK 3", "Level 2" and "三年级".
_LEVEL = re.compile(
    r"(?<![a-z])(?:(?:pre-?)?[abc][012]\+?(?!\w)|(?:hsk|level|grade|book|stage)[ _-]?\d+(?:-\d+)?)"
    r"|[一二三四五六七八九十\d]{1,2}年?级",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?://|#).*|(?:unit|lesson|week|chapter|module) ?\d+\b.*|第.{1,3}(?:课|单元).*", re.IGNORECASE
)
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]{0,500}>|\[[^\[\]]{0,200}\]|[(（【][^()（）【】]{0,200}[)）】]"
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]+)")
_NUMBERING = re.compile(r"^(?:\d+[.)、．]\s*|\d+\s+|[-*•·]\s*)")
_GLOSS = re.compile(r" [-–—=] |[:：=]| {3,}")
_AFTER_WORD = re.compile(r" (?:n|v|vt|vi|adj|adv|prep|conj|pron|phr)\.| /\S")
_HAN = re.compile(f"[{HAN}]")
_BETWEEN = re.compile("[,;，；、/|]")
_NO_SPACED_WORD = re.compile(r"[,;，；、/|:：=(（\[【]|^[-–—*•·]$|^\d+[.)]")
_CHINESE = re.compile(rf"[A-Za-z]{{0,3}}[{HAN}][{HAN}A-Za-z·]*(?<![a-z])")

_Rows = list[list[str]]


class _Part(NamedTuple):
    """A sheet, or the lines under a heading."""

    title: str
    rows: _Rows


def read_word_list(path: Path, language: str) -> dict[str, str]:
    """Each word with its level, which is empty if none is given. The first mention counts."""
    if not path.is_file():
        raise FptError("{source} does not exist. Check the name.", source=path)
    words: dict[str, str] = {}
    for part in _spaced_out(_parts(path), language):
        for word, level in _entries(part, language):
            words[word] = words.get(word) or level
    return words


def _spaced_out(parts: list[_Part], language: str) -> list[_Part]:
    """A file's only line lists words, if it has five or more and only spaces part them."""
    cells = [(part, cell) for part in parts for row in part.rows for cell in row if cell.strip()]
    if language == "zh" or len(cells) != 1:
        return parts
    part, words = cells[0][0], tidy(cells[0][1]).split()
    if len(words) < _FEWEST_SPACED or any(map(_NO_SPACED_WORD.search, words)):
        return parts
    return [part._replace(rows=[[", ".join(words)]])]


def words_in(cell: str, language: str) -> list[str]:
    """Those that one cell or line names, without numbering, pinyin or a meaning."""
    cell = " / ".join(_CLOZE.findall(cell)) or cell[:100_000]
    cell = _NUMBERING.sub("", tidy(html.unescape(_MARKUP.sub(" ", cell))).strip())
    cell = _GLOSS.split(cell.partition("\n")[0].replace("*", ""))[0]
    if language == "zh":
        # What follows the pinyin is a meaning or an example.
        head = re.split(r"\s(?:[a-zà-ǜ]|[A-Z][a-zà-ǜ])", cell)[0]
        return [word for word in _CHINESE.findall(head) if len(word) <= 2 * _LONGEST_ENTRY]
    if language != "ja":  # Characters are a Chinese meaning.
        cell = _HAN.split(cell)[0]
    pieces = (own.split() for own in _BETWEEN.split(_AFTER_WORD.split(cell)[0]))
    found = (" ".join(own).strip(".!?\"'“”") for own in pieces if len(own) <= _LONGEST_ENTRY)
    return [word for word in found if any(map(str.isalpha, word))]


def _entries(part: _Part, language: str) -> Iterator[tuple[str, str]]:
    place = next((n for n, row in enumerate(part.rows[:10]) if _is_header(row, n)), None)
    header, rows = ([], part.rows) if place is None else (part.rows[place], part.rows[place + 1 :])
    if not rows:
        return
    columns = list(zip_longest(*rows, fillvalue=""))
    names = [name.strip() for name in header] + [""] * len(columns)
    if len(named := [n for n in range(len(columns)) if _LEVEL.fullmatch(names[n])]) > 1:
        for n in named:  # A column for each level.
            yield from (
                (word, names[n]) for cell in columns[n] for word in words_in(cell, language)
            )
        return
    levels = _level_column(names, columns)
    others = [n for n in range(len(columns)) if n != levels]
    if not header and len(rows) == 1:  # The words stand side by side.
        chosen = others
    else:
        fitness = {n: _fitness(names[n], columns[n], language) for n in others}
        chosen = sorted(filter(fitness.get, others), key=lambda n: -fitness[n])[:1]
    shared = found[0] if (found := _LEVEL.search(part.title)) else ""
    for n in chosen:
        for row, cell in enumerate(columns[n]):
            level = "" if levels is None else level_name(columns[levels][row])
            if levels is not None and not _LEVEL_HEADER.fullmatch(names[levels]):
                found = _LEVEL.search(level)
                if level and not (found or row or header or level[0].isdigit()):
                    continue  # A header in another language, such as "Mot, Niveau".
                level = found[0] if found else level
            if not _HEADING.fullmatch(cell):
                yield from ((word, level or shared) for word in words_in(cell, language))


def _is_header(row: Sequence[str], place: int) -> bool:
    """A list may well have "word" and "level" among its words."""
    cells = [cell.strip() for cell in row if cell.strip()]
    kinds = (_WORD_HEADER, _LEVEL_HEADER, _OTHER_HEADER, _LEVEL)
    names = [cell for cell in cells if any(kind.fullmatch(cell) for kind in kinds)]
    if len(cells) == 1:
        return place == 0 and bool(_WORD_HEADER.fullmatch(cells[0]))
    if any(map(_LEVEL.fullmatch, cells)):
        return all(map(_LEVEL.fullmatch, cells))
    return len(names) > 1 or (place == 0 and bool(names))


def _level_column(names: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    """By its name, or else by its cells, which may be Anki's tags or decks."""
    if len(columns) == 1:
        return None
    for n in range(len(columns)):
        if _LEVEL_HEADER.fullmatch(names[n]):
            return n
    for n, column in enumerate(columns):
        cells = [cell for cell in column if cell.strip()]
        is_number = n == 1 and len(columns) == 2 and not names[n]
        hits = sum(bool(_LEVEL.search(c) or (is_number and level_name(c).isdigit())) for c in cells)
        if hits > len(cells) / 2:
            return n
    return None


def _fitness(name: str, column: Sequence[str], language: str) -> float:
    """Words differ from each other, and are shorter than meanings. A tie goes to the first."""
    sample = column[:200]
    found = {tuple(words_in(cell, language)) for cell in sample} - {()}
    if not found or _OTHER_HEADER.fullmatch(name):
        return 0
    size = sum(len(" ".join(own).split()) for own in found) / len(found)
    is_short = size <= 3
    is_named, is_varied = _names_words(name, language), len(found) > len(sample) / 2
    # Of a word and its translation, either may come first.
    listed = min(_listed_share([word for own in found for word in own], language), _LISTED)
    return 1 + 4 * is_named + 2 * is_varied + is_short + listed / 2


def _names_words(header: str, language: str) -> bool:
    """In a list of French words, "English" heads the meanings."""
    languages = {own.english_name.casefold(): code for code, own in profiles().items()}
    if code := languages.get(header.casefold()):
        return code == language
    return bool(_WORD_HEADER.fullmatch(header))


def _listed_share(entries: Sequence[str], language: str) -> float:
    # Only Chinese words are read from a Chinese list.
    if language == "zh" or not (code := profiles()[language].frequencies):
        return 1
    words, shares = re.findall(r"[^\s'’-]+", " ".join(entries)), word_shares(code, "best")
    # Every list has English words, even that of a language with another script.
    own = [word for word in words if not word.isascii() or profiles()[language].script == "Latn"]
    return sum(word.casefold() in shares for word in own) / len(words)


def _parts(path: Path) -> list[_Part]:
    suffix = path.suffix.lower()
    if suffix in (".apkg", ".colpkg"):
        return _anki_package(path)
    check_size(path, path.stat().st_size, MAX_BYTES)
    if suffix == ".xml":
        return _pleco_xml(path)
    if suffix in (".txt", ".csv", ".tsv", ""):
        text = source_text(path.read_bytes(), path, None)
        try:
            return _of_text(text, is_table(path))
        except csv.Error:
            raise UnreadableError(
                path, _("{subject} has a quotation mark that is not closed. Correct it.")
            ) from None
    if not is_table(path):
        return _of_text(open_document(path, keep_all=True).text, False)
    sheets = {own.sheet: own.rows for own in reversed(header_candidates(path))}
    return [
        _Part(sheet.name, rows.to_numpy().tolist())
        for sheet, rows in reversed(sheets.items())
        if not sheet.is_hidden
    ]


def _of_text(text: str, is_separated: bool) -> list[_Part]:
    lines = text.splitlines()
    settings = {own[1]: own[2] for line in lines[:12] if (own := _ANKI_SETTING.fullmatch(line))}
    if settings:
        return [_anki_text(lines[len(settings) :], settings)]
    body = [line for line in lines if line.strip() and not _HEADING.fullmatch(line)]
    sample = body[:500]
    counts = {mark: sum(mark in line for line in sample) for mark in "\t;,|"}
    mark = max(counts, key=counts.__getitem__)
    has_columns = counts[mark] > len(sample) / 2 or (is_separated and counts[mark] > 1)
    # In a plain text, commas part words, unless one column is plainly of levels.
    if mark != "\t" and not is_separated:
        ends = [line.rpartition(mark)[2].strip() for line in sample]
        has_columns &= sum(bool(_LEVEL.fullmatch(e)) or e.isdigit() for e in ends) > len(ends) / 2
    rows: Iterator[list[str]] = map(_cells, lines)
    if has_columns:
        rows = csv.reader(
            (f"{line}\n" for line in lines),
            delimiter=mark,
            quoting=csv.QUOTE_MINIMAL if is_separated else csv.QUOTE_NONE,
            strict=True,
        )
    parts = [_Part("", [])]
    for row in rows:
        cells = [cell.strip() for cell in row if cell.strip()]
        first = cells[0].rstrip(":：") if cells else ""
        if len(cells) == 1 and (_HEADING.fullmatch(first) or _LEVEL.fullmatch(first)):
            # A unit within a level keeps that level.
            parts.append(_Part(first if _LEVEL.search(first) else parts[-1].title, []))
        elif cells and not first.startswith("sep="):
            parts[-1].rows.append(row)
    # A header holds for the rows under every heading.
    top = next((part.rows[0] for part in parts if part.rows), [])
    header = [top] if len(top) > 1 and _is_header(top, 0) else []
    return [_Part(title, header + [row for row in own if [row] != header]) for title, own in parts]


def _cells(line: str) -> list[str]:
    """A line such as "borrow A2", or "A2: borrow, lend", has a level."""
    rest, __, last = line.strip().rpartition(" ")
    if rest and _LEVEL.fullmatch(last.strip("()[]")) and not _HEADING.fullmatch(line):
        return [rest, last.strip("()[]")]
    first, *others = re.split("[:：]", line, maxsplit=1)
    if others and _LEVEL.fullmatch(first.strip()):
        return [others[0], first.strip()]
    return others if others and others[0].strip() and _HEADING.fullmatch(first) else [line]


def _anki_text(lines: Sequence[str], settings: dict[str, str]) -> _Part:
    name = settings.get("separator", "\t")
    mark = _ANKI_SEPARATORS.get(name.lower(), name if len(name) == 1 else "\t")
    special = {
        int(n) - 1: key for key, n in settings.items() if key[-6:] == "column" and n.isdigit()
    }
    rows = []
    for row in filter(None, csv.reader(StringIO("\n".join(lines)), delimiter=mark)):
        labels = [row[n] for n, key in special.items() if key[:4] in ("deck", "tags") and row[n:]]
        rows.append(_note([cell for n, cell in enumerate(row) if n not in special], labels))
    return _Part("", [_NOTE_HEADER, *rows])


_NOTE_HEADER = ["level", "id"]


def _note(fields: Sequence[str], labels: Sequence[str]) -> list[str]:
    """A deck or a tag may name its level."""
    level = _LEVEL.search(" ".join(labels))
    return [level[0].replace("_", " ") if level else "", "", *fields]


def _anki_package(path: Path) -> list[_Part]:
    with opened(path, _("{subject} is damaged. Export it again.")) as archive:
        names = set(archive.namelist())
        if "collection.anki21b" in names:
            raise UnreadableError(
                path,
                _(
                    "{subject} is in Anki's newest format. Export it again as “Notes in Plain "
                    "Text”, or with “Support older Anki versions”."
                ),
            )
        name = "collection.anki21" if "collection.anki21" in names else "collection.anki2"
        check_size(path, archive.getinfo(name).file_size, _MAX_DECK_BYTES)
        content = bytearray(archive.read(name))
        content[18:20] = b"\1\1"  # A database in memory cannot have a write-ahead log.
        kinds: dict[int, _Rows] = {}
        with closing(sqlite3.connect(":memory:")) as notes:
            notes.deserialize(content)
            for kind, fields, tags in notes.execute("select mid, flds, tags from notes"):
                kinds.setdefault(kind, [_NOTE_HEADER]).append(_note(fields.split("\x1f"), [tags]))
    return [_Part("", rows) for rows in kinds.values()]


def _pleco_xml(path: Path) -> list[_Part]:
    parser = etree.XMLParser(resolve_entities=False, encoding="utf-8")
    try:
        root = etree.fromstring(decode(path.read_bytes(), path).encode(), parser)
    except etree.XMLSyntaxError:
        raise UnreadableError(path, _("{subject} is damaged. Export it again.")) from None
    rows = [
        _note(
            [card.findtext("entry/headword") or ""],
            [own.get("category", "") for own in card.iter("catassign")],
        )
        for card in root.iter("card")
    ]
    return [_Part("", [_NOTE_HEADER, *rows])]
