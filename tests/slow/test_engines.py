"""The manual's examples for Dask and `datasets`, with two real workers."""

import os
import re
import subprocess
import sys

import pandas as pd
import pytest
from examples import ROOT
from grading import labelled

import fpt

PAGE = (ROOT / "docs/data-sets.md").read_text(encoding="utf-8")
DASK, DATASETS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
# Every process notes that it grades. It then waits for another, so that one cannot do it all.
WATCH = """
import os, pathlib, time
import fpt.grading.estimator as estimator

def noted(texts, *rest, usable=estimator.usable_strings):
    if len(texts):
        pathlib.Path(f"worker-{os.getpid()}").touch()
        end = time.monotonic() + 60
        while len(list(pathlib.Path().glob("worker-*"))) < 2 and time.monotonic() < end:
            time.sleep(0.1)
    return usable(texts, *rest)

estimator.usable_strings = noted
"""


@pytest.mark.parametrize("example", [DASK, DATASETS], ids=["dask", "datasets"])
def test_two_workers_give_the_grades_of_one_process(example, tmp_path):
    # The first worker's share has nothing usable.
    texts = pd.DataFrame({"text": ["", None, "12"] * 4 + list(labelled(0, 4)["text"])})
    (tmp_path / "texts.parquet").mkdir()
    for start in (0, 12):
        texts[start : start + 12].to_parquet(tmp_path / f"texts.parquet/{start:02}.parquet")
    (tmp_path / "example.py").write_text(WATCH + example, "utf-8")
    offline = {"HF_HOME": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    subprocess.run(
        [sys.executable, "example.py"], cwd=tmp_path, env=os.environ | offline, check=True
    )
    found = pd.read_parquet(tmp_path / "graded.parquet").reset_index(drop=True)
    expected = texts.join(fpt.Grader.builtin("cefr").grade(texts["text"], errors="skip"))
    assert found["level"].notna().sum() == 12
    pd.testing.assert_frame_equal(found, expected[list(found)], check_dtype=False)
    assert len(list(tmp_path.glob("worker-*"))) == 2
