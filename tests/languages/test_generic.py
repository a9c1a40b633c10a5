"""The generic language, from its words to a trained grader."""

import pickle
import random
import subprocess
import sys

import pandas as pd
import pytest
import wordfreq

from fpt import Grader, extract_features
from fpt.corpora.sources import SAMPLE
from fpt.data.languages import Profile, profiles
from fpt.errors import FptError
from fpt.grading import api
from fpt.languages import get_language
from fpt.languages.detection import LANGUAGE_NAMES, detect_language
from fpt.languages.prose import clean

pytestmark = pytest.mark.filterwarnings("ignore:There are too few", "ignore:No levels were")

EASY = "Le chat dort. Il fait beau. Nous allons à la maison."
HARD = (
    "L'inflation, dont les mécanismes demeurent controversés, érode insidieusement l'épargne des "
    "ménages, tandis que les banques centrales tergiversent."
)
ARABIC = "ذهب الولد إلى المدرسة. هل تحب الاستقصاءات الأنثروبولوجية؟"
LATIN = "Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae, aliam Aquitani."


def test_a_language_is_added_by_one_row(monkeypatch):
    monkeypatch.setitem(profiles(), "tok", Profile("tok", "Toki Pona", "Latn"))
    monkeypatch.setitem(LANGUAGE_NAMES, "tok", "Toki Pona")  # The table was read already.
    easy = ["mi moku. sina pona.", "ona li lape. mi toki.", "soweli li suli. mi lukin."]
    hard = [
        "tenpo pini la jan lili li tawa tomo sona, li kama sona e nimi mute pi toki pona.",
        "sina wile pali e tomo suli la, o kepeken kiwen mute, o awen lon tenpo suno ale.",
        "mama mi li toki e ni, tenpo kama la telo suli li kama lon ma tomo pi mi mute.",
    ]
    with pytest.warns(UserWarning, match="no word frequencies for Toki Pona"):
        grader = Grader(language="tok").fit(easy + hard, [1, 1, 1, 2, 2, 2])
        levels = grader.predict(["mi lape. ona li moku.", hard[0].replace("lili", "suli")])
    assert levels.tolist() == [1, 2]


def test_every_list_of_wordfreq_has_a_language():
    assert {own.frequencies for own in profiles().values()} == {"", *wordfreq.available_languages()}


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        ("fr", ["M. Dupont est là.", "« Tu viens ? » dit-il.", "Oui."]),
        ("de", ["Er kam z. B. am 3. Mai.", "„Gut.", "Sehr gut.“"]),
        ("hi", ["वह घर गया।", "क्या तुम आओगे?"]),
        ("ar", ["هل أنت هنا؟", "نعم أنا هنا."]),
    ],
)
def test_sentences(code, sentences):
    text = " ".join(sentences)
    assert [text[a:b] for a, b in get_language(code).sentence_spans(text)] == sentences


@pytest.mark.parametrize("code", ["fr", "ar", "th"])
def test_words_lie_in_order_within_sentences_and_measures_are_finite(code):
    language, chance = get_language(code), random.Random(0)
    for size in range(60):
        text = clean("".join(chance.choices("aÉéя«».?!  \n'’1,िकمـ\u064e", k=size)), code)
        sentences, words = language.sentence_spans(text), language.vocabulary.words(text)
        ends = [end for word in words for end in word[:2]]
        assert ends == sorted(ends)
        assert all(any(a <= word.start < word.end <= b for a, b in sentences) for word in words)
        assert (language.difficulty_set.prepare()([text]) >= 0).all()


def test_measures_against_a_count_by_hand():
    # Eight words, of which one is a number and one a name. Two have more than six letters.
    (row,) = extract_features(["Marguerite a 3 chats. Elle aime, naturellement, Paris."]).iloc
    assert row[["length", "sentence_length", "commas", "over_six_letters"]].tolist() == [
        8,
        4,
        1,
        0.25,
    ]
    assert get_language("fr").difficulty_set.formula(row.get) == (4 + 25) / 5


def test_marks_that_are_part_of_a_word_do_not_cut_it():
    assert len(get_language("hi").vocabulary.words("लड़की किताब पढ़ती है")) == 4
    plain, vowelled = (get_language("ar").vocabulary.words(own) for own in ("كتب", "كَتَبَ"))
    assert [word.level for word in plain] == [word.level for word in vowelled]


def test_a_conjunction_that_is_written_on_a_word_does_not_make_it_rare():
    alone, joined = get_language("ar").vocabulary.words("المدرسة فبالمدرسة")
    assert wordfreq.zipf_frequency("فبالمدرسة", "ar") == 0 and joined.level <= alone.level + 1


def test_an_inflected_form_is_as_common_as_its_lemma():
    assert (
        wordfreq.zipf_frequency("parlerions", "fr")
        < 3
        < 5
        < wordfreq.zipf_frequency("parler", "fr")
    )
    (word,) = get_language("fr").vocabulary.words("parlerions")
    assert (word.lemma, word.level) == ("parler", 0)


