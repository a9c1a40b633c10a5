"""The columns of the Chinese difficulty table."""

from fpt.features.difficulty.column import Column, growing

# fmt: off
CHINESE_COLUMNS = {
    "length": growing(
        "length", 1, "count", "the text has {} characters", "全文有{}个字"
    ),
    "sentence_length": Column(
        "sentences", 1, "rate", "sentences average {} characters", "平均每句{}个字"
    ),
    "long_sentences": Column(
        "sentences", 1, "rate",
        "a typical character is in a sentence of {} characters",
        "一个字所在的句子平均有{}个字",
    ),
    "clause_length": Column(
        "sentences", 1, "rate", "clauses average {} characters", "平均每个分句{}个字"
    ),
    "asides": Column(
        "sentences", 1, "rate",
        "there are {} semicolons, dashes or list commas a sentence",
        "平均每句有{}个分号、破折号或顿号",
    ),
    "distinct_characters": growing(
        "variety", 1, "count", "there are {} different characters", "有{}个不同的字"
    ),
    "variety": Column(
        "variety", 1, "share",
        "{} of the characters in a short sample are different",
        "一小段取样中有{}的字互不相同",
    ),
    "hard_characters": growing(
        "characters", 1, "count",
        "{} different characters are above HSK 3",
        "有{}个不同的字高于HSK三级",
    ),
    "inventory_level": growing(
        "characters", 1, "mean",
        "the different characters average HSK level {}",
        "所用汉字平均为HSK {}级",
    ),
    "inventory_rarity": growing(
        "characters", 1, "mean",
        "the characters' rarity is {} on a scale to 7",
        "所用汉字的生僻度为{}（最高为7）",
    ),
    "character_level": Column(
        "characters", 1, "mean", "a typical character is at HSK level {}", "一般的字为HSK {}级"
    ),
    "later_characters": Column(
        "characters", 1, "share", "{} of the characters are above HSK 2", "高于HSK二级的字占{}"
    ),
    "school_year": Column(
        "characters", 1, "mean",
        "the characters are typical of school year {}",
        "用字接近{}年级的课文",
    ),
    "basic_characters": Column(
        "characters", 0, "share",
        "{} of the characters are among the 495 commonest",
        "最常用的495个字占{}",
    ),
    "hard_words": growing(
        "words", 1, "count",
        "{} different words are from HSK 4 and up",
        "有{}个不同的词属于HSK四级及以上",
    ),
    "vocabulary_level": growing(
        "words", 1, "mean", "the vocabulary averages HSK level {}", "所用词汇平均为HSK {}级"
    ),
    "later_vocabulary": growing(
        "words", 1, "share", "{} of the vocabulary is above HSK 2", "所用词汇中有{}高于HSK二级"
    ),
    "word_level": Column(
        "words", 1, "mean", "a typical word is at HSK level {}", "一般的词为HSK {}级"
    ),
    "hard_share": Column(
        "words", 1, "share", "{} of the words are from HSK 5 and up", "HSK五级及以上的词占{}"
    ),
    "rare_words": Column(
        "words", 0, "share",
        "{} of the words are rare in adults' writing",
        "成人文章中少见的词占{}",
    ),
    "written_words": Column(
        "formality", 1, "share",
        "{} of the words are literary ones like 之 and 而",
        "“之”“而”一类书面虚词占{}",
    ),
    "classical": Column(
        "formality", 1, "share",
        "{} of the characters are classical ones like 曰 and 矣",
        "“曰”“矣”一类文言字占{}",
    ),
    "abstract_nouns": Column(
        "formality", 1, "share",
        "{} of the words are abstract ones like 发展",
        "“发展”一类抽象词占{}",
    ),
    "titles": Column(
        "formality", 1, "rate",
        "there are {} titles of works a sentence",
        "平均每句有{}个书名或篇名",
    ),
    "conjunctions": Column(
        "grammar", 1, "share", "{} of the words are conjunctions", "连词占{}"
    ),
    "de": Column(
        "grammar", 1, "share", "{} of the characters are 的", "“的”字占{}"
    ),
    "le": Column(
        "grammar", -1, "share", "{} of the characters are 了", "“了”字占{}"
    ),
    "places": Column(
        "grammar", -1, "share",
        "{} of the words say where, like 上 and 里面",
        "方位词和处所词占{}",
    ),
    "childlike": Column(
        "conversation", -1, "share",
        "{} of the characters are homely ones like 妈 and 呀",
        "“妈”“呀”一类口语字占{}",
    ),
    "doubled": Column(
        "conversation", -1, "share", "{} of the characters are doubled, as in 慢慢", "叠字占{}"
    ),
    "dialogue": Column(
        "conversation", -1, "rate", "there are {} quotations a sentence", "平均每句有{}处引语"
    ),
    "questions": Column(
        "conversation", -1, "rate",
        "there are {} question or exclamation marks a sentence",
        "平均每句有{}个问号或叹号",
    ),
    "names": Column(
        "names", 0, "share", "{} of the words are names", "专有名词占{}"
    ),
    "numbers": Column(
        "names", 0, "share", "{} of the words are numbers or measure words", "数词和量词占{}"
    ),
}
# fmt: on
