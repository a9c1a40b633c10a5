"""The columns of the English difficulty table."""

from fpt.features.difficulty.column import Column, growing

# fmt: off
ENGLISH_COLUMNS = {
    "length": growing(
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
    "richness": growing(
        "variety", 1, "rate",
        "vocabulary richness (Guiraud's index) is {}",
        "词汇丰富度（Guiraud指数）为{}",
    ),
    "variety": Column(
        "variety", 1, "share",
        "{} of the words in a short sample are different",
        "一小段取样中有{}的词互不相同",
    ),
    "uncommon_words": growing(
        "words", 1, "count",
        "{} different words are beyond the basics",
        "有{}个不同的词超出基础词汇",
    ),
    "hard_words": growing(
        "words", 1, "count", "{} different words are hard", "有{}个不同的难词"
    ),
    "uncommon_describers": growing(
        "words", 1, "count",
        "{} verbs and describing words are beyond the basics",
        "有{}个动词或修饰词超出基础词汇",
    ),
    "hard_describers": growing(
        "words", 1, "count", "{} verbs and describing words are hard", "有{}个较难的动词或修饰词"
    ),
    "very_hard_describers": growing(
        "words", 1, "count",
        "{} verbs and describing words are very hard",
        "有{}个很难的动词或修饰词",
    ),
    "hardest_words": growing(
        "words", 1, "mean",
        "the three hardest words are learnt at about age {}",
        "最难的三个词约在{}岁学会",
    ),
    "vocabulary_age": growing(
        "words", 1, "mean",
        "the vocabulary is learnt at about age {}",
        "所用词汇平均约在{}岁学会",
    ),
    "describer_age": growing(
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
    "compounds": Column(
        "word_length", 1, "share", "{} of the words are joined by a hyphen", "带连字符的词占{}"
    ),
    "long_words": growing(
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
    "grammar_words": growing(
        "grammar", 1, "count", "there are {} different grammar words", "有{}个不同的虚词"
    ),
    "nouns": Column(
        "grammar", 0, "share", "{} of the words are nouns", "名词占{}"
    ),
    "adverbs": Column(
        "grammar", 1, "share", "{} of the words end in -ly", "以-ly结尾的词占{}"
    ),
    "auxiliaries": Column(
        "grammar", 1, "share",
        "{} of the words are “had”, “been”, “being” or “having”",
        "had、been、being、having占{}",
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
    "contractions": Column(
        "conversation", 0, "share",
        "{} of the words are shortened, like “don't”",
        "don't一类缩略形式占{}",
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
# fmt: on
