"""The columns of the difficulty table. Their weights are in `priors`. Both need only numpy."""

from functools import partial

from fpt.features.difficulty.column import Column

_growing = partial(Column, depends_on_length=True)

# fmt: off
_ENGLISH = {
    "length": _growing(
        "length", 1, "count", "the text has {} words", "全文有{}个词"
    ),
    "sentence_length": Column(
        "sentences", 1, "rate", "sentences average {} words", "平均每句{}个词"
    ),
    "long_sentences": Column(
        "sentences", 1, "rate",
        "a typical word is in a sentence of {} words",
        "一个词所在的句子平均有{}个词",
    ),
    "commas": Column(
        "sentences", 1, "rate", "there are {} commas a sentence", "平均每句有{}个逗号"
    ),
    "asides": Column(
        "sentences", 1, "rate",
        "there are {} colons, dashes or brackets a sentence",
        "平均每句有{}处冒号、破折号或括号",
    ),
    "richness": _growing(
        "variety", 1, "rate",
        "vocabulary richness (Guiraud's index) is {}",
        "词汇丰富度（Guiraud指数）为{}",
    ),
    "variety": Column(
        "variety", 1, "share",
        "{} of the words in a short sample are different",
        "一小段取样中有{}的词互不相同",
    ),
    "uncommon_words": _growing(
        "words", 1, "count",
        "{} different words are beyond the basics",
        "有{}个不同的词超出基础词汇",
    ),
    "hard_words": _growing(
        "words", 1, "count", "{} different words are hard", "有{}个不同的难词"
    ),
    "uncommon_describers": _growing(
        "words", 1, "count",
        "{} verbs and describing words are beyond the basics",
        "有{}个动词或修饰词超出基础词汇",
    ),
    "hard_describers": _growing(
        "words", 1, "count", "{} verbs and describing words are hard", "有{}个较难的动词或修饰词"
    ),
    "hardest_words": _growing(
        "words", 1, "mean",
        "the three hardest words are learnt at about age {}",
        "最难的三个词约在{}岁学会",
    ),
    "vocabulary_age": _growing(
        "words", 1, "mean",
        "the vocabulary is learnt at about age {}",
        "所用词汇平均约在{}岁学会",
    ),
    "describer_age": _growing(
        "words", 1, "mean",
        "the verbs and describing words are learnt at about age {}",
        "动词和修饰词平均约在{}岁学会",
    ),
    "word_age": Column(
        "words", 1, "mean", "a typical word is learnt at about age {}", "一般的词约在{}岁学会"
    ),
    "sampled_describer_age": Column(
        "words", 1, "mean",
        "a typical verb or describing word is learnt at about age {}",
        "一般的动词或修饰词约在{}岁学会",
    ),
    "hard_share": Column(
        "words", 1, "share", "{} of the words are hard", "难词占{}"
    ),
    "hard_per_sentence": Column(
        "words", 1, "rate", "there are {} hard words a sentence", "平均每句有{}个难词"
    ),
    "long_words": _growing(
        "word_length", 1, "count",
        "{} different words have three syllables or more",
        "有{}个不同的词不少于三个音节",
    ),
    "word_length": Column(
        "word_length", 1, "mean", "words average {} letters", "平均每词{}个字母"
    ),
    "syllables": Column(
        "word_length", 1, "mean", "words average {} syllables", "平均每词{}个音节"
    ),
    "bookish_words": Column(
        "formality", 1, "share",
        "{} of the words belong more to writing than to speech",
        "偏书面的词占{}",
    ),
    "abstract_nouns": Column(
        "formality", 1, "share",
        "{} of the words are nouns in -tion, -ness and the like",
        "-tion、-ness一类抽象名词占{}",
    ),
    "formal_links": Column(
        "grammar", 1, "share",
        "{} of the words are links like “although” and “which”",
        "although、which一类连接词占{}",
    ),
    "simple_links": Column(
        "grammar", -1, "share",
        "{} of the words are plain ones like “and” and “but”",
        "and、but一类简单的词占{}",
    ),
    "prepositions": Column(
        "grammar", 1, "share", "{} of the words are prepositions", "介词占{}"
    ),
    "participles": Column(
        "grammar", 1, "share", "{} of the words end in -ing or -ed", "以-ing或-ed结尾的词占{}"
    ),
    "pronouns": Column(
        "conversation", -1, "share", "{} of the words are personal pronouns", "人称代词占{}"
    ),
    "questions": Column(
        "conversation", -1, "share", "{} of the sentences ask or exclaim", "问句和感叹句占{}"
    ),
    "names": Column(
        "names", 0, "share", "{} of the words are names", "专有名词占{}"
    ),
    "numbers": Column(
        "names", 0, "share", "{} of the words are numbers", "数字占{}"
    ),
}

_CHINESE = {
    "length": _growing(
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
    "distinct_characters": _growing(
        "variety", 1, "count", "there are {} different characters", "有{}个不同的字"
    ),
    "variety": Column(
        "variety", 1, "share",
        "{} of the characters in a short sample are different",
        "一小段取样中有{}的字互不相同",
    ),
    "hard_characters": _growing(
        "characters", 1, "count",
        "{} different characters are above HSK 3",
        "有{}个不同的字高于HSK三级",
    ),
    "inventory_level": _growing(
        "characters", 1, "mean",
        "the different characters average HSK level {}",
        "所用汉字平均为HSK {}级",
    ),
    "inventory_rarity": _growing(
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
    "basic_characters": Column(
        "characters", 0, "share",
        "{} of the characters are among the 495 commonest",
        "最常用的495个字占{}",
    ),
    "hard_words": _growing(
        "words", 1, "count",
        "{} different words are from HSK 4 and up",
        "有{}个不同的词属于HSK四级及以上",
    ),
    "vocabulary_level": _growing(
        "words", 1, "mean", "the vocabulary averages HSK level {}", "所用词汇平均为HSK {}级"
    ),
    "later_vocabulary": _growing(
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

COLUMNS = {"en": _ENGLISH, "zh": _CHINESE}
