"""Which texts a few-shot run is scored on: test or dev, and all of them or a sample."""

import pandas as pd

from fpt.files import digest
from fpt.settings.corpus import PartitionSettings

# When the dev partition is scored, this share of train supplies the dev shots in its place.
_DEV_SHOTS_SHARE = 1 / 3


def with_scored_side(
    sides: pd.DataFrame, corpus: pd.DataFrame, settings: PartitionSettings
) -> pd.DataFrame:
    """The partition, with the role `test` for the texts that are to be scored."""
    if settings.score_on == "dev":
        sides = sides[sides["role"] != "test"]
        place, count = _places(sides, corpus, settings.seed)
        is_dev_shot = (sides["role"] == "train") & (place + 1 <= count * _DEV_SHOTS_SHARE)
        sides = sides.assign(role=sides["role"].replace("dev", "test").mask(is_dev_shot, "dev"))
    if settings.scored_per_level:
        place, _ = _places(sides, corpus, settings.seed)
        sides = sides[(sides["role"] != "test") | (place < settings.scored_per_level)]
    return sides


def _places(
    sides: pd.DataFrame, corpus: pd.DataFrame, seed: int
) -> tuple["pd.Series[int]", "pd.Series[int]"]:
    """Each text's place in a seeded order of those with its role and level, and their number."""
    rows = sides.join(corpus.set_index("id")["level"], on="id")
    shuffled = rows.sort_values("id", key=lambda ids: ids.map(lambda i: digest("scored", seed, i)))
    alike = shuffled.groupby(["role", "level"])["id"]
    return alike.cumcount()[sides.index], alike.transform("size")[sides.index]
