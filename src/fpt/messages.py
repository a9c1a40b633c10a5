"""What fpt says to people, in a form that can be said in their language later.

A message's English template is its id in the gettext catalogues of `locale/`. `make messages`
renews those from the calls to `_`, `ngettext`, `pgettext` and `FptError`, whose templates must be
literals.
"""

import gettext
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, get_args

ReaderLanguage = Literal["en", "zh"]
READER_LANGUAGES: tuple[str, ...] = get_args(ReaderLanguage)
LOCALE = Path(__file__).parent / "locale"


class Id(NamedTuple):
    template: str
    plural: str = ""  # The value `count` chooses between the two.
    context: str = ""


class Message(str):
    """English text that remembers its id and values. Slicing it or adding to it forgets them."""

    id: Id
    values: Mapping[str, Any]

    def __new__(cls, id: Id, values: Mapping[str, Any]) -> Self:
        message = super().__new__(cls, _filled(id, values, "en"))
        message.id, message.values = id, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.id, self.values)

    def format(self, /, **values: object) -> "Message":  # type: ignore[override]
        """Fill in a message that was defined without its values."""
        return Message(self.id, {**self.values, **values})


def _(template: str, /, **values: object) -> Message:
    return Message(Id(template), values)


def ngettext(template: str, plural: str, count: int, /, **values: object) -> Message:
    return Message(Id(template, plural), {"count": count, **values})


def pgettext(context: str, template: str, /, **values: object) -> Message:
    """For English that needs more than one translation."""
    return Message(Id(template, context=context), values)


def say(text: object, language: str) -> str:
    """A message in this language. Anything else, such as a user's text, stays as it is."""
    return _filled(text.id, text.values, language) if isinstance(text, Message) else str(text)


def joined(parts: Iterable[object], separator: str | None = None) -> Message:
    """Like `str.join`, but the parts stay messages. The default is the reader's comma."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    template = "{separator}".join(f"{{{name}}}" for name in values)
    between = pgettext("between the items of a list", ", ") if separator is None else separator
    return Message(Id(template), values | {"separator": between})


def sentences(*parts: object) -> Message:
    """One after another, less those that are empty."""
    return joined(filter(None, parts), pgettext("between sentences", " "))


def labelled(label: object, text: object) -> Message:
    return _("{label}: {text}", label=label, text=text)


def listed(names: Sequence[object], most: int = 5, total: int = 0) -> Message:
    """With a `total`, `names` need only be the first of so many."""
    if (rest := max(total, len(names)) - most) <= 0:
        return joined(names)
    return _("{names} and {count:,} more", names=joined(names[:most]), count=rest)


def with_names(text: str, rename: Callable[[str], str]) -> str:
    """With other names for the files or options that a message mentions, at any depth."""
    if not isinstance(text, Message):
        return rename(text)
    named = {key: own for key, own in text.values.items() if isinstance(own, str | Path)}
    return text.format(
        **{
            key: with_names(own if isinstance(own, str) else str(own), rename)
            for key, own in named.items()
        }
    )


def translations(language: str) -> dict[str, str]:
    """The messages without a plural or a context, for the page's scripts."""
    entries = _entries(language).translated_entries() if _is_translated(language) else []
    return {own.msgid: own.msgstr for own in entries if own.msgstr and not own.msgctxt}


def _filled(id: Id, values: Mapping[str, Any], language: str) -> str:
    catalogue = _catalogue(language)
    if id.plural:
        template = catalogue.ngettext(id.template, id.plural, int(values["count"]))
    elif id.context:
        template = catalogue.pgettext(id.context, id.template).replace(_NOTHING, "")
    else:
        template = id.template and catalogue.gettext(id.template)  # The empty id is the header's.
    if not values:
        return template
    said = {key: say(own, language) for key, own in values.items() if isinstance(own, Message)}
    return template.format_map(_Blanks({**values, **said}))


class _Blanks(dict[str, Any]):
    """A placeholder stays as it is until `Message.format` fills it in."""

    def __missing__(self, name: str) -> str:
        return f"{{{name}}}"


# gettext takes an empty translation for a missing one, so a zero-width space stands in for it.
_NOTHING = "\N{ZERO WIDTH SPACE}"


def _is_translated(language: str) -> bool:
    return language in READER_LANGUAGES and language != "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if not _is_translated(language):
        return gettext.NullTranslations()
    # Compiled in memory, so that there is no .mo file to build or to go stale.
    return gettext.GNUTranslations(BytesIO(_entries(language).to_binary()))


@cache
def _entries(language: str) -> Any:
    import polib

    return polib.pofile(str(LOCALE / f"{language}.po"), encoding="utf-8")
