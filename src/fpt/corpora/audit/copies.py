"""Texts that stand in a corpus more than once: as copies, as rewrites, or across its split."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd
from scipy.cluster.hierarchy import DisjointSet

from fpt.corpora.audit.findings import Finding, counted_texts
from fpt.corpora.groups import near_duplicates
from fpt.messages import _, listed, ngettext

# A rewrite for beginners may keep only a quarter of an article's wording.
_LEAST_OVERLAP = 0.25
_WORD = re.compile(r"[^\W_]+")
_SHOWN = 4

_KINDS = {
    "duplicates": (
        _("{texts} with an exact copy at another level"),
        _("A text cannot have two levels. Keep one copy."),
    ),
    "near_duplicates": (
        _("{texts} with a near-copy at another level"),
        _("A model that learns one is tested on the other. Keep one of each, or group them."),
    ),
    "repeats": (
        _("{texts} repeated within a level"),
        _("A model that learns one copy is tested on the other, and scores too well. Keep one."),
    ),
    "versions": (
        _("{texts} rewritten for several levels"),
        _(
            "That is as it should be in a graded series, but a fair score needs all versions of "
            "a text on one side of the split."
        ),
    ),
}


class _Text(NamedTuple):
    rank: int  # Of its level. It comes first, so that texts sort from easy to hard.
    id: str
    level: str
    name: str  # Shared by the versions of a text: its group, or else its file's name.
    letters: str


_Pair = tuple[_Text, _Text, float]
_Family = tuple[list[_Text], float]


def copy_findings(table: pd.DataFrame) -> Iterator[Finding]:
    grouped, levels = "group" in table, table["level"]
    names = table["group"] if grouped else _names(table).loc[table.index]
    texts = list(map(_Text, levels.cat.codes, table.index, levels, names, table["letters"]))
    pairs = _alike(texts)
    namesakes = [a.name == b.name for a, b, __ in pairs if a.level != b.level]
    names_mark_versions = sum(namesakes) >= max(3, 0.6 * len(namesakes))
    families = _families(pairs)
    misplaced = _misplaced(texts, families) if names_mark_versions else {}
    if misplaced:
        yield Finding(
            "misplaced",
            _("{texts} filed under the wrong name", texts=counted_texts(len(misplaced))),
            _(
                "Each is unlike the other texts of its name, and like those of another. Replace "
                "it or remove it."
            ),
            tuple(
                _("{own} holds the text of {other}", own=own, other=other)
                for own, other in misplaced.items()
            ),
            tuple(misplaced),
        )
    cases = defaultdict(list)
    for family, overlap in families:
        members = [text for text in family if text.id not in misplaced]
        for kind, case in _cases(members, grouped, names_mark_versions):
            detail = _listed(case)
            if kind == "near_duplicates":
                detail = _("{names} (up to {overlap:.0%} in common)", names=detail, overlap=overlap)
            cases[kind].append((detail, case))
    for kind, (title, advice) in _KINDS.items():
        if found := cases[kind]:
            details = tuple(detail for detail, __ in found)
            ids = tuple(text.id for __, case in found for text in case)
            yield Finding(kind, title.format(texts=counted_texts(len(found))), advice, details, ids)


def _alike(texts: Sequence[_Text]) -> list[_Pair]:
    """An exact copy is paired with the first of its kind alone, which stands for them all."""
    first: dict[str, _Text] = {}
    pairs = []
    for text in texts:
        if text.letters and first.setdefault(text.letters, text) is not text:
            pairs.append((first[text.letters], text, 1.0))
    distinct = list(first.values())
    near = near_duplicates(list(first), _LEAST_OVERLAP)
    return pairs + [(distinct[i], distinct[j], overlap) for i, j, overlap in near]


def _names(table: pd.DataFrame) -> "pd.Series[str]":
    """Each file's name without what marks its level: "Amazon" for "Ele/Amazon-ele"."""
    names = {}
    for level, rows in table.groupby("level", observed=True):
        words = {own: _WORD.findall(own.rpartition("/")[2].casefold()) for own in rows.index}
        counts = Counter(word for own in words.values() for word in set(own))
        marks = {word for word, count in counts.items() if count > max(1, 0.8 * len(rows))}
        marks.update(_WORD.findall(str(level).casefold()))
        for own, parts in words.items():
            names[own] = " ".join([part for part in parts if part not in marks] or parts)
    return pd.Series(names)


