"""A private copy of jieba, which other users of jieba in this process cannot change."""

import sys
import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module, util
from types import ModuleType

from fpt.languages.chinese.tag_search import TagSearch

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
