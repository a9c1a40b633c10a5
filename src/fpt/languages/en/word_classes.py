"""The small classes of English words that patterns name, and the verbs that a form may be of."""

from functools import lru_cache

from fpt.languages.en.spelling import american
from fpt.languages.en.word_lists import FUNCTION, entry


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


POSSESSIVES = _words("my your his her its our their")
DETERMINERS = POSSESSIVES | _words("a an the this that these those some any all every no another")
REFLEXIVES = _words("myself yourself himself herself itself ourselves yourselves themselves")
_EITHER = _words("you it this that one someone anyone everyone something anything everything")
SUBJECTS = _EITHER | _words("i he she we they there")
OBJECTS = _EITHER | REFLEXIVES | _words("me him her us them")
AUXILIARIES = _words(
    "do does did has have had is are was were can could will would should must may"
)
BEYOND_PRESENT = _words("was were wasn't weren't did didn't had will won't")
UNREAL = _words("would wouldn't could couldn't should shouldn't might may been being")
BEFORE_PARTICIPLE = _words(
    "have has had haven't hasn't hadn't be is are was were never already just ever not"
)
SUBORDINATORS = _words(
    "that which who whose whom what how where when while if whether unless although though since "
    "until"
)
BEFORE_VERB = _words("not never just also often always then really still even soon please")
# What a verb may take to say where.
OF_PLACE = _words("in into on upon to at by over through across up down out off away back around")
HANDLING = frozenset(
    f"~{verb}"
    for verb in _words("pull bring take throw hold roll dig draw pick drag blow get wipe cut stick")
)
# Nouns that a small child knows, and that name neither a place nor a thing.
NO_THINGS = _words(
    "friend man woman boy girl teacher people mum dad mother father brother sister baby child "
    "family trouble problem idea time day word story question name game party job work cold thing"
)

# Forms that the word table takes for words of their own, by the verb that they may be of.
_IRREGULAR = dict(
    pair.split(":")
    for pair in """left:leave saw:see fell:fall broke:break broken:break bore:bear borne:bear
    born:bear bit:bite found:find felt:feel lost:lose shot:shoot thought:think won:win rose:rise
    lay:lie laid:lay ground:grind wound:wind bound:bind stuck:stick drunk:drink spoke:speak
    given:give gone:go done:do been:be being:be going:go doing:do got:get led:lead fed:feed
    lit:light torn:tear worn:wear frozen:freeze hidden:hide stole:steal stolen:steal known:know
    lying:lie dying:die tying:tie paid:pay made:make sworn:swear fallen:fall beaten:beat
    am:be is:be are:be was:be were:be isn't:be aren't:be wasn't:be weren't:be i'm:be it's:be
    he's:be she's:be that's:be you're:be we're:be they're:be i've:have we've:have
    you've:have they've:have""".split()  # noqa: SIM905
)
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""))
_SHORTEST_STEM = 3


@lru_cache(maxsize=4096)
def keys_of(word: str) -> frozenset[str]:
    """Every token of a pattern that this word, in lower case, would fit."""
    lemma, is_content = entry(word).lemma, entry(word).part != FUNCTION
    bases = {word, lemma, american(lemma), _IRREGULAR.get(word, word), *_stems(word)}
    is_inflected = lemma != word or word in _IRREGULAR
    classes = {
        "ANY": is_content and word != "even",
        "one's": word in POSSESSIVES or word.endswith("'s"),
        "oneself": word in REFLEXIVES,
        "a": word == "an",
        "an": word == "a",
        "AUXILIARY": word in AUXILIARIES,
        "VERB": word in ("be", "have") or (not is_inflected and is_content),
        "DONE": not word.endswith(("s", "ing", "er", "est"))
        and (is_inflected or word.endswith("ed") or word == "come"),
    }
    named = (name for name, applies in classes.items() if applies)
    return frozenset({word, american(word), *named, *(f"~{base}" for base in bases)})


def _stems(word: str) -> list[str]:
    if word.endswith(("eed", "ss")) or not word.endswith(("s", "ed", "ing")):
        return []
    stems = [word.removesuffix(end) + old for end, old in _ENDINGS if word.endswith(end)]
    if word.endswith("ing"):
        stems.append(f"{word[:-3]}e")
    stems += [stem[:-1] for stem in stems if len(stem) > 1 and stem[-1] == stem[-2]]
    return [stem for stem in stems if len(stem) >= _SHORTEST_STEM]
