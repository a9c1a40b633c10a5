import math
from collections import Counter

import pytest

from fpt.features.annotation import Annotation
from fpt.languages.zh.features.annotation import ChineseAnnotation
from fpt.languages.zh.features.lexicon import Lexicon, load_lexicon, weights
from fpt.languages.zh.features.zhfeat import characters, relations, sentences, tags, words
from tests.features.handmade import parsed, plain


def annotation(text="", tags=(), parse=None):
    return ChineseAnnotation([text.split()], [], Counter(tags), parse or Annotation([]))


def nonzero(features):
    return {name: value for name, value in features.items() if value}


def test_characters():
    lexicon = Lexicon(
        character_weights={"人": 0.5, "大": 2.0, "矗": 4.0},
        strokes={"人": 2, "大": 3, "矗": 26},
        common_characters={"人", "大"},
        character_levels={"人": 1, "大": 1, "矗": 4},
    )
    # Seven characters, of which six are Han and five are in the tables.
    assert nonzero(characters(annotation("人人人 大 矗 龘 。"), lexicon)) == pytest.approx(
        {
            "character_count": 7,
            "character_types": 5,
            "character_type_token_ratio": 5 / 7,
            "character_mean_strokes": (3 * 2 + 3 + 26) / 5,
            "character_weighted_mean_strokes": (3 * 2 * 0.5 + 3 * 2.0 + 26 * 4.0) / 5,
            **{"character_strokes_2_count": 3, "character_strokes_2_share": 3 / 5},
            **{"character_strokes_3_count": 1, "character_strokes_3_share": 1 / 5},
            **{"character_strokes_25_up_count": 1, "character_strokes_25_up_share": 1 / 5},
            "character_mean_uses": (3 + 1 + 1) / 3,
            "character_weighted_mean_uses": (3 * 0.5 + 2.0 + 4.0) / 3,
            **{"character_used_once_count": 4, "character_used_once_share": 4 / 7},
            **{"character_common_count": 4, "character_common_share": 4 / 7},
            **{"character_level_none_count": 1, "character_level_none_share": 1 / 6},
            **{"character_level_1_count": 4, "character_level_1_share": 4 / 6},
            **{"character_level_4_count": 1, "character_level_4_share": 1 / 6},
            "character_mean_level": 1 * 4 / 6 + 4 * 1 / 6,
        }
    )


def test_words():
    lexicon = Lexicon(
        word_weights={"我": 0.5, "学习": 3.0},
        idioms={"一心一意"},
        word_levels={"我": 1, "学习": 2},
    )
    text = annotation("我 一心一意 学习 我 Python 。")
    assert nonzero(words(text, lexicon)) == pytest.approx(
        {
            "word_count": 6,
            "word_types": 5,
            "word_type_token_ratio": 5 / 6,
            "word_mean_length": (1 + 4 + 2 + 1 + 6 + 1) / 6,
            "word_weighted_mean_length": (2 * 1 * 0.5 + 2 * 3.0) / 3,
            "word_mean_uses": (2 + 1) / 2,
            "word_weighted_mean_uses": (2 * 0.5 + 3.0) / 2,
            **{"word_length_1_count": 3, "word_length_1_share": 3 / 6},
            **{"word_length_2_count": 1, "word_length_2_share": 1 / 6},
            **{"word_length_4_count": 1, "word_length_4_share": 1 / 6},
            **{"word_length_5_up_count": 1, "word_length_5_up_share": 1 / 6},
            "word_idiom_count": 1,
            **{"word_used_once_count": 4, "word_used_once_share": 4 / 6},
            **{"word_level_none_count": 3, "word_level_none_share": 3 / 6},
            **{"word_level_1_count": 2, "word_level_1_share": 2 / 6},
            **{"word_level_2_count": 1, "word_level_2_share": 1 / 6},
            "word_mean_level": 1 * 2 / 6 + 2 * 1 / 6,
        }
    )