def test_japanese_is_segmented_or_names_its_extra(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "ipadic", None)
        with pytest.raises(FptError, match=r"fpt\[ja\]"):
            get_language("ja").vocabulary.words("私は学生です。")
    pytest.importorskip("ipadic", reason="it needs the extra `ja`")
    text = "私は学生です。"
    words = get_language("ja").vocabulary.words(text)
    assert [text[word.start : word.end] for word in words] == ["私", "は", "学生", "です"]


def test_other_languages_are_not_cleaned_by_english_rules():
    # English would lower the capitals, and keep this hyphen since it knows neither half's word.
    assert clean("WIR GEHEN HEUTE IN DIE SCHULE") == "WIR GEHEN HEUTE IN DIE SCHULE"
    wrapped = (
        "Die Kinder haben im Sommer mit ihren Eltern eine lange Reise nach Italien unter-\nnommen."
    )
    assert "unternommen" in clean(wrapped)


@pytest.mark.parametrize(
    ("text", "expected", "found"),
    [
        (LATIN, None, "la"),
        (
            "Perspicacious sesquipedalian loquaciousness obfuscates recondite lucubrations.",
            None,
            "en",
        ),
        ("Pemphigus vulgaris, erythema multiforme, lichen planus, tinea corporis.", None, "en"),
        ("wo xihuan kan shu, jintian tianqi hen hao, women qu gongyuan wan", None, None),
        ("Bonjour !", None, "en"),
        ("Bonjour !", "fr", "fr"),
        ("We went to the park with the children.", "fr", "en"),
        ("Los niños juegan en el parque con su perro.", "pt", "es"),
    ],
)
def test_detection(text, expected, found):
    assert detect_language(text, expected) == found


def test_without_examples_texts_are_ordered_and_get_no_level():
    given = pd.Series([EASY, HARD, LATIN, "The cat sat on the mat."]).rename_axis("id")
    texts = api.from_strings(given, mixed=True)
    table = api.grade_pile(None, texts).table()
    assert table["scale"].tolist() == ["score-fr", "score-fr", "score-la", "cefr"]
    assert table["level"].isna().tolist() == [True, True, True, False]
    assert table["score"][0] < 2 < 3 < table["score"][1]
    assert "garbled" not in table["warnings"][2]


def test_a_score_explains_and_compares_but_predicts_no_level():
    grader = pickle.loads(pickle.dumps(Grader.builtin("score-fr")))
    with pytest.raises(FptError, match="no levels"):
        grader.predict([EASY])
    compared = api.compare(api.grade(api.built_in("score-fr"), api.from_strings([EASY, HARD])))
    assert compared.harder == 1 and compared.reasons[0].family == "sentences"
    marked = {word.text for word in compared.texts[1].words}
    assert "tergiversent" in marked and "les" not in marked
    assert (compared.texts[1].level, compared.texts[1].probabilities) == (None, {})


def test_a_trained_model_is_saved_and_skips_other_languages(tmp_path):
    examples = [EASY, "Il a un chien. Elle est là.", HARD, HARD.replace("L'inflation", "La crise")]
    Grader().fit(examples, ["A1", "A1", "C1", "C1"]).save(tmp_path / "model")
    grader = Grader.load(tmp_path / "model")
    assert grader.predict(["Oui, merci.", HARD]).tolist() == ["A1", "C1"]
    with pytest.raises(FptError, match="English, not French"):
        grader.predict(["We went to the park with the children."])


def test_a_method_that_needs_english_or_chinese_says_so():
    with pytest.raises(FptError, match="pre-trained on English or Chinese"):
        Grader(method="fpt_plus").fit([EASY, HARD], [1, 2])


def test_a_report_runs_from_right_to_left():
    page = api.page(api.grade(api.built_in("score-ar"), api.from_strings([ARABIC])))
    assert '<blockquote lang="ar" dir="rtl"' in page and ">الأنثروبولوجية</u>" in page


def test_any_spacy_pipeline_gives_features(tmp_path, monkeypatch):
    import spacy

    with pytest.raises(FptError, match="FPT_SPACY_FR"):
        extract_features([EASY], feature_set="spacy")
    nlp = spacy.blank("fr")
    nlp.add_pipe("parser").add_label("nsubj")
    nlp.initialize()
    nlp.to_disk(tmp_path)
    monkeypatch.setenv("FPT_SPACY_FR", str(tmp_path))
    monkeypatch.setenv("FPT_SPACY_DE", str(tmp_path))
    row = extract_features([EASY], feature_set="spacy").iloc[0]
    assert row["length"] == row["to_FTree_C"] == 11
    with pytest.raises(FptError, match="not for German"):
        extract_features(["Der Hund läuft."], language="de", feature_set="spacy")


def test_english_loads_nothing_of_other_languages():
    hard = " ".join((SAMPLE / f"en/hard/fact-{n}.txt").read_text() for n in ("soap", "lichens"))
    code = (
        "import sys, fpt; fpt.Grader.builtin('cefr').grade([sys.argv[1]]);"
        "names = 'wordfreq simplemma py3langid fpt.languages.generic fpt.languages.zh'.split();"
        "sys.exit(any(name in sys.modules for name in names))"
    )
    assert subprocess.run([sys.executable, "-c", code, hard], check=False).returncode == 0
