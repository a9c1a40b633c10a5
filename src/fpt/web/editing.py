"""What the editor shows for a text: its grade, its reasons, its marks and the changes to make."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fpt.cleaning.markup import without_addresses
from fpt.features.row_cache import not_remembering
from fpt.grading import api
from fpt.grading.explanation.changes import MOST_CHARACTERS
from fpt.grading.explanation.marking import Word, headword, with_easier_words
from fpt.grading.explanation.readers import ANY_READERS
from fpt.grading.explanation.tables import anki_cards
from fpt.grading.phrasing import first_words, language_of, level_title, word_level_name
from fpt.grading.pile import Section
from fpt.grading.report import pictures
from fpt.grading.report.article import headings, row_of
from fpt.grading.texts.offsets import Offsets, without_asides
from fpt.languages import get_language
from fpt.languages.detection import LANGUAGE_NAMES, detect_language
from fpt.languages.hints import Edit
from fpt.languages.prose import prose_of
from fpt.messages import _, say
from fpt.settings import LANGUAGES, Pinyin
from fpt.web import Refusal
from fpt.web.wording import said

MAX_EDITED = MOST_CHARACTERS


class Draft(NamedTuple):
    """The editor's text, and what it is measured against."""

    model: api.Model
    typed: str
    target: str
    language: str  # The user's.
    asides: Sequence[str] = ()
    readers: api.Readers = ANY_READERS


def marked(draft: Draft) -> dict[str, Any]:
    """The grade and the marks. They are quick, and follow every key."""
    model, typed, target, language, asides, __ = draft
    card, graded = model.card, _graded(draft)
    own = _explained(graded, target, changes=False)
    row, offsets = row_of(card, own, "", ""), Offsets(own.text, typed, asides)
    labels = {n: say(word_level_name(card, n), language) for n in own.profile.levels}
    fitted = language_of(card).tutor().fitted
    words = [
        {
            "start": span[0],
            "end": span[1],
            "level": "≈" * word.estimated + labels[word.level],
            "kind": "key" if word.key else "above" if word.above else "",
            "word": headword(word),
        }
        | (_hint(own.text, word, fitted) if word.above else {})
        for word in own.words
        if (span := offsets.in_browser(word.start, word.end))
    ]
    spans = (offsets.in_browser(s.start, s.end, closed=True) for s in own.sentences)
    return {
        "level": row.level,
        "level_name": say(row.level_name, language),
        "range": say(row.range, language),
        "score": say(row.score, language),
        "is_numeric": bool(card.numeric),
        "difficulty": card.sign * own.score,
        "place": pictures.place(card, own.score),
        "words": words,
        "sentences": [{"start": start, "end": end} for start, end in filter(None, spans)],
        "left_out": [{"start": start, "end": end} for start, end in offsets.left_out()],
        "warnings": _warnings(graded, language),
        "caveat": graded.caveat,
        # These four are HTML or CSS from the report's templates, which escape what they are given.
        "styles": pictures.styles(card),
        "picture": pictures.example_dots(card) + pictures.scale(card, own, language),
        "reasons": pictures.reason_list(own.reasons, language) if own.reasons else "",
        "profile": pictures.profile(card, own.profile, language),
        "said": {key: say(text, language) for key, text in headings(model, own).items()},
    }


def _hint(text: str, word: Word, fitted: Callable[[str, Edit], Edit]) -> dict[str, Any]:
    """An easier word comes with the article that it needs, if that is another."""
    easier = []
    for own in word.easier:
        edit = fitted(text, Edit(word.start, word.end, own))
        easier.append({"text": own, "article": edit.text.split()[0] * (edit.start < word.start)})
    return {"meaning": word.meaning, "pinyin": word.pinyin, "easier": easier}


def advice(draft: Draft) -> dict[str, Any]:
    """The changes that would reach the target. They are slower, and wait for a pause."""
    model, typed, target, language, asides, __ = draft
    graded = _graded(draft)
    own = _explained(graded, target, changes=True)
    if not (changes := own.changes):
        return {}
    offsets = Offsets(own.text, typed, asides)
    uses = with_easier_words(own.words)
    return {
        "heading": say(_("To reach “{level}”", level=level_title(model.card, target)), language),
        "summary": changes.summary,
        "split": [
            {"opening": first_words(sentence.text), "start": span[0], "end": span[1]}
            for sentence in changes.split
            if (span := offsets.in_browser(sentence.start, sentence.end, closed=True))
        ],
        "replace": [
            {"word": word} | ({"text": use.text, "easier": use.easier[0]} if use else {})
            for word, use in zip(changes.replace, map(uses.get, changes.replace), strict=True)
        ],
        "teach": changes.teach,
    }


def lesson(draft: Draft, pinyin: Pinyin | None) -> bytes:
    """The handout, or without `pinyin` the glossary's cards."""
    graded = _graded(draft)
    own = _explained(graded, draft.target, changes=False)
    if pinyin is None:
        return anki_cards(api.glossary(graded, [own])).encode()
    return api.handout(api.Pile([Section(graded, None, [own])]), {own.id: draft.typed}, pinyin)


def _warnings(graded: api.Graded, language: str) -> list[str]:
    """The notes on its reading come first, and some of those have other words on the page."""
    notes = [said(own, language) for own in graded.texts.notes[0].sentences()]
    return [*notes, *graded.own_warnings[0][len(notes) :]]


def _explained(graded: api.Graded, target: str, changes: bool) -> api.Explanation:
    aim = api.named_target(graded.model, target) if target else None
    return next(api.explain(graded, aim, changes=changes, every_word=True))


def _graded(draft: Draft) -> api.Graded:
    model, typed = draft.model, without_asides(draft.typed, draft.asides)
    if len(typed) > MAX_EDITED:
        raise Refusal(
            _(
                "The editor grades up to {limit:,} characters. Shorten the text, or save it as a "
                "file and drop it under “Grade many”.",
                limit=MAX_EDITED,
            ),
            413,
        )
    if not any(map(str.isalpha, typed)):
        raise Refusal(_("There are no words to grade yet."))
    texts = api.from_strings([typed], language=model.card.language)
    # The language is told from the prose. What this scale leaves out may be the text's main one.
    prose = prose_of(typed).text if texts.reading_notes[0].left_out else texts.prose.iloc[0]
    if not any(map(str.isalpha, without_addresses(prose))):
        raise Refusal(_("This is only an address, and fpt opens none. Paste the text itself."))
    if any(get_language(code).is_romanised(prose) for code in LANGUAGES):
        raise Refusal(_("This looks like pinyin. Give the text in Chinese characters."))
    if not (found := detect_language(prose, model.card.language)):
        raise Refusal(_("The text's language cannot be told. Check it, or give more of it."))
    if found != model.card.language:
        raise Refusal(
            _(
                "The text is in {found}, and this scale is for {wanted}. Choose another scale.",
                found=LANGUAGE_NAMES[found],
                wanted=LANGUAGE_NAMES[model.card.language],
            ),
            language=found,
        )
    with not_remembering():
        return api.grade(model, texts, draft.language, draft.readers)
