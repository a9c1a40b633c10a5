"""The 221 Chinese features after ChiLingFeat, which is a port of lingfeat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from fpt.features.annotation import Annotation, Features, Sentence, ratio, scaled
from fpt.features.annotator import load_pipeline
from fpt.features.discourse import OBJECT, SUBJECT, entity_density, entity_grid
from fpt.features.feature_set import Extractor, FeatureSet, Numbers
from fpt.features.lexical import type_token, variation
from fpt.features.shallow import size
from fpt.features.syntax import CONTENT, parts_of_speech, phrases, trees
from fpt.languages.zh.features.annotation import ChineseParse, grouped
from fpt.languages.zh.features.annotator import CHINESE_PIPELINE, cache_key, full_parses
from fpt.languages.zh.features.lexicon import NO_LISTS, WordLists, is_han, load_word_lists

_HSK_BANDS = {"1to3": (1, 2, 3), "4to5": (4, 5), "6": (6,), "None": (None,)}
_LENGTHS = {2: "Len2W", 3: "Len3W", 4: "Len4W", 5: "Len5UpW"}
_LONGEST = max(_LENGTHS)


def vocabulary(text: ChineseParse, lists: WordLists) -> Features:
    """ChiLingFeat's first 35: size, strokes, HSK levels, and the lengths and ranks of words."""
    words, characters = Counter(text.words), Counter("".join(text.words))
    han = {character: n for character, n in characters.items() if is_han(character)}
    return {
        **size(text),
        **scaled("Chara", text.character_count, text, "as", "at", "ats"),
        "ra_CharaUWord_C": ratio(text.character_count, len(words)),
        **_strokes(grouped(characters, lists.strokes), text),
        **_levels("CharHSK", grouped(han, lists.character_levels.get), text),
        **_levels("WordHSK", grouped(words, lists.word_levels.get), text),
        **_lengths(text),
        **_ranks(words, lists.word_ranks, text),
    }


