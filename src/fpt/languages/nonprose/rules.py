"""The order in which the rules run."""

from fpt.languages.language import Language
from fpt.languages.nonprose.addresses import without_addresses
from fpt.languages.nonprose.code import without_code_lines, without_fenced_code
from fpt.languages.nonprose.gutenberg import without_licence
from fpt.languages.nonprose.line_numbers import without_line_numbers
from fpt.languages.nonprose.list_numbers import without_list_numbers
from fpt.languages.nonprose.marks import without_emphasis, without_gaps, without_note_marks
from fpt.languages.nonprose.rule import Rule
from fpt.languages.nonprose.subtitles import without_subtitle_times
from fpt.languages.nonprose.tags import without_tags
from fpt.languages.nonprose.wiki import without_wiki_markup

# These may outweigh the prose, so they go before its language is told.
FIRST_RULES = (
    Rule("licence text", without_licence),
    Rule("code", without_fenced_code),
    Rule("wiki markup", without_wiki_markup),
    Rule("subtitle times", without_subtitle_times),
    Rule("HTML tags", without_tags),
    Rule("addresses", without_addresses),
    Rule("code", without_code_lines),
)


def later_rules(language: Language) -> tuple[Rule, ...]:
    """A language's own rules find footnotes and questions by marks that the last ones remove."""
    return (
        Rule("emphasis marks", without_emphasis),
        *language.non_prose,
        Rule("line numbers", without_line_numbers),
        Rule("gaps", without_gaps),
        Rule("list numbers", without_list_numbers),
        Rule("note marks", without_note_marks),
    )
