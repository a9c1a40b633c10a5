"""What the features cost beyond spaCy, and how that cost grows. Every figure is a ratio."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from unittest.mock import patch

from joblib import cpu_count  # type: ignore[import-untyped]

from fpt.corpora.cleaning import clean
from fpt.downloads.cache import cache_folder
from fpt.downloads.spacy_pipelines import ENGLISH_PIPELINE
from fpt.errors import FptError
from fpt.features.annotator import load_pipeline
from fpt.features.extraction import extract_features, fetch_resources
from fpt.features.pieces import batches, cut


def report(corpora_dir: Path, quick: bool) -> str:
    texts = _articles(corpora_dir, 20 if quick else 180)
    tenths = [texts[start::10] for start in range(10)]
    fetch_resources("en")
    # Loads the models, and fills spaCy's tokenizer cache, for neither side to pay alone.
    _uncached(tenths[0])
    for text in texts:
        load_pipeline(ENGLISH_PIPELINE.folder()).make_doc(text)

    # In turns, so that a busy moment on the machine slows both sides.
    turns = [(_spacy_alone(tenth), _uncached(tenth)) for tenth in tenths]
    spacy_alone, in_tenths = map(sum, zip(*turns, strict=True))
    with _empty_cache():
        one_core = _seconds(lambda: extract_features(texts, processes=1))
        cached = _seconds(lambda: extract_features(texts))
    all_cores = _uncached(texts, processes=cpu_count())

    parts = [" ".join(tenth[:5]) for tenth in tenths]
    short = sum(_uncached([part]) for part in parts) / 10
    long = _uncached([" ".join(parts)])

    count = len(texts)
    rows = [
        (f"All features / spaCy alone, {count} articles", in_tenths, spacy_alone, "at most 1.3"),
        (f"{count} articles / {count // 10}", one_core, in_tenths / 10, "at most 12"),
        (f"One text of {sum(map(len, parts)):,} characters / a tenth", long, short, "at most 12"),
        (f"{cpu_count()} cores, their start-up included / one core", all_cores, one_core, ""),
        ("Cached call / first call", cached, one_core, ""),
    ]
    return "\n".join(
        [
            "| English features | Seconds | Ratio | Target |",
            "|---|---|---|---|",
            *(
                f"| {name} | {a:.2f} / {b:.2f} | {a / b:.3g} | {goal} |"
                for name, a, b, goal in rows
            ),
        ]
    )


def _articles(corpora_dir: Path, count: int) -> list[str]:
    folder = corpora_dir / "onestopenglish" / "Texts-SeparatedByReadingLevel" / "Ele-Txt"
    texts = (clean(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("*.txt")))
    # A duplicate would be annotated only once, and flatter the result.
    distinct = list(dict.fromkeys(texts))
    if len(distinct) < count:
        raise FptError(f"OneStopEnglish is not in {folder}. Name its parent with --corpora-dir.")
    return distinct[:count]


def _spacy_alone(texts: Sequence[str]) -> float:
    nlp = load_pipeline(ENGLISH_PIPELINE.folder())
    work = list(batches(chain.from_iterable(map(cut, texts))))
    return _seconds(lambda: [len(list(nlp.pipe(batch, batch_size=len(batch)))) for batch in work])


def _uncached(texts: Sequence[str], processes: int = 1) -> float:
    with _empty_cache():
        return _seconds(lambda: extract_features(texts, processes=processes))


@contextmanager
def _empty_cache() -> Iterator[None]:
    """No feature rows, but the same downloads, so that the loaded models stay loaded."""
    with (
        tempfile.TemporaryDirectory(dir=cache_folder()) as folder,
        patch("fpt.features.extraction.cache_folder", lambda: Path(folder)),
    ):
        yield


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora-dir", type=Path, required=True)
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    print(report(arguments.corpora_dir, arguments.quick))
