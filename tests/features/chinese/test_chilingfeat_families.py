import math

import pytest

from fpt.languages.zh.features.annotation import ChineseParse
from fpt.languages.zh.features.chilingfeat import measure
from fpt.languages.zh.features.lexicon import NO_LISTS, WordLists, load_word_lists
from tests.features.handmade import parsed, plain

# S = 2, T = 6 + 7 with 11 distinct, and 9 + 13 characters.
SENTENCES = parsed(
    "我/PRON/nsubj/1 喜欢/VERB/ROOT/1 大/ADJ/amod/3 熊猫/NOUN/dobj/1 和/CCONJ/cc/5 猫/NOUN/conj/3 "
    "。/PUNCT/punct/1",
    "他们/PRON/nsubj/5 也/ADV/advmod/5 在/ADP/case/4 北京/PROPN/compound:nn/4 "
    "动物园/NOUN/nmod:prep/5 喜欢/VERB/ROOT/5 猫/NOUN/dobj/5 ！/PUNCT/punct/5",
).sentences
TEXT = ChineseParse(SENTENCES, ["北京动物园"], SENTENCES[1][3:5])


def check(text, lists=NO_LISTS, **expected):
    parse = text if isinstance(text, ChineseParse) else ChineseParse(text.sentences)
    features = measure(parse, lists)
    assert {name: features[name] for name in expected} == pytest.approx(expected)


def test_words_are_all_tokens_but_punctuation_and_symbols():
    text = ChineseParse(plain("我 ， 3.14 …… A股 ～ 🙂", "！").sentences)
    assert text.sentence_words == [["我", "3.14", "A股"], []]
    assert text.words == ["我", "3.14", "A股"]


def test_size_counts_punctuation_as_characters_only():
    check(TEXT, TokSenM_S=26, TokSenS_S=math.sqrt(26), TokSenL_S=math.log2(13), as_Token_C=6.5)
    check(TEXT, as_Chara_C=11, at_Chara_C=22 / 13, ats_Chara_C=22 / 26, ra_CharaUWord_C=2)


def test_strokes_at_the_edges_of_their_bands():
    strokes = {"a": 1, "b": 10, "c": 11, "d": 20, "e": 21, "f": 36}
    text, lists = plain("ab bc x", "def 。"), WordLists(lambda c: strokes.get(c, 0), {}, {}, {})
    check(text, lists, to_Stroke1to10_C=3, to_Stroke11to20_C=2, to_Stroke21Up_C=2)
    check(text, lists, as_Stroke1to10_C=1.5, as_Stroke11to20_C=1, at_Stroke_C=109 / 4)


def test_hsk_bands_of_han_characters_and_of_words():
    characters = {"一": 1, "三": 3, "四": 4, "五": 5, "六": 6}
    lists = WordLists(NO_LISTS.strokes, characters, {"一三": 3, "四": 4, "五六": 6}, {})
    text = plain("一三 一三 四 五六 。", "七 OK 五 四")
    check(text, lists, as_CharHSK1to3_C=2, as_CharHSK4to5_C=2, as_CharHSK6_C=0.5)
    check(text, lists, as_WordHSK1to3_C=1, as_WordHSK4to5_C=1, as_WordHSK6_C=0.5)
    check(text, lists, as_CharHSKNone_C=0.5, as_WordHSKNone_C=1.5)


def test_shares_of_word_lengths_are_averaged_over_sentences():
    text = plain("a bb bb ccc 。", "bb dddd eeeee ffffff a", "！")
    check(text, as_Len2UpW_C=7 / 3, as_Len2W_C=1, as_Len3W_C=1 / 3, as_Len4W_C=1 / 3)
    check(text, as_Len2WShare_C=(2 / 4 + 1 / 5) / 3, as_Len3WShare_C=1 / 12)
    check(text, as_Len4WShare_C=1 / 15, as_Len5UpW_C=2 / 3, as_Len5UpWShare_C=2 / 15)


