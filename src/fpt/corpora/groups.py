"""Texts that must stay on one side of every split: copies, editions and excerpts of one another."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

_NOT_LETTERS = re.compile(r"[\W_]+")
# Texts are compared by their runs of 18 bytes of UTF-8: six Chinese characters, or some four words.
_RUN_BYTES = 18
# A run in more texts than this is a stock phrase. Ignoring those keeps the work linear.
_STOCK_PHRASE = 50
# Sentences on one template share much. Below _SHORT bytes nearly all must agree, below _TINY all.
_TINY, _SHORT, _NEARLY_ALL = 50, 200, 0.95
_ROWS_AT_ONCE = 1000


def bare(text: str) -> str:
    """Without case, spaces and punctuation."""
    return _NOT_LETTERS.sub("", text).casefold()


def near_duplicates(texts: Sequence[str], least: float = 0.5) -> list[tuple[int, int, float]]:
    """Sorted pairs of positions `i < j`, with the share of the shorter text found in the other."""
    copies = defaultdict(list)
    for position, text in enumerate(texts):
        if letters := bare(text):
            copies[letters].append(position)
    positions = list(copies.values())
    pairs = [(i, j, 1.0) for same in positions for i, j in combinations(same, 2)]
    for first, second, overlap in _overlaps([text.encode() for text in copies], least):
        for i, j in product(positions[first], positions[second]):
            pairs.append((min(i, j), max(i, j), overlap))
    return sorted(pairs)


def _overlaps(texts: Sequence[bytes], least: float) -> Iterator[tuple[int, int, float]]:
    if len(texts) < 2:
        return
    runs = [_runs(text) for text in texts]
    sizes = np.array([len(own) for own in runs])
    needed = np.array([least if len(text) >= _SHORT else _NEARLY_ALL for text in texts])
    holds = _incidence(runs)
    held_by = holds.T.tocsr()
    for start in range(0, len(texts), _ROWS_AT_ONCE):
        shared = (holds[start : start + _ROWS_AT_ONCE] @ held_by).tocoo()
        first, second = shared.row + start, shared.col
        shorter = np.where(sizes[first] <= sizes[second], first, second)
        overlap = shared.data / sizes[shorter]
        kept = (first < second) & (overlap >= np.maximum(least, needed[shorter]))
        yield from zip(*(part[kept].tolist() for part in (first, second, overlap)), strict=True)


def _runs(text: bytes) -> NDArray[np.uint64]:
    """A hash of each distinct run that starts at a character."""
    if len(text) < _TINY:
        return np.empty(0, np.uint64)
    count = len(text) - _RUN_BYTES + 1
    hashes = np.zeros(count, np.uint64)
    for offset in (0, 8, _RUN_BYTES - 8):
        hashes ^= np.ndarray(count, "<u8", text, offset, strides=(1,))
        hashes *= np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(29)
    starts_character = np.frombuffer(text, np.uint8, count) & 0xC0 != 0x80
    return np.unique(hashes[starts_character])


def _incidence(runs: Sequence[NDArray[np.uint64]]) -> "sparse.csr_array":
    """Texts by runs, for the runs that several texts hold."""
    hashes = np.concatenate(runs)
    rows = np.repeat(np.arange(len(runs), dtype=np.int32), [len(own) for own in runs])
    distinct, holders = np.unique(hashes, return_counts=True)
    telling = distinct[(holders > 1) & (holders <= _STOCK_PHRASE)]
    columns = np.searchsorted(telling, hashes)
    kept = np.append(telling, np.uint64(0))[columns] == hashes
    cells = np.ones(kept.sum(), np.int32), (rows[kept], columns[kept])
    return sparse.csr_array(cells, shape=(len(runs), len(telling) + 1))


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
