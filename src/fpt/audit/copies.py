"""Texts that stand in a corpus more than once: as copies, as rewrites, or under another's name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import pandas as pd
from scipy.cluster.hierarchy import DisjointSet

from fpt.audit.findings import Finding, counted
from fpt.corpora.near_duplicates import bare, near_duplicates

# A rewrite for beginners may keep only a quarter of an article's wording.
_LEAST_OVERLAP = 0.25
_WORD = re.compile(r"[^\W_]+")
_SHOWN = 4

_Pair = tuple[str, str, float]
_KINDS = {
    "duplicates": (
        "{} with an exact copy at another level",
        "A text cannot have two levels. Keep one copy.",
    ),
    "near_duplicates": (
        "{} with a near-copy at another level",
        "A model that learns one is tested on the other. Keep one of each, or group them.",
    ),
    "repeats": (
        "{} repeated within a level",
        "A model that learns one copy is tested on the other, and scores too well. Keep one.",
    ),
    "versions": (
        "{} rewritten for several levels",
        "That is as it should be in a graded series, but a fair score needs all versions of a "
        "text on one side of the split.",
    ),
}


def copy_findings(table: pd.DataFrame) -> Iterator[Finding]:
    table = table.assign(letters=table["text"].map(bare))
    pairs = _alike(table)
    grouped = "group" in table
    table["name"] = table["group"] if grouped else _names(table)
    named = _names_mark_versions(table, pairs)
    families = _families(table, pairs)
    misplaced = _misplaced(table, families) if named else {}
    if misplaced:
        yield Finding(
            "misplaced",
            f"{counted(len(misplaced), 'text')} filed under the wrong name",
            "Each is unlike the other texts of its name, and like those of another. "
            "Replace it or remove it.",
            tuple(f"{own} holds the text of {other}" for own, other in misplaced.items()),
            tuple(misplaced),
        )
    cases = defaultdict(list)
    for family, overlap in families:
        members = table.loc[[member for member in family if member not in misplaced]]
        for kind, ids in _cases(members, grouped, named):
            note = f" (up to {overlap:.0%} in common)" if kind == "near_duplicates" else ""
            cases[kind].append((_listed(members.loc[ids]) + note, ids))
    for kind, (title, advice) in _KINDS.items():
        if found := cases[kind]:
            details = tuple(detail for detail, _ in found)
            concerned = tuple(member for _, ids in found for member in ids)
            yield Finding(
                kind, title.format(counted(len(found), "text")), advice, details, concerned
            )


def _alike(table: pd.DataFrame) -> list[_Pair]:
    """An exact copy is paired with the first of its kind alone, which stands for them all."""
    first: dict[str, str] = {}
    pairs = []
    for own, letters in zip(table.index, table["letters"], strict=True):
        if letters and first.setdefault(letters, own) != own:
            pairs.append((first[letters], own, 1.0))
    ids = list(first.values())
    near = near_duplicates(list(first), _LEAST_OVERLAP)
    return pairs + [(ids[i], ids[j], overlap) for i, j, overlap in near]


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


def _names_mark_versions(table: pd.DataFrame, pairs: Sequence[_Pair]) -> bool:
    level, name = table["level"].to_dict(), table["name"].to_dict()
    namesakes = [name[a] == name[b] for a, b, _ in pairs if level[a] != level[b]]
    return sum(namesakes) >= max(3, 0.6 * len(namesakes))


def _families(table: pd.DataFrame, pairs: Sequence[_Pair]) -> list[tuple[list[str], float]]:
    """Texts linked by likeness, with their greatest overlap across levels, the greatest first."""
    linked = DisjointSet(own for pair in pairs for own in pair[:2])
    for first, second, _ in pairs:
        linked.merge(first, second)
    level = table["level"].to_dict()
    closest = sorted(pairs, key=lambda pair: (level[pair[0]] != level[pair[1]], pair[2]))
    overlaps = {linked[first]: overlap for first, _, overlap in closest}
    families = [(sorted(linked.subset(root)), overlap) for root, overlap in overlaps.items()]
    return sorted(families, key=lambda family: (-family[1], family[0]))


def _misplaced(table: pd.DataFrame, families: Sequence[tuple[list[str], float]]) -> dict[str, str]:
    """Each text that is alone of its name in a family, with the text that it should be called."""
    level, name = table["level"].to_dict(), table["name"].to_dict()
    bearers = Counter(name.values())
    misplaced = {}
    for family, _ in families:
        names = Counter(name[member] for member in family)
        usual, count = names.most_common(1)[0]
        rightful = [member for member in family if name[member] == usual]
        for own in family:
            if count > 1 and names[name[own]] == 1 and bearers[name[own]] > 1:
                misplaced[own] = next((m for m in rightful if level[m] == level[own]), rightful[0])
    return dict(sorted(misplaced.items()))


def _cases(family: pd.DataFrame, grouped: bool, named: bool) -> Iterator[tuple[str, list[str]]]:
    for _, same in family.groupby("letters"):
        if same["level"].nunique() > 1:
            yield "duplicates", list(same.index)
    one_name = family["name"].nunique() == 1
    if grouped and one_name:
        return
    if family["level"].nunique() > 1 and family["letters"].nunique() > 1:
        yield "versions" if named and one_name else "near_duplicates", list(family.index)
    if (repeated := family["level"].duplicated(keep=False)).any():
        yield "repeats", list(family.index[repeated])


def _listed(members: pd.DataFrame) -> str:
    """A folder's ids begin with their level; a table's need it added."""
    shown = [
        str(own) if str(own).startswith(f"{level}/") else f"{own} (level {level})"
        for own, level in members["level"].sort_values(kind="stable").head(_SHOWN).items()
    ]
    more = f" and {len(members) - _SHOWN:,} more" if len(members) > _SHOWN else ""
    return ", ".join(shown) + more
