"""What a person should know about how a text was read: what was left out, and any doubts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fpt.texts.omissions import visible_size

MOST_NAMED = 5
# A grade mentions what was left out from this share of a text upwards.
MUCH = 0.1
_ADVICE = "`fpt text` shows the prose, and --keep-all keeps all."


class Notes(NamedTuple):
    left_out: Mapping[str, float]  # For each kind, its share of the characters that were read.
    warnings: tuple[str, ...] = ()

    def omission(self, least: float = MUCH) -> str | None:
        """Such as "31% (footnotes, note marks)", the largest kind first."""
        share = sum(self.left_out.values())
        if not share or share < least:
            return None
        kinds = sorted(self.left_out, key=self.left_out.__getitem__, reverse=True)
        amount = "under 1%" if share < 0.01 else f"{min(share, 0.99):.0%}"
        return f"{amount} ({', '.join(kinds)})"

    def sentences(self) -> list[str]:
        omission = self.omission()
        return [*self.warnings, *([f"Left out as not prose: {omission}."] if omission else [])]


def notes_on(prose: str, left_out: Counter[str], warnings: Iterable[str] = ()) -> Notes:
    whole = left_out.total() + visible_size(prose) if left_out else 0
    return Notes({kind: size / whole for kind, size in left_out.items()}, tuple(warnings))


def summary(
    named: Iterable[tuple[object, Notes]], least: float = MUCH, advice: str = _ADVICE
) -> list[str]:
    """One line for each warning, however many texts have it, and one for what was left out."""
    # From Python, a text's name is its place in a list.
    notes = [(name if isinstance(name, str) else f"Text {name}", own) for name, own in named]
    warned = by_cause((name, warning) for name, own in notes for warning in own.warnings)
    lines = [f"{listed(names)}: {warning}" for warning, names in warned.items()]
    omissions = ((name, own.omission(least)) for name, own in notes)
    if found := [f"{name} {omission}" for name, omission in omissions if omission]:
        lines.append(f"Left out as not prose: {listed(found)}. {advice}".rstrip())
    return lines


def by_cause(named: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for name, cause in named:
        names[cause].append(name)
    return names


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" * (len(names) > MOST_NAMED)
    return ", ".join(names[:MOST_NAMED]) + more
