"""jieba.posseg's Viterbi search on arrays: the same answers, ties included, in far less time.

jieba's own is a Python loop over pairs of states, and an unfamiliar character has 256 states.
"""

from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

State = tuple[str, str]  # A place in a word (B, M, E or S) and that word's tag.
_NEVER_SEEN = -3.14e100  # jieba's log probability for a character that a state never emitted.


class TagSearch:
    def __init__(
        self,
        candidates: Mapping[str, Iterable[State]],
        starts: Mapping[State, float],
        transitions: Mapping[State, Mapping[State, float]],
        emissions: Mapping[State, Mapping[str, float]],
    ) -> None:
        # Of equal scores jieba takes the greatest state, and argmax takes the first.
        self._states = states = sorted(transitions, reverse=True)
        self._starts = np.array([starts[state] for state in states])
        self._steps = np.array([[transitions[a].get(b, -np.inf) for b in states] for a in states])
        self._follows = np.isfinite(self._steps)
        self._continues = self._follows.any(axis=1)

        @cache
        def column(character: str) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
            allowed = set(candidates.get(character, states))
            emitted = [emissions[state].get(character, _NEVER_SEEN) for state in states]
            return np.array([state in allowed for state in states]), np.array(emitted)

        self._column = column

    def __call__(self, run: str, *_model: object) -> tuple[float, list[State]]:
        """The best score for a run of Han characters, and the state of each."""
        allowed, emitted = self._column(run[0])
        alive = allowed.nonzero()[0]
        scores = (self._starts + emitted)[alive]
        trail = []
        for character in run[1:]:
            allowed, emitted = self._column(character)
            continuing = self._continues[alive]
            if continuing.any():
                alive, scores = alive[continuing], scores[continuing]
            reachable = self._follows[alive].any(axis=0)
            wanted = next((m for m in (allowed & reachable, reachable) if m.any()), allowed)
            following = wanted.nonzero()[0]
            paths = scores[:, None] + self._steps[alive[:, None], following] + emitted[following]
            trail.append((following, alive[paths.argmax(axis=0)]))
            alive, scores = following, paths.max(axis=0)
        route = [alive[scores.argmax()]]
        for reached, came_from in reversed(trail):
            route.append(came_from[reached.searchsorted(route[-1])])
        return float(scores.max()), [self._states[state] for state in reversed(route)]
