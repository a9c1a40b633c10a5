import subprocess
import sys
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata

import numpy as np
import pandas as pd
import psutil
import pytest
from grading import fitted, labelled

from fpt import extract_features
from fpt.features.row_cache import RowCache
from fpt.languages.en import lingfeat
from fpt.web import editing

TEXTS = [f"The farmer sold {count} horses." for count in range(10, 40)]


def test_adding_ten_texts_annotates_ten(annotated):
    before = extract_features(TEXTS[:20])
    annotated.clear()
    after = extract_features(TEXTS)
    assert sorted(annotated) == TEXTS[20:]
    pd.testing.assert_frame_equal(after[:20], before, check_exact=True)


def test_duplicates_are_annotated_once(annotated):
    assert len(extract_features(["A cat.", "A  cat. ", "A cat."])) == 3
    assert annotated == ["A cat."]


def test_an_interrupted_run_keeps_its_finished_batches(annotated, monkeypatch):
    monkeypatch.setattr("fpt.features.computing.BATCH_CHARACTERS", 10 * len(TEXTS[0]))
    annotate = lingfeat.annotate

    def interrupted(texts, nlp):
        if len(annotated) == 20:
            raise KeyboardInterrupt
        return annotate(texts, nlp)

    monkeypatch.setattr(lingfeat, "annotate", interrupted)
    with pytest.raises(KeyboardInterrupt):
        extract_features(TEXTS)
    monkeypatch.setattr(lingfeat, "annotate", annotate)
    annotated.clear()
    extract_features(TEXTS)
    assert annotated == TEXTS[20:]


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (lingfeat, "fingerprint"),
        (metadata, "version"),
        (type(lingfeat.ENGLISH_PIPELINE), "identity"),
    ],
)
def test_other_code_spacy_or_pipeline_means_new_rows(owner, name, annotated, monkeypatch):
    extract_features(["A cat."])
    monkeypatch.setattr(owner, name, lambda _: "another")
    extract_features(["A cat."])
    assert annotated == ["A cat.", "A cat."]


def test_a_cached_call_needs_neither_spacy_nor_the_downloads(empty_cache):
    extract_features(["A cat."])
    (empty_cache / "downloads").unlink()
    code = "import fpt, sys; fpt.extract_features(['A cat.']); sys.exit('spacy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert not (empty_cache / "downloads").exists()


def test_the_text_is_not_stored(empty_cache):
    extract_features(["A confidential manuscript."])
    assert b"confidential" not in (empty_cache / "features.sqlite").read_bytes()


def test_writers_can_share_a_file_and_its_rows(tmp_path):
    # Each call opens its own connection, so threads meet the same file locks as processes.
    def write_all(texts):
        for text in texts:
            cache.write([text], np.array([[TEXTS.index(text)]]))

    cache = RowCache(tmp_path / "rows.sqlite", "1")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write_all, [TEXTS[:20], TEXTS[:9:-1]]))
    assert [row[0] for row in cache.read(TEXTS).values()] == list(range(30))


PACKED = zlib.compress(np.arange(207.0).tobytes(), level=1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Not a database. " * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(PACKED, PACKED[:40] + bytes(8) + PACKED[48:]),
    ],
    ids=["overwritten", "cut short", "one row"],
)
def test_a_damaged_file_starts_afresh(damage, tmp_path):
    cache = RowCache(tmp_path / "rows.sqlite", "1")
    cache.write(["text"], np.arange(207.0)[None])
    cache.path.write_bytes(damage(cache.path.read_bytes()))
    assert cache.read(["text"]) == {}
    cache.write(["text"], np.arange(207.0)[None])
    assert cache.read(["text"])["text"].tolist() == list(range(207))


def test_a_cache_that_cannot_be_written_only_forgets(empty_cache):
    expected = extract_features(["A cat."])
    (empty_cache / "features.sqlite").unlink()
    (empty_cache / "features.sqlite").mkdir()
    assert extract_features(["A cat."]).equals(expected)


def test_a_full_disk_loses_only_the_new_rows(tmp_path, monkeypatch):
    cache = RowCache(tmp_path / "rows.sqlite", "1")
    cache.write(["old"], np.ones((1, 2)))
    monkeypatch.setattr("fpt.features.row_cache._SCHEMA", "PRAGMA max_page_count = 3")
    cache.write(["new"], np.random.default_rng(0).random((1, 5000)))
    assert list(cache.read(["old", "new"])) == ["old"]


def test_the_cache_keeps_to_its_limit_and_to_the_newest_rows(tmp_path, monkeypatch):
    monkeypatch.setattr("fpt.features.row_cache.MAX_BYTES", 100_000)
    cache, rows = RowCache(tmp_path / "rows.sqlite", "1"), np.random.default_rng(0).random((1, 207))
    for number in range(200):
        cache.write([str(number)], rows)
    assert cache.path.stat().st_size < 120_000
    assert list(cache.read(["0", "198", "199"])) == ["198", "199"]


def test_a_keystroke_adds_nothing_to_the_cache(empty_cache):
    model = fitted(labelled(0, 1), method="features_svm")._model
    before = {path: path.read_bytes() for path in empty_cache.glob("*.sqlite")}
    assert editing.marked(editing.Draft(model, "The cat sat on the mat.", "", "en"))
    assert before and before == {path: path.read_bytes() for path in empty_cache.glob("*.sqlite")}


def test_workers_end_when_their_parent_is_killed(empty_cache):
    script = """
import os, time
from fpt.features.computing import _computed_batches
def extractor(texts):
    print(os.getpid(), flush=True)
    time.sleep(600)
list(_computed_batches(["a" * 40_000, "b" * 40_000], extractor, 2))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        workers = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    for _ in range(300):
        time.sleep(0.1)
        if not (alive := [w for w in workers if w.is_running() and w.status() != "zombie"]):
            break
    for worker in alive:
        worker.kill()
    assert len(workers) >= 2 and not alive
