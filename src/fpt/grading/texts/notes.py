"""What a person should know about how a text was read: what was left out, and any doubts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fpt.formats.omissions import visible_size
from fpt.messages import _, joined, labelled, listed, sentences

# A grade mentions what was left out from this share of a text upwards.
MUCH = 0.1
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


def summary(
    named: Iterable[tuple[object, Notes]], least: float = MUCH, advice: str = _ADVICE
) -> list[str]:
    """One line for each warning, however many texts have it, and one for what was left out."""
    # From Python, a text's name is its place in a list.
    notes = [
        (name if isinstance(name, str) else _("Text {name}", name=name), own) for name, own in named
    ]
    warned = by_cause((name, warning) for name, own in notes for warning in own.warnings)
    lines: list[str] = [labelled(listed(names), warning) for warning, names in warned.items()]
    omissions = (
        (name.rpartition(" #")[0] if own.is_of_whole else name, own.omission(least))
        for name, own in notes
    )
    if found := [joined([name, omission], " ") for name, omission in omissions if omission]:
        lines.append(sentences(_("Left out as not prose: {names}.", names=listed(found)), advice))
    return lines


def by_cause(named: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for name, cause in named:
        names[cause].append(name)
    return names
