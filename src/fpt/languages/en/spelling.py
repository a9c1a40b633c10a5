"""How a British word may be spelt in America. The word table says whether that is a word."""

import re
from functools import lru_cache

# The vowel before each ending spares "four", "rise" and "spelled".
_SPELLINGS = (
    ("our", "or"),
    ("([iy])s(?=e[drs]?$|ers$|ing$|ation|abl)", r"\2z"),
    ("(?<=[tb])(?<!timb)re(s?)$", r"er\2"),
    ("([aei])ll(?=ed$|ing$|[eo]rs?$|ous)", r"\2l"),
    ("(?<=[fct])ence(?=s?$)", "ense"),
)
_ENDINGS = [
    (re.compile(rf"([aeiouy][a-z]*?[^aeiou]i?){british}"), rf"\1{other}")
    for british, other in _SPELLINGS
]
_ANY_ENDING = re.compile("|".join(british for british, _ in _SPELLINGS))
_STEMS = dict(
    pair.split(":")
    for pair in """aeroplane:airplane aluminium:aluminum centred:centered cheque:check cosy:cozy
    grey:gray jewellery:jewelry kerb:curb manoeuvre:maneuver mould:mold moustache:mustache mum:mom
    mummy:mommy plough:plow practise:practice practising:practicing programme:program
    pyjama:pajama sceptical:skeptical skilful:skillful sulphur:sulfur tyre:tire yoghurt:yogurt
    encyclopaedia:encyclopedia paediatric:pediatric anaemia:anemia foetus:fetus fulfil:fulfill
    enrol:enroll woollen:woolen ageing:aging judgement:judgment""".split()  # noqa: SIM905
)
_STEM = re.compile(f"^({'|'.join(_STEMS)})(?=(?:s|d|ed|ing|ment)?$)")


@lru_cache(maxsize=4096)
def american(form: str) -> str:
    for ending, replacement in _ENDINGS if len(form) < 30 and _ANY_ENDING.search(form) else ():
        form = ending.sub(replacement, form)
    return _STEMS[stem[0]] + form[stem.end() :] if (stem := _STEM.match(form)) else form
