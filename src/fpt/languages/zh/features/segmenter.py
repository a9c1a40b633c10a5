"""A private copy of jieba, which other users of jieba in this process cannot change."""

import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module, util
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

# jieba.posseg's Viterbi search on arrays: the same answers, ties included, in far less time.
# jieba's own is a Python loop over pairs of states, and an unfamiliar character has 256 states.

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


_PRIVATE_NAME = "_fpt_jieba"


class Segmenter:
    def __init__(self) -> None:
        jieba, posseg = _private_jieba()
        self._words = jieba.Tokenizer()
        # Its own start-up logs to stderr, and trusts a cache in the shared temporary folder.
        self._words.FREQ, self._words.total = self._words.gen_pfdict(self._words.get_dict_file())
        self._words.initialized = True
        self._tags = posseg.POSTokenizer(self._words)
        model = (posseg.char_state_tab_P, posseg.start_P, posseg.trans_P, posseg.emit_P)
        vars(posseg)["viterbi"] = TagSearch(*model)

    def words(self, text: str) -> list[str]:
        return [sys.intern(word) for word in self._words.cut(text) if word != " "]

    def tags(self, text: str) -> list[str]:
        """Parts of speech. posseg finds its own words, so they do not line up with `words`."""
        return [tag for word, tag in self._tags.cut(text) if word != " "]

    def entries(self) -> Iterator[tuple[str, int, str]]:
        """Each word of the dictionary, with its count and its tag."""
        for word, tag in self._tags.word_tag_tab.items():
            yield word, self._words.FREQ[word], tag


@cache
def load_segmenter() -> Segmenter:
    return Segmenter()


def _private_jieba() -> tuple[ModuleType, ModuleType]:
    """A second import. A new Tokenizer is not enough: `jieba.del_word` changes them all."""
    installed = util.find_spec("jieba")
    spec = installed and util.spec_from_file_location(_PRIVATE_NAME, installed.origin)
    if not spec or not spec.loader:
        raise ModuleNotFoundError("No module named 'jieba'", name="jieba")
    sys.modules[_PRIVATE_NAME] = jieba = util.module_from_spec(spec)
    # Its source has invalid escapes, and imports the deprecated pkg_resources.
    with warnings.catch_warnings(action="ignore"):
        spec.loader.exec_module(jieba)
        return jieba, import_module(f"{_PRIVATE_NAME}.posseg")
