"""The tables that ship with fpt, in a folder for each licence. Each folder's README credits them."""

from pathlib import Path

FOLDER = Path(__file__).parent


def table_lines(name: str) -> list[str]:
    """The rows of a tab-separated table, without the comments at its top."""
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
