"""The forms of English words, and the article that goes before one."""

import re
from typing import Literal

from fpt.languages.en.word_lists import OTHER, entry

Form = Literal["base", "plural", "s", "ing", "past", "done", "er", "est"]

# The base, the past, and the participle where that differs.
_VERBS = {
    forms[0]: (forms[1], forms[-1])
    for listed in """arise:arose:arisen bear:bore:borne beat:beat:beaten become:became:become
    begin:began:begun bend:bent bet:bet bind:bound bite:bit:bitten bleed:bled blow:blew:blown
    break:broke:broken breed:bred bring:brought build:built burst:burst buy:bought cast:cast
    catch:caught choose:chose:chosen cling:clung come:came:come cost:cost creep:crept cut:cut
    deal:dealt dig:dug do:did:done draw:drew:drawn drink:drank:drunk drive:drove:driven
    eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found flee:fled fling:flung
    fly:flew:flown forbid:forbade:forbidden forget:forgot:forgotten forgive:forgave:forgiven
    freeze:froze:frozen get:got give:gave:given go:went:gone grind:ground grow:grew:grown hang:hung
    have:had hear:heard hide:hid:hidden hit:hit hold:held hurt:hurt keep:kept kneel:knelt
    know:knew:known lay:laid lead:led leave:left lend:lent let:let lie:lay:lain light:lit lose:lost
    make:made mean:meant meet:met pay:paid put:put quit:quit read:read ride:rode:ridden
    ring:rang:rung rise:rose:risen run:ran:run say:said see:saw:seen seek:sought sell:sold send:sent
    set:set sew:sewed:sewn shake:shook:shaken shed:shed shine:shone shoot:shot show:showed:shown
    shrink:shrank:shrunk shut:shut sing:sang:sung sink:sank:sunk sit:sat sleep:slept slide:slid
    slit:slit speak:spoke:spoken speed:sped spend:spent spin:spun spit:spat split:split
    spread:spread spring:sprang:sprung stand:stood steal:stole:stolen stick:stuck sting:stung
    stink:stank:stunk strike:struck swear:swore:sworn sweep:swept swell:swelled:swollen
    swim:swam:swum swing:swung take:took:taken teach:taught tear:tore:torn tell:told think:thought
    throw:threw:thrown thrust:thrust tread:trod:trodden wake:woke:woken wear:wore:worn
    weave:wove:woven weep:wept win:won wind:wound write:wrote:written be:was:been
    forecast:forecast broadcast:broadcast understand:understood offset:offset""".split()  # noqa: SIM905
    if (forms := listed.split(":"))
}
_PREFIX = re.compile("^(?:mis|under|over|out|with|fore|re(?!lay)|un|up)(?=...|do$|go$)")
_PLURALS = dict(
    pair.split(":")
    for pair in """child:children person:people foot:feet tooth:teeth mouse:mice goose:geese ox:oxen
    life:lives wife:wives knife:knives leaf:leaves half:halves shelf:shelves thief:thieves
    wolf:wolves loaf:loaves calf:calves scarf:scarves crisis:crises basis:bases analysis:analyses
    sheep:sheep fish:fish deer:deer series:series species:species aircraft:aircraft hero:heroes
    potato:potatoes tomato:tomatoes echo:echoes stomach:stomachs people:people""".split()  # noqa: SIM905
)
# They follow neither "a" nor a number.
UNCOUNTED = frozenset(
    """advice information news furniture equipment luggage baggage knowledge money help work
    homework research evidence progress rubbish trash garbage traffic weather music food damage harm
    trouble fun luck proof anger happiness sadness courage clothing stuff pay staff health safety
    wealth land dirt mud housing training care support respect praise blame behaviour behavior
    nonsense violence fighting slang poetry scenery machinery laughter permission""".split()  # noqa: SIM905
)
_STRESSED = ("trol", "pel", "cur", "nap", "refer", "defer", "infer", "confer", "commit")
_COMPARED = {"good": ("better", "best"), "bad": ("worse", "worst"), "far": ("further", "furthest")}
_AFTER_HEAD = re.compile(r" (?:of|in|for|to|on|with|from|at|up|out|off|down|who|that)\b")
_AN = re.compile(
    "(?!uni(?![nmd])|u[bcfgklrst][aeiou]|eu|ewe|one\\b|once)[aeiou]|hour|hono|honest|heir", re.I
)


