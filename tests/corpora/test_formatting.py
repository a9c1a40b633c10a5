import pandas as pd
import pytest

from fpt.corpora.formatting import detokenised, excerpts
from fpt.corpora.reading import read_corpus
from fpt.errors import FptError
from fpt.settings.corpus import CorpusSettings


@pytest.mark.parametrize(
    ("tokenised", "plain"),
    [
        ("It is n't Ann 's , is it ?", "It isn't Ann's, is it?"),
        ("Short - term loans ( 5 % ) cost $ 3 .", "Short-term loans (5%) cost $3."),
        ('He said " stop " to the boys \' dog .', 'He said "stop" to the boys\' dog.'),
        ("Wait - this was never tokenised.", "Wait - this was never tokenised."),
    ],
)
def test_detokenising(tokenised, plain):
    assert detokenised(tokenised) == plain


def test_excerpts_have_one_length_and_shorter_texts_have_none():
    english = pd.DataFrame({"text": ["One two,\nthree four.", "Too short"], "language": "en"})
    assert excerpts(english, 3)["text"].tolist() == ["One two,\nthree"]
    chinese = pd.DataFrame({"text": ["春天\n来了。", "雨。"], "language": "zh"})
    assert excerpts(chinese, 3)["text"].tolist() == ["春天\n来"]
    with pytest.raises(FptError, match="excerpt_length"):
        excerpts(chinese, 30)


def table(folder, content, **settings):
    (folder / "t.tsv").write_text(content)
    common = {"path": "t.tsv", "layout": "table", "language": "en", "levels": ("low", "high")}
    return read_corpus(CorpusSettings(**common, **settings), folder)


def test_a_table_with_no_header_and_two_raters(tmp_path):
    settings = {"columns": ("text", "level", "b"), "second_level_column": "b"}
    corpus = table(
        tmp_path, '"Open quote\tlow\tlow\r\n\nNext\tlow\thigh\nLast\thigh\tlow\n', **settings
    )
    assert corpus["level"].tolist() == ["low", "high", "high"]
    assert corpus["text"][0] == '"Open quote'
    with pytest.raises(FptError, match=r"Row 2 .* has 2 cells"):
        table(tmp_path, "A\tlow\tlow\nB\thigh\n", **settings)


def test_a_part_of_a_table_keeps_its_ids(tmp_path):
    content = "text\tlevel\tgenre\nA cat.\tlow\tstory\nA bone.\tlow\tfact\nA king.\thigh\tstory\n"
    corpus = table(tmp_path, content, only="^story$", only_column="genre")
    assert corpus["id"].tolist() == ["t/1", "t/3"]
