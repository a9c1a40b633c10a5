"""The discourse families: EnDF (6) and EnGF (22)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise, product

import numpy as np
from numpy.typing import NDArray

from fpt.features.annotation import Annotation, Features, Sentence, ratio, triple

# EnDF (6): how many named entities a reader has to keep in mind.


def entity_density(text: Annotation) -> Features:
    """Triples of all mentions (EntiM) and of distinct mention strings (UEnti)."""
    return {
        **triple("EntiM", len(text.mentions), text),
        **triple("UEnti", len(set(text.mentions)), text),
    }


# EnGF (22): how nouns and pronouns carry over from one sentence to others.

# Sentences further apart are not compared, which keeps the cost linear.
WINDOW = 500

# A role's number is both its rank and its weight.
SUBJECT, OBJECT, OTHER, ABSENT = 3, 2, 1, 0
_LETTERS = {SUBJECT: "S", OBJECT: "O", OTHER: "X", ABSENT: "N"}
_ENGLISH_ROLES = {
    **dict.fromkeys(("nsubj", "nsubjpass", "csubj", "csubjpass"), SUBJECT),
    **dict.fromkeys(("dobj", "obj", "iobj", "pobj"), OBJECT),
}

# For each sentence, the highest role of each entity in it.
Grid = Sequence[dict[str, int]]


def entity_grid(text: Annotation, role_of: Mapping[str, int] = _ENGLISH_ROLES) -> Features:
    """`role_of` holds the relations that make a subject or an object."""
    grid = [_roles(sentence, role_of) for sentence in text.sentences]
    return {**transitions(grid), **local_coherence(grid)}


def _roles(sentence: Sentence, role_of: Mapping[str, int]) -> dict[str, int]:
    roles: dict[str, int] = {}
    for token in sentence:
        if token.pos in ("NOUN", "PROPN", "PRON"):
            entity = token.text.upper()
            roles[entity] = max(roles.get(entity, ABSENT), role_of.get(token.relation, OTHER))
    return roles


def transitions(grid: Grid) -> Features:
    """The share of each change of role between neighbouring sentences, out of entities·(S−1)."""
    counts = Counter(
        (before.get(entity, ABSENT), after.get(entity, ABSENT))
        for before, after in pairwise(grid)
        for entity in before.keys() | after.keys()
    )
    total = len(set(chain.from_iterable(grid))) * (len(grid) - 1)
    # Nearly all of a long text's grid is empty, so those cells are never visited.
    counts[ABSENT, ABSENT] = total - counts.total()
    return {
        f"ra_{_LETTERS[before]}{_LETTERS[after]}To_C": ratio(counts[before, after], total)
        for before, after in product(_LETTERS, repeat=2)
    }


def local_coherence(grid: Grid) -> Features:
    """Sums over pairs of sentences, divided by S. Higher is more cohesive.

    For a pair, PA sums the products of the shared entities' role weights, PW counts the shared
    entities, and PU is 1 if there are any. LoCoD divides each pair's term by its distance.
    """
    by_distance = np.zeros((3, WINDOW))
    for start in range(0, len(grid) - 1, WINDOW):
        by_distance += _links_by_distance(grid[start : start + 2 * WINDOW])
    discounted = by_distance / np.arange(1, WINDOW + 1)
    return {
        f"{prefix}{projection}_S": ratio(total, len(grid))
        for prefix, terms in (("LoCoh", by_distance), ("LoCoD", discounted))
        for projection, total in zip(("PA", "PW", "PU"), terms.sum(axis=1).tolist(), strict=True)
    }


def _links_by_distance(span: Grid) -> NDArray[np.float64]:
    """PA, PW and PU at each distance, for the pairs that start in the first `WINDOW` sentences."""
    weights = _recurring_weights(span)  # (sentences, entities)
    present = np.sign(weights)
    products = weights[:WINDOW] @ weights.T  # (earlier, later)
    shared = present[:WINDOW] @ present.T
    earlier, later = np.nonzero(np.triu(shared, 1))
    return np.array(
        [
            np.bincount(later - earlier - 1, terms, WINDOW)[:WINDOW]
            for terms in (products[earlier, later], shared[earlier, later], None)
        ],
        np.float64,
    )


def _recurring_weights(span: Grid) -> NDArray[np.float32]:
    """The grid as a matrix, without the entities that only one sentence has."""
    counts = Counter(chain.from_iterable(span))
    recurring = (entity for entity, count in counts.items() if count > 1)
    columns = {entity: column for column, entity in enumerate(recurring)}
    # Sums of small whole numbers are exact in float32, in whatever order BLAS adds them.
    weights = np.zeros((len(span), len(columns)), np.float32)
    for row, roles in enumerate(span):
        for entity in roles.keys() & columns.keys():
            weights[row, columns[entity]] = roles[entity]
    return weights
