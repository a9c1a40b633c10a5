"""Headers and notices from which a text's level can be read off."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

import pandas as pd
from scipy.special import bdtrc

from fpt.corpora.audit.findings import Finding, counted_lines, counted_texts
from fpt.corpora.groups import bare
from fpt.messages import _, joined, ngettext

_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？])")
_LONGEST_SENTENCE, _LONGEST_HEADER = 300, 80
_NUMBER = re.compile(r"\d+")
_LABEL = r"(?:level|grade|year|stage|band|difficulty|cefr|hsk|难度|等级|级别|年级)"
# A line must stand in so many texts, and in such a share of its levels' texts.
_LEAST_TEXTS, _LEAST_SHARE = 3, 0.05
_MOSTLY, _CHANCE = 0.9, 0.01


def giveaway_findings(table: pd.DataFrame) -> Iterator[Finding]:
    # Whatever is in a copied text is repeated with it.
    distinct = table.drop_duplicates(["letters", "level"])
    level_of = dict(zip(distinct.index, distinct["level"], strict=True))
    sizes = Counter(level_of.values())
    holders: dict[str, list[str]] = defaultdict(list)
    spelling: dict[str, str] = {}
    for name, text in zip(distinct.index, distinct["text"], strict=True):
        for key, line in lines_of(text).items():
            holders[key].append(name)
            spelling.setdefault(key, line)
    details, ids, reported = [], [], set()
    for key, names in sorted(holders.items(), key=lambda item: -len(item[1])):
        if len(names) < _LEAST_TEXTS:
            break
        if _NUMBER.sub("#", key) in reported:
            continue
        if levels := _levels_given_away(Counter(level_of[name] for name in names), sizes):
            reported.add(key)
            inside = [name for name in names if level_of[name] in levels]
            details.append(
                ngettext(
                    '"{line}" is in {texts} of {levels}, such as {name}, and in {count:,} other',
                    '"{line}" is in {texts} of {levels}, such as {name}, and in {count:,} others',
                    len(names) - len(inside),
                    line=spelling[key][:_LONGEST_HEADER],
                    texts=counted_texts(len(inside)),
                    levels=joined(levels, _(" and ")),
                    name=inside[0],
                )
            )
            ids += inside
    listed = set(ids)
    for name, text, level in zip(table.index, table["text"], table["level"], strict=True):
        if name not in listed and (header := _line_naming(level, text)):
            details.append(_('"{header}" names the level of {name}', header=header, name=name))
            ids.append(name)
    if details:
        yield Finding(
            "giveaway",
            _("{lines} from which the level can be read off", lines=counted_lines(len(details))),
            _("A model can learn such a line and not the difficulty. Remove it from the texts."),
            tuple(details),
            tuple(dict.fromkeys(ids)),
        )


def lines_of(text: str) -> dict[str, str]:
    """Each line, and the first and last sentence: a notice may have no line to itself."""
    first = _SENTENCE_END.split(text[:_LONGEST_SENTENCE])[0]
    last = next(filter(None, reversed(_SENTENCE_END.split(text[-_LONGEST_SENTENCE:]))), "")
    lines = [*text.split("\n"), first.partition("\n")[0], last.rpartition("\n")[2]]
    exact = {key: line for line in lines if line != text and (key := bare(line))}
    # A header's number may be its level, or a date that varies from one copy to the next.
    return {_NUMBER.sub("#", key): line for key, line in exact.items()} | exact


def _levels_given_away(counts: Counter[str], sizes: Mapping[str, int]) -> list[str]:
    """The few levels that hold most copies of a line, if chance does not explain that."""
    levels, inside = [], 0
    for level, count in counts.most_common():
        levels.append(level)
        if (inside := inside + count) >= _MOSTLY * counts.total():
            break
    texts = sum(sizes[level] for level in levels)
    others = sum(sizes.values()) - texts
    if not others or (counts.total() - inside) / others >= _MOSTLY * inside / texts:
        return []  # It is as common in the other levels.
    chance = bdtrc(inside - 1, counts.total(), texts / sum(sizes.values()))
    # Among thousands of lines some cluster by chance, so one in few texts must be far less likely.
    telling = chance < _CHANCE * min(1, 2 * inside / texts) ** 3 or inside == texts
    return levels if telling and inside >= _LEAST_SHARE * texts else []


def _line_naming(level: str, text: str) -> str | None:
    """A header or footer that is the level's name, or has it after a word such as "Level"."""
    lines = text.split("\n")
    name = re.escape(level)
    patterns = [rf"{_LABEL}\W{{0,3}}{name}(?![a-z\d])", rf"(?<![a-z\d]){name} ?(?:level|年级)"]
    if not level.isdecimal():
        patterns.append(rf"^\W*{name}\W*$")
    if re.search(_LABEL, level, re.IGNORECASE):
        patterns.append(rf"{name}(?!\d)")
    for line in (lines[0], lines[-1]):
        is_header = len(lines) > 1 and len(line) <= _LONGEST_HEADER and line[-1:] not in ".!?。！？"
        if is_header and re.search("|".join(patterns), line, re.IGNORECASE):
            return line
    return None
