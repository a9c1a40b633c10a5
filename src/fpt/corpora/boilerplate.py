"""Closing notices that differ by level, and so would give the level away."""

from collections import Counter
from collections.abc import Sequence

_REPEATED_IN = 5


def without_repeated_endings(texts: Sequence[str]) -> list[str]:
    """Drop each text's last lines, for as long as they stand in five or more of the texts."""
    texts_with = Counter(line for text in texts for line in set(text.split("\n")))
    stripped = []
    for text in texts:
        lines = text.split("\n")
        while lines and texts_with[lines[-1]] >= _REPEATED_IN:
            lines.pop()
        stripped.append("\n".join(lines))
    return stripped
