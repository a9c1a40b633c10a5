"""All that the rest of fpt knows of English."""

from dataclasses import replace

from fpt.languages.english.cleaning import latin_letters, normalise
from fpt.languages.english.difficulty.feature_set import DIFFICULTY_V1
from fpt.languages.english.difficulty_v2.feature_set import DIFFICULTY_V2
from fpt.languages.english.lingfeat import LINGFEAT
from fpt.languages.english.non_prose import NON_PROSE
from fpt.languages.english.oddities import is_garbled, is_list
from fpt.languages.english.sentences import sentence_spans
from fpt.languages.english.vocabulary.levels import VOCABULARY
from fpt.languages.english.wording import WORDING
from fpt.languages.language import Language, LengthUnit

LANGUAGE = Language(
    name="English",
    script_weight=latin_letters,
    normalise=normalise,
    non_prose=NON_PROSE,
    is_list=is_list,
    is_garbled=is_garbled,
    sentence_spans=sentence_spans,
    length_unit=LengthUnit(plural="words", pattern=r"\s*\S++", count=lambda t: len(t.split())),
    word_separator=" ",
    ngram_options={"token_pattern": r"\w+|[^\w\s]"},
    paper_sets=(LINGFEAT, replace(LINGFEAT, name="hybrid")),
    difficulty_sets=(DIFFICULTY_V1, DIFFICULTY_V2),
    vocabulary=VOCABULARY,
    wording=WORDING,
    chat_prompt="Text:\n{text}\n\n"
    "How difficult is this text to read? The levels, from easiest to hardest, are: {levels}. "
    "Answer with the name of one level and nothing else.",
    list_separator=", ",
)
