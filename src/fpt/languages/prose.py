"""The one place where text is cleaned, for corpora and for users' own texts alike."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from fpt.cleaning.characters import plain_characters
from fpt.cleaning.markup import (
    without_addresses,
    without_code_lines,
    without_fenced_code,
    without_tags,
    without_wiki_markup,
)
from fpt.cleaning.notes import without_emphasis, without_gaps, without_note_marks
from fpt.cleaning.numbering import without_line_numbers, without_list_numbers
from fpt.cleaning.packaging import without_licence, without_subtitle_times
from fpt.cleaning.rule import LETTER, Rule, framed
from fpt.formats.omissions import visible_size
from fpt.languages import get_language
from fpt.languages.detection import script_language
from fpt.languages.language import Language
from fpt.messages import _

# These may outweigh the prose, so they go before its language is told.
FIRST_RULES = (
    Rule(_("licence text"), without_licence),
    Rule(_("code"), without_fenced_code),
    Rule(_("wiki markup"), without_wiki_markup),
    Rule(_("subtitle times"), without_subtitle_times),
    Rule(_("HTML tags"), without_tags),
    Rule(_("addresses"), without_addresses),
    Rule(_("code"), without_code_lines),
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


_MAX_PASSES = 8


class Prose(NamedTuple):
    text: str
    left_out: Counter[str]  # For each kind, such as "note marks", its characters but for spaces.


def clean(text: str) -> str:
    return prose_of(text).text


def prose_of(text: str, keep_all: bool = False) -> Prose:
    """The text as a careful typist would give it: one paragraph, heading or verse to a line.

    What is not prose is left out, unless `keep_all` is set or no word would remain.
    """
    cleaned = text
    left_out: Counter[str] = Counter()
    # One repair can reveal another. Ending on a pass that changes nothing makes this idempotent.
    for __ in range(_MAX_PASSES):
        before, cleaned = cleaned, plain_characters(cleaned)
        if not keep_all:
            cleaned = _leave_out(FIRST_RULES, framed(cleaned), left_out)
        language = rules_for(cleaned)
        if not keep_all:
            cleaned = _leave_out(later_rules(language), cleaned, left_out)
        cleaned = language.normalise(cleaned)
        if cleaned == before:
            return Prose(cleaned, +left_out)
    # Marks that nest this deeply are not what the rules take them for.
    return Prose(cleaned, Counter()) if keep_all else prose_of(text, keep_all=True)


def _leave_out(rules: Iterable[Rule], text: str, left_out: Counter[str]) -> str:
    for rule in rules:
        rest = rule.remove(text)
        if rest != text and LETTER.search(rest):
            left_out[rule.kind] += visible_size(text) - visible_size(rest)
            text = framed(rest.strip("\n"))
    return text


def rules_for(text: str) -> Language:
    """Chosen by script, because a text must be clean before its language can be told for sure."""
    return get_language(script_language(text))
