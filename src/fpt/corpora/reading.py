"""Raw files to a corpus: a table of id, text, level, group and language."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.corpora.formatting import (
    detokenised,
    on_one_line,
    passages,
    repeated,
    without_repeated_endings,
)
from fpt.corpora.groups import merge_duplicates
from fpt.corpora.own_tables import with_roles
from fpt.corpora.rated import paragraph_hash, paragraphs_of, passage_span
from fpt.corpora.sources import level_files, ratings_of, root_of, table_files
from fpt.errors import FptError
from fpt.files import digest
from fpt.formats.checks import decode
from fpt.formats.documents import read_document
from fpt.formats.levels import level_key
from fpt.formats.numbers import numbers_of
from fpt.formats.tables import read_columns
from fpt.languages import get_language
from fpt.languages.detection import LANGUAGE_NAMES, detect_language
from fpt.languages.prose import clean
from fpt.settings.corpus import CorpusSettings


class _Row(NamedTuple):
    id: str
    text: str
    level: str
    group: str
    origin: str
    file: Path
    role: str = ""


def read_corpus(corpus: CorpusSettings, corpora_dir: Path) -> pd.DataFrame:
    """`level` is an ordered category, easiest first. An official split adds the column `role`."""
    of_files = _passage_rows if corpus.passage_length else _folder_rows
    read = _table_rows if corpus.layout == "table" else of_files
    rows: dict[str, _Row] = {}
    for row in (_rated_rows if corpus.ratings else read)(corpus, corpora_dir):
        if not row.text:
            raise FptError("{origin} has no text. Fill it in or remove it.", origin=row.origin)
        if rows.setdefault(row.id, row) is not row:
            raise FptError(
                "{origin} has the id {id!r}, as {other_origin} does. Give each text its own id and "
                "one level.",
                origin=row.origin,
                id=row.id,
                other_origin=rows[row.id].origin,
            )
    table = pd.DataFrame(list(rows.values()), columns=_Row._fields)
    check_language(list(table["text"]), corpus)
    is_split = corpus.partition and len(table)
    table = with_roles(table, corpus, corpora_dir) if is_split else table.drop(columns="role")
    table = table.drop(columns=["origin", "file"])
    if corpus.strip_repeated_endings:
        table["text"] = without_repeated_endings(list(table["text"]))
        table = table[table["text"] != ""]
    if corpus.detokenise:
        table["text"] = table["text"].map(detokenised)
    if corpus.join_lines:
        table["text"] = table["text"].map(lambda text: on_one_line(text, corpus.language))
    if corpus.max_per_level:
        shuffled = table.sort_values("id", key=lambda ids: ids.map(digest))
        table = (
            shuffled.groupby(["level", "role"] if is_split else "level")
            .head(corpus.max_per_level)
            .sort_index()
        )
    if absent := [level for level in corpus.levels if level not in set(table["level"])]:
        raise FptError(
            "{path} has no text at the level {absent!r}. Add some, or remove the level.",
            path=corpus.path,
            absent=absent[0],
        )
    return table.reset_index(drop=True).assign(
        level=pd.Categorical(table["level"], corpus.levels, ordered=True),
        group=merge_duplicates(list(table["group"]), list(table["text"])),
        language=corpus.language,
    )


def _folder_rows(corpus: CorpusSettings, corpora_dir: Path) -> Iterator[_Row]:
    root = root_of(corpus, corpora_dir) / corpus.path
    for path, level in level_files(corpus, corpora_dir):
        name = path.relative_to(root).with_suffix("").as_posix()
        if re.search(corpus.only or "", name):
            group = _group(corpus, path.stem, str(path)) or name
            text = clean(read_document(path, corpus.encoding), corpus.language)
            yield _Row(name, text, level, group, str(path), path)


def _passage_rows(corpus: CorpusSettings, corpora_dir: Path) -> Iterator[_Row]:
    assert corpus.passage_length
    root, rows = root_of(corpus, corpora_dir) / corpus.path, []
    for path, level in level_files(corpus, corpora_dir):
        name = path.relative_to(root).with_suffix("").as_posix()
        if re.search(corpus.only or "", name):
            group = _group(corpus, path.stem, str(path)) or name
            book = decode(path.read_bytes(), path, corpus.encoding)
            cut = passages(book, corpus.passage_length, corpus.language)
            rows += [
                _Row(f"{name}/{number}", text, level, group, str(path), path)
                for number, text in enumerate(cut, start=1)
            ]
    shared = repeated([row.text for row in rows], [row.group for row in rows])
    return (row for number, row in enumerate(rows) if number not in shared)


def _rated_rows(corpus: CorpusSettings, corpora_dir: Path) -> Iterator[_Row]:
    """A passage that is no longer found in its file is left out."""
    for name, ratings in groupby(ratings_of(corpus), itemgetter("file")):
        path = corpora_dir / corpus.path / name
        paragraphs = paragraphs_of(path)
        hashes = list(map(paragraph_hash, paragraphs))
        for row in ratings:
            if span := passage_span(hashes, row["first"], row["last"]):
                text = clean("\n\n".join(paragraphs[span]), corpus.language)
                level = row[corpus.level_column]
                yield _Row(row["id"], text, level, row["group"], str(path), path)


def _table_rows(corpus: CorpusSettings, corpora_dir: Path) -> Iterator[_Row]:
    levels = {level_key(name): level for name, level in corpus.stored_names()}
    raters = [name for name in (corpus.level_column, corpus.second_level_column) if name]
    role_column = corpus.partition.column if corpus.partition else None
    others = [corpus.id_column, corpus.group_column, corpus.only_column, role_column]
    others.append(corpus.paragraph_column)
    texts = [*([corpus.text_column] if raters else []), *corpus.versions.values()]
    columns = list(dict.fromkeys([*texts, *raters, *filter(None, others)]))
    seen: set[tuple[str, str]] = set()
    for path in table_files(corpus, corpora_dir):
        table = _table(path, corpus, columns)
        if corpus.level_cuts:
            table[raters] = _numbers_as_levels(table[raters], corpus)
        rows = (_whole_texts(table, corpus) if corpus.paragraph_column else table).to_dict("index")
        for count, (number, cells) in enumerate(rows.items(), start=1):
            origin = f"Row {number} of {path}"
            name = cells.get(corpus.id_column) or f"{path.stem}/{count}"
            if not re.search(corpus.only or "", cells.get(corpus.only_column, name)):
                continue
            for stored in (cells[rater] for rater in raters):
                if level_key(stored) not in levels:
                    raise FptError(
                        "{origin} has the level {stored!r}, which is none of {names}. Correct it, "
                        "or list it under levels or stored_as.",
                        origin=origin,
                        stored=stored[:40],
                        names=", ".join(corpus.levels),
                    )
            group = cells.get(corpus.group_column) or _group(corpus, name, origin) or name
            place = group, origin, path, cells.get(role_column, "")
            if raters:
                level = max((levels[level_key(cells[r])] for r in raters), key=corpus.levels.index)
                yield _Row(name, clean(cells[corpus.text_column], corpus.language), level, *place)
            for level, column in corpus.versions.items():
                # Several rows may be rewrites of one original.
                if (text := clean(cells[column], corpus.language)) and (text, level) not in seen:
                    seen.add((text, level))
                    yield _Row(f"{name}/{level}", text, level, *place)


def _numbers_as_levels(cells: pd.DataFrame, corpus: CorpusSettings) -> pd.DataFrame:
    """A cell that is no number stays, to be refused as no level."""
    names = [corpus.stored_as.get(level, (level,))[0] for level in corpus.levels]
    numbers = numbers_of(cells.to_numpy().ravel())
    levels = {cell: names[bisect_right(corpus.level_cuts, own)] for cell, own in numbers.items()}
    return cells.map(lambda cell: levels.get(cell, cell))


def _whole_texts(table: pd.DataFrame, corpus: CorpusSettings) -> pd.DataFrame:
    """Each text's first row, with the sentences of all its rows."""
    whole, space = [], get_language(corpus.language).word_separator
    for __, rows in table.groupby([corpus.group_column, corpus.level_column], sort=False):
        paragraphs = rows.groupby(corpus.paragraph_column, sort=False)[corpus.text_column]
        text = "\n\n".join(paragraphs.agg(space.join))
        whole.append(rows.head(1).assign(**{corpus.text_column: text}))
    return pd.concat(whole) if whole else table


