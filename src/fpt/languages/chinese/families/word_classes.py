"""ChiLingFeat's 26 on word classes: distinct words, conjunctions, pronouns and lengths."""

from collections import Counter, defaultdict

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, scaled
from fpt.features.families.parts_of_speech import CONTENT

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
