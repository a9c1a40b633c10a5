import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from fpt import extract_features
from fpt.errors import FptError
from fpt.languages import get_language
from fpt.languages.detection import detect_language

pytestmark = pytest.mark.usefixtures("empty_cache")

TEXTS = [
    "The cat sat on the mat. It was happy there.",
    "Although Anna had never visited Paris, she described the city with remarkable precision.",
    "Run!",
    "Prices rose sharply in March. The bank, which had expected prices to fall, raised its rate.",
]


def test_207_float_columns_group_by_group():
    table = extract_features(iter(TEXTS))
    assert table.shape == (4, 207)
    assert set(table.dtypes) == {np.dtype("float64")}
    starts = np.cumsum([0, 6, 22, 48, 6, 55, 12, 5, 15, 24, 8])
    assert [name.split("_")[-2] for name in table.columns[starts]] == [
        *("EntiM", "SSTo", "NoPhr", "TreeH", "NoTag", "SimpNoV"),
        *("SimpTTR", "AAKuW", "SbFrQ", "TokSenM", "FleschG"),
    ]
    assert table["to_FTree_C"].tolist() == [10, 13, 1, 16]


def test_a_series_keeps_its_index():
    table = extract_features(pd.Series(TEXTS[:3], index=["b", "a", "b"]))
    assert table["to_FTree_C"].to_dict() == {"a": 13, "b": 1}
    assert table.index.tolist() == ["b", "a", "b"]


def test_no_texts_give_the_columns_and_no_rows():
    pd.testing.assert_frame_equal(extract_features([]), extract_features(["Hi."]).iloc[:0])


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_odd_texts_give_finite_values():
    table = extract_features(["", " \n", "?!", "#", "42", "a", "🙂", "a\x00b \ud800", "!" * 500])
    assert np.isfinite(table.to_numpy()).all()
    assert not table.iloc[0].any()


def test_layout_and_invisible_characters_change_nothing():
    table = extract_features(["The cat sat down.", "\ufeffThe  c\u00adat\r\n\nsat down. "])
    assert table.iloc[0].equals(table.iloc[1])


def test_a_text_in_several_pieces_is_counted_whole(monkeypatch):
    monkeypatch.setattr("fpt.features.computing.PIECE_CHARACTERS", 400)
    monkeypatch.setattr("fpt.features.computing.BATCH_CHARACTERS", 900)
    table = extract_features(["The farmer feeds his horses. " * 60, "Run!"])
    assert table["to_FTree_C"].tolist() == [5 * 60, 1]
    assert table["LoCohPU_S"][0] == (60 * 59 / 2) / 60


def test_batch_company_changes_nothing(empty_cache):
    together = extract_features(TEXTS)
    (empty_cache / "features.sqlite").unlink()
    alone = pd.concat([extract_features([text]) for text in TEXTS], ignore_index=True)
    pd.testing.assert_frame_equal(alone, together, check_exact=True)


def test_two_processes_agree_with_one_from_an_unguarded_script_that_imported_torch(
    empty_cache, tmp_path
):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, sys, torch, fpt, fpt.features.computing\n"
        "fpt.features.computing.BATCH_CHARACTERS = 100\n"
        "torch.ones(300, 300).square().sum()\n"
        f"fpt.extract_features({TEXTS!r}, processes=2).to_parquet(sys.argv[1])\n"
        "print(len(multiprocessing.active_children()), 'spacy' in sys.modules)\n"
    )
    command = [sys.executable, script, tmp_path / "rows.parquet"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout == "2 False\n"
    assert "Features" not in result.stderr  # No progress bar in a pipe.
    (empty_cache / "features.sqlite").unlink()
    pd.testing.assert_frame_equal(
        pd.read_parquet(tmp_path / "rows.parquet"),
        extract_features(TEXTS, processes=1),
        check_exact=True,
    )


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ("One text.", {}, r"not one str.*\[text\]"),
        (None, {}, "not one NoneType"),
        ({"id": "Text."}, {}, "not one dict"),
        (pd.DataFrame({"text": ["Hi."]}), {}, "not one DataFrame"),
        (["Hi.", None], {}, "Text 1 is None, not a string"),
        (pd.Series({"a": "Hi.", "b": np.nan}), {}, "Text 'b' is nan"),
        (pd.Series({7: "Hi.", 3: "今天天气很好。"}), {}, "Text 3 is in zh, but those before"),
        (["Wǒ xǐhuan kàn shū."], {}, "Text 0: This looks like pinyin"),
        (["Hi.", "a" * 5_000_001], {}, "Text 1 has 5,000,001 characters"),
        (["Hi."], {"language": "cn"}, "no language 'cn'"),
        (["Hi."], {"processes": 0}, "processes is 0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_in_one_line_before_any_work(texts, options, message, annotated):
    with pytest.raises(FptError, match=message) as caught:
        extract_features(texts, **options)
    assert "\n" not in str(caught.value)
    assert annotated == []


def test_a_named_language_overrides_detection():
    assert extract_features(["你好你好"], language="en")["to_FTree_C"][0] == 1


def test_resources_of_an_unknown_language():
    with pytest.raises(FptError, match="ISO 639-1"):
        get_language("french")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The naïve café owner wrote 你好 on the door.", "en"),
        ("我用 Python 和 spaCy 写程序。", "zh"),
        ("½ + ¼ = ¾ …", "en"),
        ("هذا نص عربي", "ar"),
    ],
)
def test_language_is_the_commonest_script(text, language):
    assert detect_language(text) == language
