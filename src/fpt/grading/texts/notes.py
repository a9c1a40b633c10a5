"""What a person should know about how a text was read: what was left out, and any doubts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from fpt.formats.omissions import visible_size
from fpt.messages import _, joined, labelled, listed, sentences

# A grade mentions what was left out from this share of a text upwards.
MUCH = 0.1
_MOST_NAMED, _MOST_CAUSES = 5, 1_000
_ORDER = ("skipped", "warning", "omission", "doubt")
_ADVICE = _("`fpt text` shows the prose, and --keep-all keeps all.")


class Notes(NamedTuple):
    left_out: Mapping[str, float]  # For each kind, its share of the characters that were read.
    warnings: tuple[str, ...] = ()
    is_of_whole: bool = False  # Whether `left_out` is about the whole file of which this is a part.

    def omission(self, least: float = MUCH) -> str | None:
        """Such as "31% (footnotes, note marks)", the largest kind first."""
        share = sum(self.left_out.values())
        if not share or share < least:
            return None
        amount = _("under {value}", value="1%") if share < 0.01 else f"{min(share, 0.99):.0%}"
        return _("{share} ({kinds})", share=amount, kinds=joined(self._kinds()))

    def sentences(self) -> list[str]:
        if not self.omission():
            return list(self.warnings)
        sentence = (
            _("Left out of the whole file as not prose: {share} ({kinds}).")
            if self.is_of_whole
            else _("Left out as not prose: {share} ({kinds}).")
        )
        share = f"{min(sum(self.left_out.values()), 0.99):.0%}"
        return [*self.warnings, sentence.format(share=share, kinds=joined(self._kinds()))]

    def _kinds(self) -> list[str]:
        return sorted(self.left_out, key=self.left_out.__getitem__, reverse=True)


def notes_on(prose: str, left_out: Counter[str], warnings: Iterable[str] = ()) -> Notes:
    whole = left_out.total() + visible_size(prose) if left_out else 0
    return Notes({kind: size / whole for kind, size in left_out.items()}, tuple(warnings))


class Notice(NamedTuple):
    """What is to be said of some texts."""

    kind: Literal["skipped", "warning", "omission", "doubt"]
    text: str


class Summary:
    """One line for each notice, however many texts have it. Its size is bounded."""

    def __init__(self, noticed: Iterable[tuple[Notice, str]] = ()) -> None:
        self._names: dict[Notice, list[str]] = {}
        self._counts = Counter[Notice]()
        for notice, name in noticed:
            self._add(notice, [name], 1)

    def update(self, other: "Summary") -> None:
        for notice, names in other._names.items():
            self._add(notice, names, other._counts[notice])

    def lines(self) -> list[str]:
        lines: list[str] = []
        for notice in sorted(self._names, key=lambda own: _ORDER.index(own.kind)):
            names, (kind, text) = self._names[notice], notice
            every = listed(names, _MOST_NAMED, self._counts[notice])
            if kind == "skipped":
                each = names if self._counts[notice] <= _MOST_NAMED else [every]
                lines += [_("Skipped {name}: {cause}", name=own, cause=text) for own in each]
            elif kind == "warning":
                lines.append(labelled(every, text))
            elif kind == "omission":
                lines.append(sentences(_("Left out as not prose: {names}.", names=every), text))
            else:
                lines.append(_("{doubt}: {names}.", doubt=text, names=every))
        return lines

    def _add(self, notice: Notice, names: Iterable[str], count: int) -> None:
        # A cause that names its own line may differ in each of a million rows.
        if notice in self._names or notice.kind != "skipped" or len(self._names) < _MOST_CAUSES:
            self._names[notice] = [*self._names.get(notice, ()), *names][:_MOST_NAMED]
            self._counts[notice] += count


def summary(
    named: Iterable[tuple[object, Notes]], least: float = MUCH, advice: str = _ADVICE
) -> list[str]:
    """One line for each warning, and one for what was left out."""
    return Summary(notices(named, least, advice)).lines()


def notices(
    named: Iterable[tuple[object, Notes]], least: float = MUCH, advice: str = _ADVICE
) -> Iterator[tuple[Notice, str]]:
    for key, own in named:
        if not (own.warnings or own.left_out):
            continue
        # From Python, a text's name is its place in a list.
        name = key if isinstance(key, str) else _("Text {name}", name=key)
        yield from ((Notice("warning", warning), name) for warning in own.warnings)
        if omission := own.omission(least):
            whole = name.rpartition(" #")[0] if own.is_of_whole else name
            yield Notice("omission", advice), joined([whole, omission], " ")


def skipping(skipped: Iterable[tuple[str, str]]) -> Summary:
    return Summary((Notice("skipped", cause), name) for name, cause in skipped)
