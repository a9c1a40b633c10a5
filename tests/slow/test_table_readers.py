"""The readers of the tables copied from other packages, against those packages."""

import random
import re

import pytest

from fpt.data import FOLDER
from fpt.data.frequencies import english_frequency, english_zipf, word_shares
from fpt.languages.zh.dictionary import load_dictionary

SAMPLE = FOLDER.parent / "corpora/sample"


def test_frequencies_are_wordfreq_s():
    import wordfreq

    shares = word_shares("en", "large")
    assert shares == wordfreq.get_frequency_dict("en", "large")
    one_of_each = {share: word for word, share in shares.items() if re.fullmatch("[a-z]+", word)}
    odd = "China zzqqzz Xi'an xi’an don’t well-known cafe\u0301 nu: straße"
    for word in [*one_of_each.values(), *odd.split()]:
        assert english_frequency(word) == wordfreq.word_frequency(word, "en"), word
        assert english_zipf(word) == wordfreq.zipf_frequency(word, "en"), word


@pytest.mark.filterwarnings("ignore")
def test_words_end_where_jieba_ends_them():
    import jieba

    ours, theirs = load_dictionary(), jieba.Tokenizer()
    theirs.FREQ, _ = theirs.gen_pfdict(theirs.get_dict_file())
    theirs.total, theirs.initialized = sum(theirs.FREQ.values()), True
    prose = "".join(p.read_text("utf-8") for p in sorted(SAMPLE.rglob("zh/*/*.txt")))
    runs = re.findall("[\u3400-\u9fff]+", prose)
    # Characters that the dictionary lacks, and repeats, which make ties.
    shuffled = "".join(random.Random(0).choices("人人中国大学生一一个哈哈㐀龥鿖丄", k=3_000))
    assert len(runs) > 1_000
    for run in [*runs, shuffled]:
        assert list(ours.cut(run)) == list(theirs.cut(run, HMM=False))
