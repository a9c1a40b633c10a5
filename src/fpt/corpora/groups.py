"""Texts that must stay on one side of every split."""

import re
from collections.abc import Sequence

_NOT_LETTERS = re.compile(r"[\W_]+")


def merge_duplicates(groups: Sequence[str], texts: Sequence[str]) -> list[str]:
    """Join the groups of texts that are equal but for case, spaces and punctuation.

    A joined group takes the first name, in sorted order, of those that it joins.
    """
    parent = {group: group for group in groups}

    def root(group: str) -> str:
        while parent[group] != group:
            parent[group] = parent[parent[group]]
            group = parent[group]
        return group

    first_seen: dict[str, str] = {}
    for group, text in zip(groups, texts, strict=True):
        twin = first_seen.setdefault(_NOT_LETTERS.sub("", text).casefold(), group)
        kept, joined = sorted((root(group), root(twin)))
        parent[joined] = kept
    return [root(group) for group in groups]
