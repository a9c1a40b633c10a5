"""What would spoil a transfer between two corpora: shared texts, and different formatting."""

import pandas as pd

from fpt.corpora.formatting import is_tokenised
from fpt.corpora.near_duplicates import near_duplicates
from fpt.errors import FptError


def shared_texts(source: pd.DataFrame, target: pd.DataFrame) -> pd.DataFrame:
    """The ids of the source's texts that stand in the target too, word for word or nearly."""
    pairs = near_duplicates([*source["text"], *target["text"]])
    rows = {min(a, b) for a, b, _ in pairs if min(a, b) < len(source) <= max(a, b)}
    return source.iloc[sorted(rows)][["id"]]


def check_formatting(corpora: dict[str, pd.DataFrame]) -> None:
    """A model would see a difference of format as one of domain."""
    for what, test, setting in [
        ("line breaks", lambda text: "\n" in text, "join_lines"),
        ("spaces before punctuation", is_tokenised, "detokenise"),
    ]:
        shares = pd.Series({name: t["text"].map(test).mean() for name, t in corpora.items()})
        if shares.max() > 0.5 and shares.min() < 0.1:
            raise FptError(
                f"Most texts of {shares.idxmax()} have {what}, and few of {shares.idxmin()} do. "
                f"Set `{setting}: true` for both corpora."
            )
