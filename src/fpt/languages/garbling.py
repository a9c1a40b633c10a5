"""The traces of text that was decoded with the wrong encoding."""

import re

# What Windows-1252 shows for the bytes that continue a character in UTF-8. The quotes and dots
# among them are ordinary after an accented letter, so they are not listed.
_CONTINUATION = "[\xa1-\xaa\xac-\xba\xbc-\xbf€ƒ†‡ˆ‰ŠŒŽ˜™šœžŸ]"
_TRACE = re.compile(
    rf"""\ufffd | \(cid:\d+\) | 锟斤拷 | ï»¿
    | â€ | [ÂÃÐÑ]{_CONTINUATION} | [ä-éï]{_CONTINUATION}{{2}}  # UTF-8 as Windows-1252
    | (?<=[A-Za-z])â(?=(?:[stdm]|ll|re|ve)\b)                # UTF-8 as Latin-1
    | ['‚]Ä[ôòúùîì] | √[©®°†º∂§]                               # UTF-8 as Mac Roman
    | 鈥.?                                                     # UTF-8 as GBK
    | ¡[¢-º] | £[¬¡¿º»¨©]                                      # GBK or Big5 as Windows-1252
    | (?<=[A-Za-z])[抯抰抦抳抮抣抎]                              # Windows-1252 as GBK: don't
    | (?<=[a-z])\?(?=(?:[st]|ll|re|ve)\b)                      # Anything as ASCII""",
    re.VERBOSE,
)
# A stray trace in a long text does not move its grade.
_CHARACTERS_PER_TRACE = 500


def has_decoding_traces(text: str) -> bool:
    return len(_TRACE.findall(text)) > len(text) / _CHARACTERS_PER_TRACE
