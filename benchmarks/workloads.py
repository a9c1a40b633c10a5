"""What both sides of the training benchmark are given. Standard library only."""

import random
from dataclasses import dataclass
from pathlib import Path

from fpt.corpora.sources import SAMPLE

TEMPLATE = "A [MASK] article to understand:"
FEATURES = 207
SOFT_TOKENS = 20
POSITIONS = 512
BATCH = 8
K = 4
RATE = 1e-5

Labelled = list[tuple[str, int]]


@dataclass(frozen=True)
class Task:
    """One process's work. With `steps` it times that many steps; otherwise it makes `runs`."""

    loop: str  # stock, padded or fpt
    encoder: str  # a folder
    texts: str  # long or short
    corpora_dir: str
    threads: int
    precision: str = "float32"
    steps: int = 0
    step_texts: int = BATCH
    runs: tuple[int, ...] = ()
    epochs: int = 30
    test_share: float = 0.4


@dataclass(frozen=True)
class Draw:
    train: Labelled
    dev: Labelled
    test: Labelled
    level_count: int

    def batch(self, size: int) -> Labelled:
        return random.Random(0).sample(self.train, size)


def has_corpora(corpora_dir: Path) -> bool:
    return all((corpora_dir / name).is_dir() for name in ("onestopenglish", "cefr-sp"))


def read_texts(kind: str, corpora_dir: Path) -> Labelled:
    if not has_corpora(corpora_dir):
        return _from_sample(kind)
    if kind == "long":
        root = corpora_dir / "onestopenglish" / "Texts-SeparatedByReadingLevel"
        return [
            (path.read_text("utf-8-sig", errors="replace"), level)
            for level, folder in enumerate(["Ele-Txt", "Int-Txt/Int-Txt", "Adv-Txt"])
            for path in sorted((root / folder).glob("*.txt"))
        ]
    files = sorted((corpora_dir / "cefr-sp").rglob("CEFR-SP_Wikiauto_*.txt"))
    rows = [line.split("\t") for path in files for line in path.read_text("utf-8").splitlines()]
    return [(sentence, int(first_rating) - 1) for sentence, first_rating, _ in rows]


def draw(texts: Labelled, run: int, test_share: float) -> Draw:
    """Runs 0 to 3 share the first draw, 4 to 7 the second, and so on; all share the test texts."""
    shuffled = random.Random(0).sample(texts, len(texts))
    cut = int(test_share * len(texts))
    pool = random.Random(run // 4).sample(shuffled[cut:], len(texts) - cut)
    levels = sorted({level for _, level in texts})
    by_level = [[item for item in pool if item[1] == level] for level in levels]
    return Draw(
        train=[item for items in by_level for item in items[:K]],
        dev=[item for items in by_level for item in items[K : 2 * K]],
        test=shuffled[:cut],
        level_count=len(levels),
    )


def _from_sample(kind: str) -> Labelled:
    """Stand-ins of about the same lengths: the sample's texts repeated, or cut into sentences."""
    texts = [
        (path.read_text("utf-8"), level)
        for level, folder in enumerate(["easy", "medium", "hard"])
        for path in sorted((SAMPLE / "en" / folder).glob("*.txt"))
    ]
    if kind == "long":
        return [(text * copies, level) for text, level in texts for copies in range(6, 15)]
    return [(sentence, level) for text, level in texts for sentence in text.split(". ")]
