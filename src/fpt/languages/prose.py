"""The one place where text is cleaned, for corpora and for users' own texts alike."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from fpt.cleaning.characters import count_han, plain_characters
from fpt.cleaning.code import (
    without_code_blocks,
    without_code_lines,
    without_fenced_code,
    without_formulas,
    without_template_tags,
)
from fpt.cleaning.foreign import without_brackets
from fpt.cleaning.markup import without_addresses, without_tags, without_wiki_markup
from fpt.cleaning.notes import without_emphasis, without_gaps, without_note_marks
from fpt.cleaning.numbering import without_line_numbers, without_list_numbers
from fpt.cleaning.packaging import without_licence, without_subtitle_times
from fpt.cleaning.rule import LETTER, Rule, framed
from fpt.cleaning.speakers import without_speakers
from fpt.formats.omissions import TABLE_CELLS, visible_size, without_table_cells
from fpt.languages import get_language
from fpt.languages.detection import detect_language, script_language
from fpt.languages.language import Language
from fpt.messages import _
from fpt.settings import LANGUAGES

OTHER_LANGUAGES = _("other languages")
# These may outweigh the prose, so they go before its language is told.
FIRST_RULES = (
    Rule(_("licence text"), without_licence),
    Rule(_("code"), without_fenced_code),
    Rule(_("wiki markup"), without_wiki_markup),
    Rule(_("template tags"), without_template_tags),
    Rule(_("speakers and directions"), without_speakers),
    Rule(_("subtitle times"), without_subtitle_times),
    Rule(_("HTML tags"), without_tags),
    Rule(_("addresses"), without_addresses),
    Rule(_("code"), without_code_blocks),
    Rule(_("formulas"), without_formulas),
    Rule(_("code"), without_code_lines),
    Rule(TABLE_CELLS, without_table_cells),
)


def later_rules(language: Language) -> tuple[Rule, ...]:
    """A language's own rules find footnotes and questions by marks that the last ones remove."""
    return (
        Rule(_("emphasis marks"), without_emphasis),
        *language.non_prose,
        Rule(_("line numbers"), without_line_numbers),
        Rule(_("gaps"), without_gaps),
        Rule(_("list numbers"), without_list_numbers),
        Rule(_("note marks"), without_note_marks),
    )


_MAX_PASSES = 10


class Prose(NamedTuple):
    text: str
    left_out: Counter[str]  # For each kind, such as "note marks", its characters but for spaces.


def clean(text: str, expected: str | None = None) -> str:
    return prose_of(text, expected=expected).text


def prose_of(
    text: str,
    keep_all: bool = False,
    language: str | None = None,
    *,
    mixed: bool = False,
    expected: str | None = None,
) -> Prose:
    """The text as a careful typist would give it: one paragraph, heading or verse to a line.

    What is not prose is left out, unless `keep_all` is set or no word would remain. So is what is
    not in `language`, or else in the text's main one. A `mixed` text keeps all of its languages.
    The caller checks for itself that the text is in the `expected` language.
    """
    if language or (expected and expected not in LANGUAGES):
        return _prose(text, keep_all, language or expected, mixed)
    # A text must be clean before its language can be told, so its script decides at first.
    found = _prose(text, keep_all, None, mixed)
    code = expected or detect_language(found.text)
    return found if code in (None, *LANGUAGES) else _prose(text, keep_all, code, mixed)


def _prose(text: str, keep_all: bool, language: str | None, mixed: bool) -> Prose:
    by_script = mixed and language in (None, *LANGUAGES)
    cleaned = text
    left_out: Counter[str] = Counter()
    # One repair can reveal another. Ending on a pass that changes nothing makes this idempotent.
    for __ in range(_MAX_PASSES):
        before, cleaned = cleaned, plain_characters(cleaned)
        if not keep_all:
            cleaned = _leave_out(FIRST_RULES, framed(cleaned), left_out)
        rules = rules_for(cleaned, language)
        if not keep_all:
            cleaned = _leave_out(later_rules(rules), cleaned, left_out)
        cleaned = _normalised_by_script(cleaned) if by_script else rules.normalise(cleaned)
        if cleaned == before and not (keep_all or mixed):
            # This waits for whole sentences, and for pinyin and code to be gone.
            cleaned = _in_one_language(cleaned, language, left_out)
        if cleaned == before:
            return Prose(cleaned, +left_out)
    # Marks that nest this deeply are not what the rules take them for.
    return Prose(cleaned, Counter()) if keep_all else _prose(text, True, language, mixed)


def in_own_language(part: str, given: str | None) -> Prose:
    """A part of a text that was cleaned as `mixed`."""
    is_pure = _in_one_language(part, given, Counter()) == part
    return Prose(part, Counter()) if is_pure else prose_of(part, language=given)


def _in_one_language(text: str, given: str | None, left_out: Counter[str]) -> str:
    code = given or _main_script(text)
    rest = get_language(code).without_foreign(f"\n{text}\n").strip("\n")
    if rest == text or not LETTER.search(rest) or detect_language(rest) != code:
        return text
    # A text in a third language stays whole. Its few English words are not what is to be graded.
    if len(rest) < len(text) / 10 or not (given or detect_language(text) in LANGUAGES):
        return text
    left_out[OTHER_LANGUAGES] += visible_size(text) - visible_size(rest)
    return rest


def _normalised_by_script(text: str) -> str:
    """Each run of lines by its own language's rules. A line without letters joins the last run."""
    lines = text.splitlines()
    scripts = accumulate(
        lines, lambda last, line: _main_script(line, last), initial=_main_script(text)
    )
    runs = groupby(zip(islice(scripts, 1, None), lines, strict=True), key=itemgetter(0))
    parts = (get_language(code).normalise("\n".join(own for __, own in run)) for code, run in runs)
    return "\n".join(filter(None, parts))


def _leave_out(rules: Iterable[Rule], text: str, left_out: Counter[str]) -> str:
    for rule in rules:
        rest = rule.remove(text)
        if rest != text and LETTER.search(rest):
            left_out[rule.kind] += visible_size(text) - visible_size(rest)
            text = framed(rest.strip("\n"))
    return text


def rules_for(text: str, language: str | None = None) -> Language:
    return get_language(language or _main_script(text))


def _main_script(text: str, in_doubt: str = "en") -> str:
    found = script_language(text, in_doubt)
    return script_language(without_brackets(text), found) if count_han(text) else found
