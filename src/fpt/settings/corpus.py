"""Where a corpus lies, and how it is divided."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Literal

from fpt.data.languages import profiles
from fpt.messages import _
from fpt.settings import Block, bounded, not_empty


def check_pattern(name: str, pattern: str | None, *groups: str) -> None:
    try:
        found = re.compile(pattern or "").groupindex
    except re.error as error:
        raise ValueError(f"{name} is no regular expression ({error})") from error
    if pattern and (missing := [group for group in groups if group not in found]):
        raise ValueError(f"{name} must have a group (?P<{missing[0]}>...)")


@dataclass(frozen=True, kw_only=True)
class OfficialSplit(Block):
    """Where each text's role is written: in a table of ids, in a column, or in its file's name."""

    file: Path | None = None  # under corpora_dir, unless absolute
    column: str | None = None
    # Names of the corpus's files, or of folders above them; `*` is allowed.
    train: str | None = None
    dev: str | None = None
    test: str | None = None

    def __post_init__(self) -> None:
        ways = sum(map(bool, (self.file, self.column, self.patterns())))
        if ways != 1 or (self.patterns() and not (self.train and self.test)):
            raise ValueError("give either a `file`, or a `column`, or `train` and `test` files")

    def patterns(self) -> dict[str, str]:
        named = {"train": self.train, "dev": self.dev, "test": self.test}
        return {role: pattern for role, pattern in named.items() if pattern}

    def identity(self) -> str | dict[str, str]:
        if self.file:
            return self.file.as_posix()
        return {"column": self.column} if self.column else self.patterns()


@dataclass(frozen=True, kw_only=True)
class CorpusSettings(Block):
    path: str  # Under `corpora_dir`. For a table, `*` may match several files.
    language: str  # Of its texts: an ISO 639-1 code.
    levels: tuple[str, ...] = not_empty()  # Their names, easiest first.
    layout: Literal["folders", "table"] = "folders"  # A subfolder for each level, or a table.
    # One of fpt's own tables of ratings, which names passages in the files under `path`.
    ratings: Literal["open-texts.csv"] | None = None
    bundled: bool = False  # The path is in fpt's sample.
    # By level, the folders or cell values that stand for it.
    stored_as: dict[str, tuple[str, ...]] = field(default_factory=dict)
    exclude: tuple[str, ...] = ()  # Names of files to leave out; `*` is allowed.
    only: str | None = None  # A pattern that a text's id, or its `only_column`, must hold.
    # Texts whose names have the same match stay on one side of a split.
    group_pattern: str | None = None
    # For `.txt` files, in place of detection.
    encoding: Literal["utf-8", "latin-1", "cp1252", "gb18030", "big5"] | None = None
    strip_repeated_endings: bool = False  # Drop last lines that stand in five or more texts.
    join_lines: bool = False  # Remove line breaks. A pair of corpora must agree in this.
    detokenise: bool = False  # Remove spaces around punctuation. A pair must agree in this too.
    # Each file is a book, cut into passages of so many words.
    passage_length: int | None = bounded(None, ge=1)
    # Keep a fixed random choice, on each side of an official split.
    max_per_level: int | None = bounded(None, ge=1)
    columns: tuple[str, ...] = ()  # The names, for tab-separated files with no header or quoting.
    text_column: str = "text"  # In any letter case.
    level_column: str = "level"  # Empty if `versions` gives every text.
    second_level_column: str | None = None  # Another rater's. The higher level counts.
    # If the level is a number: those at which each level after the first begins.
    level_cuts: tuple[float, ...] = ()
    # Rows of one group and level are one text's sentences, and this column tells its paragraphs.
    paragraph_column: str | None = None
    # By level, a column with another version of each row's text.
    versions: dict[str, str] = field(default_factory=dict)
    only_column: str | None = None  # What `only` is looked for in.
    id_column: str | None = None  # By default an id is `<file>/<row>`, or `<folder>/<file>`.
    group_column: str | None = None  # Texts with the same cell stay on one side of a split.
    partition: OfficialSplit | None = None  # An official split.

    def __post_init__(self) -> None:
        if self.language not in profiles():
            raise ValueError("language must be an ISO 639-1 code, such as en, zh or fr")
        if len(self.levels) < 2 or len(set(self.levels)) < len(self.levels):
            raise ValueError("levels must list two or more different names, easiest first")
        if unknown := set(self.stored_as) - set(self.levels):
            raise ValueError(f"stored_as names {min(unknown)!r}; add it to levels or remove it")
        if unknown := set(self.versions) - set(self.levels):
            raise ValueError(f"versions names {min(unknown)!r}; add it to levels or remove it")
        check_pattern("group_pattern", self.group_pattern)
        check_pattern("only", self.only)
        if self.partition and self.partition.column and self.layout != "table":
            raise ValueError("partition.column needs `layout: table`")
        if self.level_cuts and len(self.level_cuts) != len(self.levels) - 1:
            raise ValueError("level_cuts must list one number fewer than there are levels")
        if sorted(set(self.level_cuts)) != list(self.level_cuts):
            raise ValueError("level_cuts must rise")
        if self.paragraph_column and not self.group_column:
            raise ValueError("paragraph_column needs a group_column")
        if self.passage_length and self.layout != "folders":
            raise ValueError("passage_length needs `layout: folders`")

    def stored_names(self) -> list[tuple[str, str]]:
        """Pairs of a folder or cell value, and the level that it stands for."""
        return [
            (name, level) for level in self.levels for name in self.stored_as.get(level, (level,))
        ]


@dataclass(frozen=True, kw_only=True)
class PartitionSettings(Block):
    train: float = bounded(0.4, gt=0)  # A share of each corpus.
    dev: float = bounded(0.2, gt=0)  # A share of each corpus.
    test: float = bounded(0.4, gt=0)  # A share of each corpus.
    seed: int = 0  # Of the partition.
    # With `dev`, few-shot runs never see a test text, and their dev shots come from a third of
    # train.
    score_on: Literal["test", "dev"] = "test"
    scored_per_level: int | None = bounded(None, ge=1)  # Score at most so many, chosen at random.

    def __post_init__(self) -> None:
        if abs(self.train + self.dev + self.test - 1) > 1e-6:
            raise ValueError("train, dev and test must add up to 1")


@dataclass(frozen=True, kw_only=True)
class OwnFile(Block):
    file: Path  # under corpora_dir, unless absolute


@dataclass(frozen=True, kw_only=True)
class Download(Block):
    archive: str = ""  # the URL of a .tar.gz with one folder at its top
    files: tuple[str, ...] = ()  # or those of single files
    # or, for a corpus with `ratings`, the URL under which each of its folders lies
    roots: dict[str, str] = field(default_factory=dict)
    within: str = ""  # the part of that folder that is wanted
    folder: str  # what it becomes, under corpora_dir
    content: str  # a hash of the names and bytes of the files that the corpus reads

    def __post_init__(self) -> None:
        if bool(self.archive) == bool(self.files or self.roots):
            raise ValueError("give either an `archive` or `files`")

    @property
    def source(self) -> str:
        """For messages."""
        listed = [*self.files, *self.roots.values()]
        return self.archive or _("{file} and the files listed with it", file=listed[0])


@dataclass(frozen=True, kw_only=True)
class CorpusEntry(CorpusSettings):
    """A corpus, with the settings that do not change how its texts are read."""

    # `{file: NAME}`: a table of `id` and numbers, in place of either paper's features.
    features: OwnFile | None = None
    # Finds a text's published `fold` and its `role` there in its id.
    fold_pattern: str | None = None
    # Also score on the test texts' first so many words, or Chinese characters.
    excerpt_length: int | None = bounded(None, ge=1)
    prompt_length: int | None = bounded(None, ge=1)  # Soft tokens, for methods that set no number.
    title: str | None = None  # For tables.
    note: str | None = None  # For captions.
    source: str | None = None  # For the message when it is missing.
    # An `archive` and the part `within` it, or `files`; its `folder`; a hash of its `content`.
    download: Download | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_pattern("fold_pattern", self.fold_pattern, "fold", "role")
        if self.features and self.excerpt_length:
            raise ValueError("a file of features has none for excerpts; set excerpt_length to null")


Shots = int | Literal["all"]  # A value of k, as params.yaml has it.


class _Unlimited(IntEnum):
    """A k that sorts after any other, and prints as "all"."""

    ALL = 10**9

    def __str__(self) -> str:
        return "all"

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)


ALL: int = _Unlimited.ALL


def as_k(shots: int | str) -> int:
    return ALL if shots in ("all", ALL) else int(shots)


def few(shots: Iterable[Shots]) -> list[int]:
    """Those that are not `all`."""
    return [k for k in map(as_k, shots) if k != ALL]