def _families(pairs: Sequence[_Pair]) -> list[_Family]:
    """Texts linked by likeness, with their greatest overlap across levels, the greatest first."""
    linked = DisjointSet(text for pair in pairs for text in pair[:2])
    for first, second, __ in pairs:
        linked.merge(first, second)
    closest = sorted(pairs, key=lambda pair: (pair[0].level != pair[1].level, pair[2]))
    overlaps = {linked[first]: overlap for first, __, overlap in closest}
    families = [(sorted(linked.subset(root)), overlap) for root, overlap in overlaps.items()]
    return sorted(families, key=lambda family: (-family[1], family[0]))


def _misplaced(texts: Sequence[_Text], families: Sequence[_Family]) -> dict[str, str]:
    """The id of each text that is alone of its name in a family, with that of the text it holds."""
    bearers = Counter(text.name for text in texts)
    misplaced = {}
    for family, __ in families:
        names = Counter(text.name for text in family)
        usual, count = names.most_common(1)[0]
        rightful = {text.level: text.id for text in family if text.name == usual}
        for text in family:
            if count > 1 and names[text.name] == 1 and bearers[text.name] > 1:
                misplaced[text.id] = rightful.get(text.level) or min(rightful.values())
    return dict(sorted(misplaced.items()))


def _cases(
    family: list[_Text], grouped: bool, names_mark_versions: bool
) -> Iterator[tuple[str, list[_Text]]]:
    copies = defaultdict(list)
    for text in family:
        copies[text.letters].append(text)
    for same in copies.values():
        if same[0].level != same[-1].level:
            yield "duplicates", same
    one_name = len({text.name for text in family}) == 1
    if grouped and one_name:
        return
    levels = Counter(text.level for text in family)
    if len(levels) > 1 and len(copies) > 1:
        yield "versions" if names_mark_versions and one_name else "near_duplicates", family
    if repeated := [text for text in family if levels[text.level] > 1]:
        yield "repeats", repeated


def _listed(texts: Sequence[_Text]) -> str:
    """A folder's ids begin with their level; a table's need it added."""
    shown = [
        text.id
        if not text.level or text.id.startswith(f"{text.level}/")
        else _("{name} (level {level})", name=text.id, level=text.level)
        for text in texts
    ]
    return listed(shown, _SHOWN)


# Test texts of an official split that a model may have met in training.

LEAK = "across_split"


def leak_findings(corpus: pd.DataFrame) -> Iterator[Finding]:
    """`corpus` has a `role` for each text. Equal texts always share a group."""
    ids, roles = corpus["id"].tolist(), corpus["role"].tolist()
    cases: dict[str, str] = {}
    for *pair, overlap in sorted(near_duplicates(list(corpus["text"])), key=lambda p: -p[2]):
        other, test = sorted(map(int, pair), key=lambda row: roles[row] == "test")
        if roles[test] == "test" != roles[other]:
            cases.setdefault(
                ids[test],
                _(
                    "{name} has {overlap:.0%} in common with {other} ({role})",
                    name=ids[test],
                    overlap=overlap,
                    other=ids[other],
                    role=roles[other],
                ),
            )
    tested = corpus[corpus["role"] == "test"]
    seen = corpus.drop(tested.index).drop_duplicates("group")
    for row in tested.merge(seen, on="group", suffixes=("", "_seen")).to_dict("records"):
        cases.setdefault(
            row["id"],
            _(
                "{name} is in one group with {other} ({role})",
                name=row["id"],
                other=row["id_seen"],
                role=row["role_seen"],
            ),
        )
    if cases:
        yield Finding(
            LEAK,
            ngettext(
                "{leaks:,} of {count:,} test text with a copy or version among the train or dev "
                "texts",
                "{leaks:,} of {count:,} test texts with a copy or version among the train or dev "
                "texts",
                len(tested),
                leaks=len(cases),
            ),
            _(
                "The official split is used as it is, so its scores are likely too high. Remove "
                "these texts, or remove `partition` to have the corpus split by groups."
            ),
            tuple(cases.values()),
            tuple(cases),
        )
