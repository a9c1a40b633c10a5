"""The data that ships: how it is fitted, and that it is what the pipeline makes."""

import json

import numpy as np
import pandas as pd
import pytest
from examples import ROOT, study
from sklearn.linear_model import Ridge

from fpt import data
from fpt.downloads.corpora import CEFR_LISTS, HSK_LISTS, word_lists
from fpt.downloads.packages import inflections
from fpt.errors import FptError
from fpt.languages.en import table_making as english
from fpt.languages.zh import table_making as chinese
from fpt.methods.ordinal.scales import DEFINITIONS, SCALES, load_scale
from fpt.study.shipped import chinese as chinese_fits
from fpt.study.shipped.fitting import direction
from fpt.study.shipped.graded import Graded, apart_from

COLUMNS = ["word_level", "rarity"]


def made_up(slopes, offset=0):
    random = np.random.default_rng(0)
    names = list(load_scale("cefr").method.setup.columns)
    features = pd.DataFrame(random.uniform(1, 2, (200, len(names))), columns=names)
    return Graded(
        features + offset, features[COLUMNS].to_numpy() @ slopes, "en", np.full(200, 1 / 200)
    )


def test_one_corpus_gives_the_ridge_regressions_direction():
    corpus = made_up([3, 1])
    deviations = corpus.transformed().std()
    scores = (corpus.features / deviations)[COLUMNS]
    expected = Ridge(0.3 * 200).fit(scores, corpus.levels).coef_
    found = direction([corpus], COLUMNS, deviations)
    assert found.tolist() == pytest.approx(expected / expected.sum())


def test_each_corpus_has_its_own_offset_and_no_weight_goes_against_its_column():
    first, second = made_up([3, -1]), made_up([30, -10], offset=5)
    assert direction([first, second], COLUMNS, first.transformed().std()).tolist() == [1, 0]


def test_texts_that_overlap_another_corpus_are_left_out():
    shared, own = "春眠不觉晓处处闻啼鸟夜来风雨声", "床前明月光疑是地上霜举头望明月"
    corpus = pd.DataFrame({"text": [own, f"{shared[:10]}，{own}"]})
    assert apart_from(corpus, pd.DataFrame({"text": [shared]}))["text"].tolist() == [own]


def test_the_learners_prior_is_what_its_anchors_give():
    shipped = data.fitted("statistics/chinese-priors-3.json")["learners"]
    made = chinese_fits.learners_prior(chinese_fits.written_texts())
    assert made["weights"] == pytest.approx(shipped["weights"], abs=0.002)


def test_the_word_tables_are_what_their_sources_give(corpora_dir):
    profiles, syllabus = (word_lists(each, corpora_dir) for each in (CEFR_LISTS, HSK_LISTS))
    made = {
        "cc-by-sa/english-words.tsv": english.word_table(profiles, inflections()),
        "mit/hsk-words.tsv": chinese.word_table(syllabus),
    }
    assert [n for n in made if (data.FOLDER / n).read_text(encoding="utf-8") != made[n]] == []


def test_other_word_lists_than_the_pinned_ones_are_refused(tmp_path):
    (tmp_path / HSK_LISTS.folder).mkdir(parents=True)
    (tmp_path / HSK_LISTS.folder / "hsk30.csv").write_text("Simplified,Level\n")
    with pytest.raises(FptError, match="pinned word lists"):
        word_lists(HSK_LISTS, tmp_path)


def test_the_cards_quote_the_published_scores():
    published = ROOT / "results/published/grader/zero_shot.json"
    assert data.fitted(data.SCALE_SCORES) == json.loads(published.read_bytes())


@pytest.mark.parametrize("name", SCALES)
def test_a_card_says_what_the_scale_is(name):
    about = load_scale(name).about
    assert "no official rating" in about and "fitted on" in about and "rank correlation" in about
    scored = {row["corpus"] for row in data.fitted(data.SCALE_SCORES) if row["signal"] == name}
    assert set(DEFINITIONS[name].corpora) <= set(study().corpora) - scored


def test_every_folder_of_data_has_its_credits():
    folders = {path.relative_to(data.FOLDER).parts[0] for path in data.files()}
    assert len(folders) >= 5 and all((data.FOLDER / f / "README.md").is_file() for f in folders)
