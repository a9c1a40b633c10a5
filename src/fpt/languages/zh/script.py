"""Traditional characters to simplified ones, which is what every list and model here expects."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opencc import OpenCC

# OpenCC reads UTF-8 C strings, which can hold neither.
_UNENCODABLE = re.compile("[\x00\ud800-\udfff]")
# Traditional quotation marks and pronouns that OpenCC leaves as they are.
_LEFT_OVER = str.maketrans("「」『』妳牠", "“”‘’你它")


@lru_cache(maxsize=1)  # Each version of the features asks for the same text in turn.
def simplify(text: str) -> str:
    """The text in simplified script. If it mostly is already, only stray characters change.

    Some characters are right in both scripts with different uses (看著 and 显著, 老么 and 什么),
    so no one conversion is safe for both, and the rest of the text has to decide.
    """
    text = _UNENCODABLE.sub("\ufffd", text)
    counts = Counter(text)
    strays = {c: simple for c in counts if (simple := _simplified_alone(c)) != c}
    if not strays and any(map(_looks_simplified, counts)):
        return text
    traditional = sum(counts[c] for c in strays)
    simplified = sum(count for c, count in counts.items() if _looks_simplified(c))
    if simplified > traditional:
        return text.translate(str.maketrans(strays))
    return _converter("tw2s").convert(text).translate(_LEFT_OVER)


def traditional(simplified: str) -> str:
    return _converter("s2tw").convert(simplified)


@lru_cache(maxsize=65_536)
def _simplified_alone(character: str) -> str:
    # GB2312 is the simplified character set: the 乾 of 乾隆 is in it, and must not become 干.
    in_gb2312 = character.encode("gb2312", "ignore")
    return character if in_gb2312 else _converter("t2s").convert(character)


@lru_cache(maxsize=65_536)
def _looks_simplified(character: str) -> bool:
    return _converter("s2tw").convert(character) != character == _simplified_alone(character)


@cache
def _converter(name: str) -> "OpenCC":
    # Imported late, since a machine that only trains may lack it.
    from opencc import OpenCC

    return OpenCC(name)
