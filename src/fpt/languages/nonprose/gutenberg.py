"""Project Gutenberg's header, credits and licence."""

import re

from fpt.languages.nonprose.rule import framed

_MARKER = re.compile(
    r"""\n[* ]{0,12} (?:
        (?P<opens>
            START\ OF\ TH(?:E|IS)\ (?:COPYRIGHTED\ )?PROJECT\ GUTENBERG (?:[^*]{0,300}\*+|.*)
          | END[* ]{0,3}THE\ SMALL\ PRINT.*
          | SMALL\ PRINT!.{0,40}\*END\*.* )
      | END\ OF\ (?:TH(?:E|IS)\ )?(?:COPYRIGHTED\ )?PROJECT\ GUTENBERG
      | START:\ FULL\ LICENSE | THE\ FULL\ PROJECT\ GUTENBERG\S{0,3}\ LICENSE )""",
    re.VERBOSE | re.IGNORECASE,
)
_CREDITS = re.compile(
    r"""\s*+ (?: (?:This\ )?e-?(?:text|book)\ (?:was\ )?(?:prepared|produced|scanned)
        | Produced | Transcribed | Scanned | Prepared ) \ (?:by|from)\ .*
    (?: (?:\n.+){1,5} (?=\n\n) )?""",
    re.VERBOSE | re.IGNORECASE,
)


def book_body(book: str) -> str:
    """A Project Gutenberg file without its header, credits and licence. Its lines are kept."""
    return without_licence(framed(book.removeprefix("\ufeff"))).strip("\n")


def without_licence(text: str) -> str:
    """A file may hold several books, or a part of one with only its header or its licence."""
    if "Gutenberg" not in text and "GUTENBERG" not in text and "gutenberg" not in text:
        return text
    books = []
    start: int | None = 0
    for marker in _MARKER.finditer(text):
        if marker["opens"]:
            start = (_CREDITS.match(text, marker.end()) or marker).end()
        elif start is not None:
            books.append(f"{text[start : marker.start()]}\n")
            start = None
    return "".join([*books, "" if start is None else text[start:]])