def _strokes(by_strokes: Counter[int], text: ChineseParse) -> Features:
    by_tens: Counter[int] = Counter()
    for strokes, n in by_strokes.items():
        by_tens[min((strokes + 9) // 10, 3)] += n
    return {
        **scaled("Stroke1to10", by_tens[1], text, "to", "as"),
        **scaled("Stroke11to20", by_tens[2], text, "to", "as"),
        **scaled("Stroke21Up", by_tens[3], text, "to"),
        **scaled("Stroke", sum(strokes * n for strokes, n in by_strokes.items()), text, "at"),
    }


def _levels(code: str, by_level: Counter[int | None], text: ChineseParse) -> Features:
    features: Features = {}
    for band, levels in _HSK_BANDS.items():
        features |= scaled(code + band, sum(by_level[level] for level in levels), text, "as")
    return features


def _lengths(text: ChineseParse) -> Features:
    """Words of each length over S, and their share of a sentence's words, on average."""
    counts: Counter[int] = Counter()
    shares = dict.fromkeys(range(1, _LONGEST + 1), 0.0)
    for words in text.sentence_words:
        for length, n in Counter(min(len(word), _LONGEST) for word in words).items():
            counts[length] += n
            shares[length] += n / len(words)
    features = scaled("Len2UpW", counts.total() - counts[1], text, "as")
    for length, code in _LENGTHS.items():
        features |= scaled(code, counts[length], text, "as")
        features |= scaled(f"{code}Share", shares[length], text, "as")
    return features


def _ranks(words: Counter[str], ranks: Mapping[str, int], text: ChineseParse) -> Features:
    by_thousand = grouped(words, lambda word: (ranks.get(word, 0) + 999) // 1000)
    unranked = by_thousand[0]
    return {
        **scaled("Rank1to1000", by_thousand[1], text, "as"),
        **scaled("Rank1001to2000", by_thousand[2], text, "as"),
        **scaled("Rank1to3000", words.total() - unranked, text, "as"),
        **scaled("Rank3001Up", unranked, text, "at"),
    }


# ChiLingFeat's 26 on word classes: distinct words, conjunctions, pronouns and lengths.

_FIRST_PERSON = ("我", "我们")
_THIRD_PERSON = ("他", "她", "它", "他们", "她们", "它们")
_PERSONAL = (*_FIRST_PERSON, "咱们", "你", "你们", "您", *_THIRD_PERSON)
_CODES = {
    **{"ADJ": "AjTag", "VERB": "VeTag", "ADV": "AvTag", "NOUN": "NoTag", "PRON": "Pron"},
    **{"CCONJ": "Conj", "SCONJ": "Conj"},
}


def word_classes(text: Annotation) -> Features:
    """A code that starts with U counts distinct words, and one with Len their characters."""
    classes = _words_by_class(text)
    features: Features = {}
    for code in ("AjTag", "VeTag", "AvTag", "NoTag", "FuncW", "ContW"):
        features |= scaled(f"U{code}", len(classes[code]), text, "as", "at")
    features |= scaled("Conj", classes["Conj"].total(), text, "as", "ats")
    features |= scaled("UConj", len(classes["Conj"]), text, "as", "at", "ats")
    features |= scaled("Pron", classes["Pron"].total(), text, "ats")
    features |= scaled("UPron", len(classes["Pron"]), text, "as", "ats")
    words = Counter(text.words)
    for code, forms in (("Pers", _PERSONAL), ("First", _FIRST_PERSON), ("Third", _THIRD_PERSON)):
        features |= scaled(f"{code}Pron", sum(words[form] for form in forms), text, "to")
    for code in ("NoTag", "VeTag", "FuncW"):
        characters = sum(len(word) * n for word, n in classes[code].items())
        features |= scaled(f"Len{code}", characters, text, "as")
    return features


def _words_by_class(text: Annotation) -> dict[str, Counter[str]]:
    classes: dict[str, Counter[str]] = defaultdict(Counter)
    for (word, pos), n in Counter((token.text, token.pos) for token in text.tokens).items():
        classes["ContW" if pos in CONTENT else "FuncW"][word] += n
        if pos in _CODES:
            classes[_CODES[pos]][word] += n
    return classes


# What ChiLingFeat reads from the Chinese parser's labels, which are not the English one's.

# nmod:prep marks the object of a preposition, as pobj does in English.
ROLES = {
    **dict.fromkeys(("nsubj", "nsubj:xsubj", "nsubjpass"), SUBJECT),
    **dict.fromkeys(("dobj", "nmod:prep"), OBJECT),
}
_PHRASE_OF = {"VERB": "Ve", "ADP": "Pr", "ADJ": "Aj", "ADV": "Av"}


def phrase_kinds(sentence: Sentence) -> Iterator[str]:
    """Unvalidated: these rules have never been compared with a constituency parse."""
    for _, _, pos, _, relation, _ in sentence:
        if pos in _PHRASE_OF:
            yield _PHRASE_OF[pos]
        elif pos in ("NOUN", "PROPN", "PRON") and relation not in ("compound:nn", "name"):
            yield "No"
        if relation in ("ccomp", "acl", "advcl:loc"):
            yield "Su"


def dependency_distances(text: Annotation) -> Features:
    """Over S: the arcs' summed lengths in tokens, and the longest. Then the number of arcs."""
    distances = [
        abs(token.head - position)
        for sentence in text.sentences
        for position, token in enumerate(sentence)
        if token.head != position
    ]
    return {
        **scaled("DepDist", sum(distances), text, "as"),
        **scaled("MaxDepDist", max(distances, default=0), text, "as"),
        **scaled("DepArc", len(distances), text, "to", "as"),
    }


def unnamed_nouns(text: ChineseParse) -> Features:
    """The nouns that are no part of a named entity."""
    named = sum(token.pos == "NOUN" for token in text.named)
    return scaled("NonEnti", text.pos_counts["NOUN"] - named, text, "ats", "as")


def measure(text: ChineseParse, lists: WordLists) -> Features:
    return {
        **vocabulary(text, lists),
        **parts_of_speech(text),
        **word_classes(text),
        **dependency_distances(text),
        **phrases(text, phrase_kinds),
        **trees(text),
        **entity_density(text),
        **unnamed_nouns(text),
        **entity_grid(text, ROLES),
        **variation(text),
        **type_token(text),
    }


def _extract(pipeline: Path, texts: Sequence[str]) -> Numbers:
    lists = load_word_lists()
    parses = full_parses(texts, load_pipeline(pipeline))
    return np.array([list(measure(text, lists).values()) for text in parses], np.float64)


def _prepare() -> Extractor:
    return partial(_extract, CHINESE_PIPELINE.folder())


CHILINGFEAT = FeatureSet(
    name="hybrid",
    version=1,
    columns=tuple(measure(ChineseParse([]), NO_LISTS)),
    cache_key=partial(cache_key, __name__),
    prepare=_prepare,
)