def test_tags_are_shares_of_their_own_total_and_an_unlisted_one_is_x():
    assert nonzero(tags(annotation("一 词", tags=["n", "n", "n", "x", "bg"]))) == {
        **{"tag_n_count": 3, "tag_n_share": 3 / 5},
        **{"tag_x_count": 2, "tag_x_share": 2 / 5},
    }


def test_sentence_lengths_at_the_edges_of_their_bins():
    lengths = (5, 6, 100, 101, 110, 190, 191)
    text = annotation(parse=plain(*("字" * (n - 1) + " 。" for n in lengths)))
    features = {k: v for k, v in nonzero(sentences(text)).items() if k.startswith("sentence")}
    assert features == {
        "sentence_count": 7,
        "sentence_mean_characters": (5 + 6 + 100 + 101 + 110 + 190 + 191) / 7,
        "sentence_mean_words": 2,
        "sentence_max_characters": 191,
        "sentence_max_words": 2,
        "sentence_length_1_to_5_count": 1,
        "sentence_length_6_to_10_count": 1,
        "sentence_length_96_to_100_count": 1,
        "sentence_length_101_to_110_count": 2,
        "sentence_length_181_to_190_count": 1,
        "sentence_length_191_up_count": 1,
    }


def test_a_chain_of_n_words_has_height_n_plus_one():
    chains = [" ".join(f"字/X/dep/{max(i - 1, 0)}" for i in range(n)) for n in (1, 4, 5, 14, 15)]
    features = sentences(annotation(parse=parsed(*chains)))
    assert {k: v for k, v in features.items() if k.startswith("tree")} == {
        "tree_mean_height": (2 + 5 + 6 + 15 + 16) / 5,
        "tree_max_height": 16,
        "tree_height_1_to_5_share": 2 / 5,
        "tree_height_6_to_10_share": 1 / 5,
        "tree_height_11_to_15_share": 1 / 5,
        "tree_height_16_up_share": 1 / 5,
    }


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "我//nsubj/1 给//ROOT/1 他//dobj/1 新//amod/4 书//dobj/1 。//punct/1",
            "subject head object attribute double_object other",
        ),
        (
            "在//case/1/P 家//nmod:prep/4 里//case/1/LC 不//neg/4 吃//ROOT/4 完//advmod:rcomp/4",
            "other preposition_object locative adverbial head complement",
        ),
        (
            "买//ROOT/0 米//conj/2/NN 面//dobj/0 做//conj/0/VV 饭//dobj/3",
            "head coordination object serial_verb object",
        ),
        (
            "请//ROOT/0 坐//xcomp/0 我//nsubj/3 走//conj/0/VV",
            "head pivot subject independent_clause",
        ),
    ],
)
def test_each_token_has_one_relation(sentence, expected):
    found = nonzero(relations(annotation(parse=parsed(sentence))))
    assert found == Counter(f"relation_{name}_count" for name in expected.split())


def test_weights_come_from_percentages_of_the_whole_table():
    assert weights(Counter(a=150, b=49, c=1), size=2) == pytest.approx(
        {"a": -math.log(100 * 150 / 200), "b": -math.log(100 * 49 / 200)}
    )


def test_the_real_tables():
    lexicon = load_lexicon()
    assert (len(lexicon.character_weights), len(lexicon.word_weights)) == (5708, 14629)
    assert [lexicon.strokes[c] for c in "一我赢"] == [1, 7, 17]
    assert lexicon.word_weights["的"] < lexicon.word_weights["学习"]
    assert len(lexicon.common_characters) == 40 * 94 - 5
    assert {"啊", "座"} <= lexicon.common_characters
    assert "画蛇添足" in lexicon.idioms
    assert Counter(lexicon.character_levels.values()) == {1: 900, 2: 900, 3: 900, 4: 300}
    assert [lexicon.word_levels[word] for word in ("一", "一一")] == [1, 4]  # HSK 1 and 7.
