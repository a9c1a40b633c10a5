"""A claim's verdict, in words."""

from collections.abc import Sequence

from fpt.study.reports.table import ARROWS


def verdict(leads: Sequence[float], tests: str | None = None) -> str:
    """Of the leads whose runs had learnt. `tests` has an arrow for each that is significant."""
    if not leads:
        return "Rests on untrained runs."
    counts = zip(("Held", "Reversed"), map((tests or "").count, ARROWS), strict=True)
    said = " and ".join(f"**{word}** on {count}" for word, count in counts if count)
    opening = "Untested" if tests is None else said or "**Not shown**"
    return f"{opening}, ahead on {sum(lead > 0 for lead in leads)} of {len(leads)}."
