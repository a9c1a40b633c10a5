"""A page marks each generated block with `<!-- generated: NAME -->` and `<!-- end -->`."""

import re
from pathlib import Path

from scripts.manual import claims, commands, features, languages, scores, settings

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_WRITERS = (
    languages.BLOCKS
    | claims.BLOCKS
    | commands.BLOCKS
    | features.BLOCKS
    | scores.BLOCKS
    | settings.BLOCKS
)


def renewed(page: Path) -> str:
    text = page.read_text(encoding="utf-8")
    return BLOCK.sub(lambda found: f"{found[1]}{_WRITERS[found[2]]()}\n{found[3]}", text)
