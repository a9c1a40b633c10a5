"""What the editor shows for a text: its grade, its reasons, its marks and the changes to make."""

from typing import Any

from fpt.grading import api
from fpt.grading.explanation.changes import MOST_CHARACTERS
from fpt.grading.explanation.tables import headword
from fpt.grading.phrasing import first_words, level_title, word_level_name, wording_for
from fpt.grading.report import pictures
from fpt.grading.report.article import row_of
from fpt.languages import get_language
from fpt.languages.detection import detect_language
from fpt.languages.prose import prose_of
from fpt.settings import LANGUAGES
from fpt.web.offsets import Offsets
from fpt.web.refusals import Refusal
from fpt.web.wording import WORDS, translated

MAX_EDITED = MOST_CHARACTERS


def opening_of(text: str, language: str) -> tuple[str, list[str]]:
    """As much as the editor takes, with a note if that is not all."""
    if len(text) <= MAX_EDITED:
        return text, []
    end = text.rfind("\n", MAX_EDITED // 2, MAX_EDITED)
    return text[: end if end > 0 else MAX_EDITED], [WORDS[language]["opening_only"]]


def marked(model: api.Model, typed: str, target: str, language: str) -> dict[str, Any]:
    """The grade and the marks. They are quick, and follow every key."""
    card, say = model.card, wording_for(model.card).page
    own = _explained(model, typed, target, changes=False)
    row, offsets = row_of(card, own, "", ""), Offsets(own.text, typed)
    labels = {n: word_level_name(card, n) for n in get_language(card.language).vocabulary.levels}
    words = [
        {
            "start": span[0],
            "end": span[1],
            "level": "≈" * word.estimated + labels[word.level],
            "kind": "key" if word.key else "above" if word.above else "",
            "word": headword(word),
        }
        for word in own.words
        if (span := offsets.in_browser(word.start, word.end))
    ]
    spans = (offsets.in_browser(s.start, s.end, closed=True) for s in own.sentences)
    compared_with = level_title(card, own.compared_with)
    no_reasons = say["average" if model.gives_reasons else "no_reasons"]
    return {
        "language": card.language,
        "level": row.level,
        "level_name": row.level_name,
        "range": row.range,
        "score": row.score,
        "is_numeric": bool(card.numeric),
        "difficulty": card.sign * own.score,
        "place": pictures.place(own.score, len(card.levels)),
        "words": words,
        "sentences": [{"start": start, "end": end} for start, end in filter(None, spans)],
        "warnings": [translated(warning, language) for warning in own.warnings],
        # These three are HTML or CSS from the report's templates, which escape what they are given.
        "styles": pictures.styles(card),
        "picture": pictures.example_dots(card) + pictures.scale(card, own),
        "reasons": pictures.reason_list(card, own.reasons) if own.reasons else "",
        "said": {
            "among": say["among"],
            "dots": say["dots"],
            "why": say["why"].format(level=compared_with),
            "no_reasons": no_reasons.format(level=compared_with, method=card.method),
            "sentences": say["sentences"].format(limit=own.sentence_limit),
            "words": say["words"].format(level=labels[own.word_limit]),
            "key_words": say["key_words"],
            "reading": say["reading"].format(level=compared_with),
            "nothing_above": say["nothing_above"],
            "word_notes": say["word_notes"],
        },
    }


def advice(model: api.Model, typed: str, target: str) -> dict[str, Any]:
    """The changes that would reach the target. They are slower, and wait for a pause."""
    own, say = _explained(model, typed, target, changes=True), wording_for(model.card).page
    if not (changes := own.changes):
        return {}
    offsets, spellings = Offsets(own.text, typed), {w.lemma: headword(w) for w in own.words}
    to_split, to_replace = (changes.split, changes.replace) if changes.reached else ((), ())
    return {
        "heading": say["changes"].format(level=level_title(model.card, target)),
        "summary": changes.summary,
        "to_split": say["to_split"],
        "to_replace": say["to_replace"],
        "split": [
            {"opening": first_words(sentence.text), "typed": typed[span[0] : span[1]]}
            for sentence in to_split
            if (span := offsets.typed(sentence.start, sentence.end, closed=True))
        ],
        "replace": [spellings.get(lemma, lemma) for lemma in to_replace],
    }


def _explained(model: api.Model, typed: str, target: str, changes: bool) -> api.Explanation:
    if len(typed) > MAX_EDITED:
        raise Refusal("too_long_to_edit", 413, limit=MAX_EDITED)
    if not any(map(str.isalpha, typed)):
        raise Refusal("no_words")
    aim = api.named_target(model, target) if target else None
    # Pinyin and web addresses are not prose, and would pass for another language.
    found = detect_language(prose_of(typed).text)
    if found != model.card.language:
        if found not in LANGUAGES:
            raise Refusal("unknown_language")
        raise Refusal(f"text_is_{found}", extra={"language": str(found)})
    graded = api.grade(model, api.from_strings([typed], language=found))
    return next(api.explain(graded, aim, changes=changes, every_word=True))
