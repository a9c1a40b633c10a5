"""Version 1 of a saved scale's title.json."""

from typing import Any


def upgraded_title(stored: Any) -> Any:
    """It held the bare title."""
    return {"format": 2, "title": stored} if isinstance(stored, str) else stored
