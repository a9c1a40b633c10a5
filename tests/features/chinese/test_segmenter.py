import os
import random
import subprocess
import sys

import pytest

from fpt.languages.zh.features.segmenter import TagSearch


@pytest.mark.filterwarnings("ignore:invalid escape", "ignore:pkg_resources")
def test_the_array_search_gives_exactly_what_jieba_s_gives():
    from jieba import posseg

    model = (posseg.char_state_tab_P, posseg.start_P, posseg.trans_P, posseg.emit_P)
    search, rng = TagSearch(*model), random.Random(0)
    # jieba's model never saw the last three, and so scores many paths alike.
    alphabet = "我的了在是他不一上小李王山水说看着把也很鑫喆龘靐齉"
    for _ in range(100):
        run = "".join(rng.choices(alphabet, k=rng.randint(1, 6)))
        assert search(run) == posseg.viterbi(run, *model), run


def test_jieba_is_loaded_late_silently_and_apart_from_the_user_s(tmp_path):
    script = """
import marshal, pathlib, sys, tempfile, warnings
import fpt.languages.extraction
assert not [name for name in sys.modules if name.split(".")[0] in ("spacy", "jieba", "_fpt_jieba")]

with warnings.catch_warnings(action="ignore"):
    import jieba
# A user's own words, one of them deleted, and a stale cache where jieba looks for one.
jieba.dt.FREQ, jieba.dt.total, jieba.dt.initialized = {"来": 0, "来到了": 9}, 9, True
jieba.del_word("杭研")
before = dict(jieba.dt.FREQ)
stale = pathlib.Path(tempfile.gettempdir(), "jieba.cache")
stale.write_bytes(marshal.dumps(({}, 1)))

from fpt.languages.zh.features.segmenter import load_segmenter
assert load_segmenter().words("他来到了网易杭研大厦") == "他 来到 了 网易 杭研 大厦".split()
assert jieba.dt.FREQ == before
assert jieba.default_logger.level == 10
assert list(stale.parent.iterdir()) == [stale]
"""
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    assert (result.returncode, result.stderr.decode()) == (0, "")
