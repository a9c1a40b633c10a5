"""What the features cost beyond annotation, and how that cost grows. Every figure is a ratio."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from unittest.mock import patch

from joblib import cpu_count

from fpt.downloads import cache_folder
from fpt.downloads.spacy_pipelines import ENGLISH_PIPELINE
from fpt.errors import FptError
from fpt.features.annotator import load_pipeline
from fpt.features.computing import batches, cut
from fpt.languages import get_language
from fpt.languages.extraction import extract_features
from fpt.languages.prose import clean
from fpt.languages.zh import sentences as splitting
from fpt.languages.zh.features.annotator import CHINESE_PIPELINE, parse
from fpt.languages.zh.features.segmenter import load_segmenter
from fpt.languages.zh.script import simplify

Row = tuple[str, float, float, str]  # A name, the two timings to compare, and the target.


def report(corpora_dir: Path, quick: bool) -> str:
    english = _table("English", _english_rows(corpora_dir, quick))
    return f"{english}\n\n{_table('Chinese', _chinese_rows(corpora_dir, quick))}"


def _english_rows(corpora_dir: Path, quick: bool) -> list[Row]:
    texts = _articles(corpora_dir, 20 if quick else 180)
    tenths = [texts[start::10] for start in range(10)]
    get_language("en").feature_set("fpt").prepare()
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
    return [
        (f"All features / spaCy alone, {count} articles", in_tenths, spacy_alone, "at most 1.3"),
        (f"{count} articles / {count // 10}", one_core, in_tenths / 10, "at most 12"),
        (f"One text of {sum(map(len, parts)):,} characters / a tenth", long, short, "at most 12"),
        (f"{cpu_count()} cores, their start-up included / one core", all_cores, one_core, ""),
        ("Cached call / first call", cached, one_core, ""),
    ]


def _chinese_rows(corpora_dir: Path, quick: bool) -> list[Row]:
    texts = _lessons(corpora_dir, 20 if quick else 50)
    tenths = [texts[start::10] for start in range(10)]
    get_language("zh").feature_set("fpt").prepare()
    # Loads the models, and fills spaCy's vocabulary, for neither side to pay alone.
    _uncached(texts)
    turns = [(_chinese_libraries_alone(tenth), _uncached(tenth)) for tenth in tenths]
    libraries, features = map(sum, zip(*turns, strict=True))

    whole = "\n".join(texts)
    size = 5_000 if quick else 10_000
    hard_cases = {
        "No punctuation": "".join(filter(str.isalpha, whole))[:size],
        "One character repeated": "的" * size,
    }
    name = f"{len(texts)} texts of {sum(map(len, texts)):,} characters in all"
    rows = [
        (f"All features / spaCy and jieba alone, {name}", features, libraries, "at most 1.3"),
        ("Those texts as one / a tenth", _uncached([whole]), features / 10, "at most 12"),
    ]
    for case, text in hard_cases.items():
        long, short = _uncached([text]), _uncached([text[: len(text) // 10]])
        rows.append((f"{case}, {len(text):,} characters / a tenth", long, short, "at most 12"))
    return rows


def _table(language: str, rows: Sequence[Row]) -> str:
    return "\n".join(
        [
            f"| {language} features | Seconds | Ratio | Target |",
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


def _lessons(corpora_dir: Path, count: int) -> list[str]:
    """The openings of texts from all grades. Whole ones would take too long."""
    folder = corpora_dir / "cmer" / "test"
    files = sorted(folder.glob("*/*.txt"))
    if len(files) < count:
        raise FptError(f"CMER is not in {folder.parent}. Name its parent with --corpora-dir.")
    chosen = files[:: len(files) // count][:count]
    return list(dict.fromkeys(clean(file.read_text(encoding="utf-8")[:1000]) for file in chosen))


def _chinese_libraries_alone(texts: Sequence[str]) -> float:
    nlp, segmenter = load_pipeline(CHINESE_PIPELINE.folder()), load_segmenter()
    lines = [line for text in texts for line in splitting.paragraphs(simplify(text))]
    sentences = ["".join(clauses) for line in lines for clauses in splitting.sentences(line)]
    work = list(chain.from_iterable(map(splitting.pieces, sentences)))
    parsing = _seconds(lambda: list(parse(work, nlp)))
    return parsing + _seconds(lambda: [(segmenter.words(s), segmenter.tags(s)) for s in work])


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
        patch("fpt.features.computing.cache_folder", lambda: Path(folder)),
    ):
        yield


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
