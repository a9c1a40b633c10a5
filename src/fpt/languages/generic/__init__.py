"""Any language that has no package of its own. All that differs between them is a `Profile`."""

from dataclasses import replace
from functools import cache, partial

from fpt.data.languages import Profile
from fpt.features.feature_set import FeatureSet
from fpt.languages.generic.difficulty import FIXED_SCORE, difficulty_set
from fpt.languages.generic.text import normalise, sentence_spans, word_pattern
from fpt.languages.generic.vocabulary import vocabulary
from fpt.languages.generic.wording import WORDING
from fpt.languages.language import WORDS, Language, LengthUnit
from fpt.messages import _

_CHARACTERS = LengthUnit(plural="characters", pattern=r"\s*\S", count=len)


@cache
def language(profile: Profile) -> Language:
    unlisted = _(
        "fpt has no word frequencies for {language}, so it cannot tell rare words from common "
        "ones. The lengths of sentences and words decide.",
        language=profile.name,
    )
    return Language(
        name=profile.name,
        normalise=partial(normalise, profile),
        variety_warning=lambda text: None if profile.frequencies else unlisted,
        sentence_spans=partial(sentence_spans, profile),
        length_unit=WORDS if profile.is_spaced else _CHARACTERS,
        word_separator=" " if profile.is_spaced else "",
        ngram_options={"tokenizer": word_pattern(profile).findall, "token_pattern": None}
        if profile.is_spaced
        else {"analyzer": "char"},
        difficulty_set=difficulty_set(profile),
        paper_sets=partial(_paper_sets, profile),
        vocabulary=vocabulary(profile),
        fixed_score=FIXED_SCORE,
        full_stop={"Jpan": "。", "Deva": "।", "Beng": "।"}.get(profile.script, "."),
        easy_word="a",
        wording=WORDING,
    )


def _paper_sets(profile: Profile) -> tuple[FeatureSet, ...]:
    """The papers' own features are for English and Chinese, so the generic ones stand in."""
    from fpt.languages.generic.parsed import parsed_set

    own = difficulty_set(profile)
    plain = FeatureSet(name="fpt", version=1, columns=own.columns, prepare=own.prepare)
    return plain, replace(plain, name="hybrid"), parsed_set(profile)