def test_ranks_at_the_edges_of_their_bands():
    ranks = {"a": 1, "b": 1000, "c": 1001, "d": 2000, "e": 2001, "f": 3000}
    text, lists = plain("a a b c x", "d e f x y 。"), WordLists(NO_LISTS.strokes, {}, {}, ranks)
    check(text, lists, as_Rank1to1000_C=1.5, as_Rank1001to2000_C=1, as_Rank1to3000_C=3.5)
    check(text, lists, at_Rank3001Up_C=0.3)


def test_distinct_words_and_characters_by_class():
    check(TEXT, as_UAjTag_C=0.5, as_UVeTag_C=0.5, as_UAvTag_C=0.5, at_UNoTag_C=3 / 13)
    # Function tokens: 我 和 。 他们 在 北京 ！
    check(TEXT, as_UContW_C=3, at_UFuncW_C=7 / 13)
    check(TEXT, as_LenNoTag_C=3.5, as_LenVeTag_C=2, as_LenFuncW_C=4.5)


def test_conjunctions_of_both_kinds():
    text = parsed("如果/SCONJ 猫 和/CCONJ 狗", "和/CCONJ 和/ADP")
    check(text, as_Conj_C=1.5, ats_Conj_C=3 / 12, as_UConj_C=1, at_UConj_C=2 / 6, ats_UConj_C=1 / 6)


def test_pronouns():
    text = parsed("我/PRON 我/PRON 我们/PRON 您/PRON 这/PRON", "咱们/PRON 她们/PRON 其他/DET")
    check(text, ats_Pron_C=7 / 16, as_UPron_C=3, ats_UPron_C=6 / 16)
    check(text, to_PersPron_C=6, to_FirstPron_C=3, to_ThirdPron_C=1)


def test_dependency_distances_leave_out_the_roots():
    total = (1 + 1 + 2 + 1 + 2 + 5) + (5 + 4 + 2 + 1 + 1 + 1 + 2)
    check(TEXT, as_DepDist_C=total / 2, as_MaxDepDist_C=5 / 2, to_DepArc_C=13, as_DepArc_C=6.5)


def test_phrases_by_chinese_labels():
    check(TEXT, to_NoPhr_C=6, to_VePhr_C=2, to_PrPhr_C=1, to_AjPhr_C=1, to_AvPhr_C=1, to_SuPhr_C=0)
    clauses = parsed("a/VERB/ccomp b/VERB/acl c/VERB/advcl:loc d/VERB/conj e/PROPN/name")
    check(clauses, to_SuPhr_C=3, ra_SuVeP_C=3 / 4, to_NoPhr_C=0)


def test_entities_and_the_nouns_outside_them():
    check(TEXT, to_EntiM_C=1, at_UEnti_C=1 / 13, as_NonEnti_C=3 / 2, ats_NonEnti_C=3 / 26)


def test_grid_roles_by_chinese_labels():
    # 我 S→N, 熊猫 O→N, 猫 X→O, 他们 N→S, 北京 N→X, and 动物园, after a preposition, N→O.
    check(TEXT, **{f"ra_{change}To_C": 1 / 6 for change in ("SN", "ON", "XO", "NS", "NX", "NO")})
    check(parsed("猫/NOUN/nsubj:xsubj", "猫/NOUN/nsubjpass"), ra_SSTo_C=1, LoCohPA_S=9 / 2)


def test_the_shared_families_count_short_words():
    check(TEXT, at_NoTag_C=4 / 13, to_TreeH_C=4 + 3, SimpNoV_S=3 / 4, SimpTTR_S=11 / 13)


def test_the_installed_lists():
    lists = load_word_lists()
    assert [lists.strokes(character) for character in "一我罐a"] == [1, 7, 23, 0]
    assert (lists.word_levels["一共"], lists.word_levels["一丝不苟"]) == (3, 6)
    # 不 is a word of level 1, and 苟 occurs only in that idiom.
    assert (lists.character_levels["不"], lists.character_levels["苟"]) == (1, 6)
    assert sorted(lists.word_ranks.values()) == list(range(1, 3001))
    assert lists.word_ranks["是"] < 10 < lists.word_ranks["学习"]
