"""Renew the catalogues of fpt/locale from the messages in the source: `make messages`."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from fpt.data.languages import profiles
from fpt.messages import LOCALE, Id

PACKAGE = LOCALE.parent
# In a template or a script. The message is one literal in double quotes.
_CALL = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')
_LITERALS = {
    "_": ["template"],
    "ngettext": ["template", "plural"],
    "pgettext": ["context", "template"],
}


def source_messages() -> dict[Id, list[str]]:
    """Each with the files that say it."""
    found: dict[Id, list[str]] = {}
    for path in sorted(PACKAGE.rglob("*")):
        for own in dict.fromkeys(_messages_in(path)):
            found.setdefault(own, []).append(path.relative_to(PACKAGE).as_posix())
    for profile in profiles().values():
        found.setdefault(profile.name.id, []).append("data/unicode/languages.tsv")
    return found


def _messages_in(path: Path) -> Iterator[Id]:
    if path.suffix in (".js", ".html", ".j2"):
        yield from (Id(json.loads(own)) for own in _CALL.findall(path.read_text("utf-8")))
    elif path.suffix == ".py":
        calls = [own for own in ast.walk(ast.parse(path.read_bytes())) if isinstance(own, ast.Call)]
        for call in sorted(calls, key=lambda own: own.lineno):
            if is_error(call) and isinstance(call.args[0], ast.Constant):
                yield Id(str(call.args[0].value))
            elif names := _LITERALS.get(ast.unparse(call.func)):
                try:
                    literals = list(map(ast.literal_eval, call.args[: len(names)]))
                except ValueError:
                    raise SystemExit(f"{path}:{call.lineno}: the message is no literal.") from None
                yield Id(**dict(zip(names, literals, strict=True)))


def is_error(call: ast.Call) -> bool:
    return ast.unparse(call.func) in ("FptError", "NoLevelsError", "_DiskFullError")


def id_of(entry: polib.POEntry) -> Id:
    return Id(entry.msgid, entry.msgid_plural, entry.msgctxt or "")


def renew(path: Path, messages: dict[Id, list[str]]) -> None:
    """New messages get empty entries, and those that the source has lost are removed."""
    catalogue = polib.pofile(str(path), wrapwidth=100)
    known = {id_of(entry): entry for entry in catalogue}
    forms = int(re.findall(r"nplurals=(\d+)", catalogue.metadata["Plural-Forms"])[0])
    catalogue.clear()
    for own, files in messages.items():
        entry = known.pop(own, None) or polib.POEntry(
            msgid=own.template,
            msgid_plural=own.plural,
            msgctxt=own.context or None,
            msgstr_plural=dict.fromkeys(range(forms), "") if own.plural else {},
        )
        # Without line numbers, which would change with every edit.
        entry.occurrences = [(file, "") for file in files]
        catalogue.append(entry)
    catalogue.save()
    for entry in known.values():
        print(f"{path.name}: removed {entry.msgid!r}, which was {entry.msgstr!r}")
    for entry in catalogue.untranslated_entries():
        print(f"{path.name}: translate {entry.msgid!r}")


if __name__ == "__main__":
    for file in sorted(LOCALE.glob("*.po")):
        renew(file, source_messages())
