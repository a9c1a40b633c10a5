"""What a handout says: the text as it was written, and its new words. It has no diagnosis."""

from collections.abc import Collection, Iterator

from fpt.data.languages import profiles
from fpt.formats.word.writing import Handout, Run
from fpt.grading.explanation.explaining import Explanation
from fpt.grading.explanation.marking import Word, headword, scan, shifted
from fpt.grading.explanation.readers import Lists
from fpt.grading.explanation.target import lists_for
from fpt.grading.graded import Graded
from fpt.grading.phrasing import language_of
from fpt.grading.texts.offsets import Offsets
from fpt.languages.language import Language
from fpt.messages import _, say
from fpt.settings import Pinyin

_LONGEST_TITLE = 80
_ENDS = '.。,，;；:：!！"”'


def page_of(graded: Graded, explanation: Explanation, written: str, pinyin: Pinyin) -> Handout:
    card, reader = graded.model.card, graded.reader_language
    language, lists = language_of(card), lists_for(graded.model, graded.readers)
    new: dict[str, Word] = {}
    for word in explanation.words:
        if word.above:
            new.setdefault(word.lemma, word)
    unwrapped = Offsets(explanation.text, written).unwrapped()
    lines = [line.strip() for line in unwrapped.splitlines() if line.strip()]
    has_title = len(lines) > 1 and len(lines[0]) <= _LONGEST_TITLE and lines[0][-1] not in _ENDS
    runs = [list(_runs(line, new, language, lists, pinyin)) for line in lines]
    has_pinyin = language.tutor().syllables is not None
    return Handout(
        language=card.language,
        title=runs[0] if has_title else [],
        paragraphs=runs[has_title:],
        heading=say(_("New words"), reader),
        glossary=[(headword(w), *[w.pinyin] * has_pinyin, w.meaning) for w in new.values()],
        credit=say(_("Meanings from CC-CEDICT, under CC BY-SA 4.0."), reader) * has_pinyin,
        is_right_to_left=profiles()[card.language].direction == "rtl",
    )


def _runs(
    line: str, new: Collection[str], language: Language, lists: Lists, pinyin: Pinyin
) -> Iterator[Run]:
    at, read = 0, language.tutor().syllables if pinyin != "none" else None
    for start, end, __, words in scan(line, language, lists):
        syllables = read(line[start:end], shifted(words, -start)) if read else [[]] * len(words)
        for word, own in zip(words, syllables, strict=True):
            text, is_new = line[word.start : word.end], word.lemma in new and word.level is not None
            has_pinyin = len(own) == len(text) and (is_new or pinyin == "all")
            if not (is_new or has_pinyin):
                continue
            if at < word.start:
                yield Run(line[at : word.start])
            if has_pinyin:
                yield from (Run(c, is_new, sound) for c, sound in zip(text, own, strict=True))
            else:
                yield Run(text, is_new)
            at = word.end
    if at < len(line):
        yield Run(line[at:])