def _table(path: Path, corpus: CorpusSettings, columns: list[str]) -> pd.DataFrame:
    if corpus.columns:
        return _headless(path, corpus, columns)
    if path.suffix.lower() != ".json":
        return read_columns(path, columns)
    try:
        table = pd.read_json(path, orient="records", dtype=False)[columns]
    except (ValueError, KeyError) as error:
        raise FptError(
            "{path} is not a JSON list of objects with {names}. Correct it.",
            path=path,
            names=", ".join(columns),
        ) from error
    return table.fillna("").astype(str).set_axis(pd.RangeIndex(1, len(table) + 1))


def _headless(path: Path, corpus: CorpusSettings, needed: list[str]) -> pd.DataFrame:
    if missing := [name for name in needed if name not in corpus.columns]:
        raise FptError(
            "The columns of {path} lack {missing!r}. Add it to the list.",
            path=corpus.path,
            missing=missing[0],
        )
    lines = decode(path.read_bytes(), path, corpus.encoding).split("\n")
    rows = [[cell.strip() for cell in line.split("\t")] for line in lines if line.strip()]
    for number, row in enumerate(rows, start=1):
        if len(row) != len(corpus.columns):
            raise FptError(
                "Row {number} of {path} has {count} cells between tabs, but columns names "
                "{columns}. Correct one or the other.",
                number=number,
                path=path,
                count=len(row),
                columns=len(corpus.columns),
            )
    table = pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), list(corpus.columns))
    return table.iloc[1:] if rows[:1] == [list(corpus.columns)] else table


def _group(corpus: CorpusSettings, name: str, origin: str) -> str | None:
    if corpus.group_pattern is None:
        return None
    if match := re.search(corpus.group_pattern, name):
        return match[1 if match.groups() else 0]
    raise FptError(
        "{origin}: {name!r} does not match group_pattern. Correct one or the other.",
        origin=origin,
        name=name,
    )


_SAMPLED_TEXTS, _SAMPLED_CHARACTERS = 200, 2000


def check_language(texts: Sequence[str], corpus: CorpusSettings) -> None:
    sample = [text[:_SAMPLED_CHARACTERS] for text in texts[:: len(texts) // _SAMPLED_TEXTS + 1]]
    votes = Counter(filter(None, (detect_language(text, corpus.language) for text in sample)))
    found = max((corpus.language, *votes), key=votes.__getitem__)
    if found != corpus.language:
        raise FptError(
            "Most texts of {path} are in {name}, but params.yaml says `language: {language}`. "
            "Write `language: {found}`, or check the files.",
            path=corpus.path,
            name=LANGUAGE_NAMES[found],
            language=corpus.language,
            found=found,
        )