def article_for(words: str) -> str:
    return "an" if _AN.match(words) else "a"


def inflected(words: str, form: Form) -> str | None:
    """A verb phrase changes its first word, and a noun phrase its head. None if it has no form."""
    if form == "base":
        return words
    if form == "plural":
        cut = found.start() if (found := _AFTER_HEAD.search(words)) else len(words)
        before, space, head = words[:cut].rpartition(" ")
        plural = _plural(head)
        return plural and before + space + plural + words[cut:]
    if form in ("er", "est"):
        return _compared(words, form)
    first, space, rest = words.partition(" ")
    # "Not allow" needs an auxiliary, and "was" its subject's number.
    if first in ("not", "never", "can", "must") or (first == "be" and form == "past"):
        return None
    if first.endswith("ly") and rest and first not in ("rely", "reply", "fly", "apply", "supply"):
        return (own := inflected(rest, form)) and f"{first} {own}"
    return _verb(first, form) + space + rest


def irregular_forms(verb: str) -> tuple[str, str] | None:
    """Its past and its participle."""
    prefix = found[0] if verb not in _VERBS and (found := _PREFIX.match(verb)) else ""
    forms = _VERBS.get(verb.removeprefix(prefix))
    return forms and (prefix + forms[0], prefix + forms[1])


def _verb(verb: str, form: Form) -> str:
    if form == "s":
        return {"be": "is", "have": "has"}.get(verb) or _with_s(verb, "o")
    if form == "ing":
        if verb.endswith("ie"):
            return f"{verb[:-2]}ying"
        is_silent = re.search("..(?<![eoy])e$", verb)
        return f"{verb[:-1]}ing" if is_silent else _doubled(verb, "ing")
    if forms := irregular_forms(verb):
        return forms[form == "done"]
    return _with_e(verb, "ed")


def _plural(noun: str) -> str | None:
    if noun in _PLURALS:
        return _PLURALS[noun]
    if noun.endswith("man") and noun != "human":
        return f"{noun[:-2]}en"
    if re.search("[^sui]s$", noun) and entry(noun).part != OTHER:
        return noun
    plural = _with_s(noun, "")
    return None if noun in UNCOUNTED or entry(plural).part == OTHER else plural


def _compared(word: str, form: Form) -> str:
    if word in _COMPARED:
        return _COMPARED[word][form == "est"]
    short = _with_e(word, form)
    is_used = " " not in word and entry(_with_e(word, "est")).lemma == word
    return short if is_used else f"{'more' if form == 'er' else 'most'} {word}"


def _with_s(word: str, also: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if re.search(f"(?:[sxz{also}]|[cs]h)(?<!oo)$", word) else "s")


def _with_e(word: str, ending: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}i{ending}"
    return word + ending[1:] if word.endswith("e") else _doubled(word, ending)


def _doubled(word: str, ending: str) -> str:
    """A word of one syllable doubles its consonant. For a longer one, the word table says."""
    if word.endswith("ic"):
        return f"{word}k{ending}"
    if not re.search("(?:[^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        return word + ending
    is_short = len(re.findall("[aeiouy]+", word)) == 1
    # The table also has rare spellings, such as "controled".
    is_single = entry(word + ending).lemma == word and not word.endswith(_STRESSED)
    is_doubled = is_short or (entry(f"{word}{word[-1]}ing").lemma == word and not is_single)
    return word + word[-1] * is_doubled + ending
