"""What a language says to the people who grade its texts."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Wording:
    """What the explanation page says, in the language of the texts."""

    page: Mapping[str, str]
    families: Mapping[str, str]  # A heading for each family of difficulty columns.
    columns: Mapping[str, str]  # A phrase for each difficulty column, with {} for its value.
