"""The Chinese of reasons. A column without a phrase counts, but is never shown as evidence."""

FAMILIES = {
    "length": "篇幅",
    "sentences": "句子",
    "variety": "用字变化",
    "characters": "识字量",
    "words": "词语",
    "formality": "书面色彩",
    "grammar": "句式",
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
    "school_year": "用字相当于{}年级的课文",
    "word_level": "词语按难易分7档，本文用词平均在{}档",
    "hard_share": "较难的词占{}",
    "written_words": "“之”“而”等书面虚词占{}",
    "classical": "“曰”“矣”等文言字占{}",
    "abstract_nouns": "“发展”“影响”等抽象词占{}",
    "conjunctions": "关联词占{}",
    "childlike": "“呀”“啦”等口语用字占{}",
    "doubled": "叠字占{}",
    "dialogue": "平均每句有{}处对话或引语",
    "questions": "平均每句有{}个问号或叹号",
}

UNITS = {
    **dict.fromkeys(["length", "sentence_length", "long_sentences", "clause_length"], "字"),
    **dict.fromkeys(["character_level", "word_level"], "档"),
    "school_year": "年级",
    "dialogue": "处",
    "questions": "个",
}

HSK_COLUMNS = {
    "later_characters": "超出HSK二级的汉字占{}",
    "hard_share": "HSK五级及以上的词占{}",
}
