"""The Chinese of reasons. A column without a phrase counts, but is never shown as evidence."""

FAMILIES = {
    "length": "篇幅",
    "sentences": "句子",
    "variety": "用字变化",
    "characters": "用字",
    "words": "词语",
    "formality": "书面色彩",
    "grammar": "虚词",
    "conversation": "口语色彩",
    "names": "专名与数字",
}

COLUMNS = {
    "length": "全文共{}字",
    "sentence_length": "平均每句{}字",
    "long_sentences": "较长的句子在{}字左右",
    "clause_length": "平均{}字才有一处停顿",
    "variety": "每150字中，不重复的字占{}",
    "character_level": "汉字按难易分7档，本文用字平均在{}档",
    "later_characters": "最基础的600字以外的字占{}",
    # `school_year` has none: it is shrunk to the mean, so fifth-grade texts would "average 3.5".
    # The word list's levels hold about so many words, with those below them.
    **{
        f"above_{level}": f"{words}个基础词以外的词占{{}}"
        for level, words in enumerate((500, 1300, 2200, 3200, 4300, 5500), start=1)
    },
    "word_level": "词语按难易分7档，本文用词平均在{}档",
    "hard_share": "较难的词占{}",
    "written_words": "“之”“而”等书面虚词占{}",
    "classical": "“曰”“矣”等文言字占{}",
    "abstract_nouns": "“发展”“影响”等抽象词占{}",
    "function_word_level": "虚词按难易分7档，本文平均在{}档",
    "conjunctions": "关联词占{}",
    "childlike": "“呀”“啦”等口语用字占{}",
    "doubled": "叠字占{}",
    "dialogue": "平均每句有{}处对话或引语",
    "questions": "平均每句有{}个问号或叹号",
}

_LEVELS = ("word_level", "character_level", "function_word_level")
UNITS = {
    **dict.fromkeys(_LEVELS, "档"),
    **dict.fromkeys(["length", "sentence_length", "long_sentences", "clause_length"], "字"),
    "dialogue": "处",
    "questions": "个",
}

HSK_UNITS = dict.fromkeys(_LEVELS, "级")
HSK_COLUMNS = {
    **{f"above_{level}": f"超出HSK {level}级的词占{{}}" for level in range(1, 7)},
    "word_level": "用词平均为HSK {}级",
    "character_level": "用字平均为HSK {}级",
    "function_word_level": "虚词平均为HSK {}级",
    "later_characters": "超出HSK 2级的汉字占{}",
    "hard_share": "HSK 5级及以上的词占{}",
}
