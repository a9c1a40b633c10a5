"""Web and mail addresses."""

import re

from fpt.languages.nonprose.rule import closed_up

_DOMAIN = r"\.(?:com|org|net|edu|gov|io|cn|(?:co|ac)\.uk)\b"
_SIGN = re.compile(rf"{_DOMAIN}|\.(?<=[wW]{{3}}\.)|\.[a-z]{{2,4}}/|10\.\d{{4,5}}/")
# An address ends at a Chinese character, and the punctuation at its end is the sentence's.
_REST = r"(?:[\wÀ-ɏ/#=&%~+@$*|-]|[.,;:!?']++(?=[\w/#=&%~+])|\([\w%,.-]{0,80}\))*+"
_ADDRESS = rf"""(?: (?i:(?:https?|ftp)://|\bwww\.(?=\w)) {_REST}
    | (?<![\w.+-]) (?:mailto:)? [\w.+-]++ @ [\w-]++ (?:\.[\w-]++)++
    | (?<![\w.@/-]) (?: (?:[a-z0-9-]{{2,40}}+\.){{1,4}}[a-z]{{2,4}} | (?i:doi:\ ?)?10\.\d{{4,5}} )
      /(?=\w) {_REST}
    | (?<![\w.@-]) (?!dot\.) [a-z0-9][a-z0-9.-]{{1,80}}? {_DOMAIN}
      (?:\.[a-z]{{2}}\b)? (?!-) (?:/{_REST})? )"""
# Markdown's pictures and links. A link's words stay.
_LINK = re.compile(
    r"(?:!\[[^\[\]\n]{0,200}|\[([^\[\]\n]{0,200}))\]\((?=[\w-]{0,80}[:./#]\S)(?:[!-'*-~]|\(\w*+\)){1,500}+\)"
)
_BARE = re.compile(rf"\ ?(?:[(<\[（]{_ADDRESS}[)>\]）]|{_ADDRESS})", re.VERBOSE | re.ASCII)
_STOP_AFTER_ADDRESS = re.compile(rf"(?<=[.!?。])\ ?{_ADDRESS}[.。](?!\w)", re.VERBOSE | re.ASCII)


def without_addresses(text: str) -> str:
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    if "://" not in text and "@" not in text and not _SIGN.search(text):
        return text
    return _BARE.sub(closed_up, _STOP_AFTER_ADDRESS.sub("", text))
