"""The page's own words, in the language of the texts."""

from fpt.grader.card import ENOUGH_FOR_RANGES

_ENGLISH = {
    "title": "Reading levels",
    "basis": "Graded against your {examples:,} examples at {levels} levels.",
    "estimate": "Tested on examples that it had not seen, the model chose the right level "
    "{accuracy:.0%} of the time, and was within one level {adjacent_accuracy:.0%} of the time.",
    "advice": "A grade is advice for a person to check. The model measures language, and knows "
    "nothing of your readers or of whether a subject suits them.",
    "reversed": "On this scale, the texts get easier from “{first}” to “{last}”.",
    "few": "There are too few examples to promise that a range holds the right level nine times "
    f"in ten. Give at least {ENOUGH_FOR_RANGES} at every level.",
    "uncalibrated": "With this method, the ranges and percentages are rough guides only.",
    "missed": "In testing, the ranges held the right level less often than nine times in ten.",
    "text": "Text",
    "level": "Level",
    "range": "Likely range",
    "score": "Score",
    "between": "{low} to {high}",
    "labelled": "{}: {}",
    "skipped": "Not graded",
    "check": "unusual",
    "far": "This text is unlike all of your examples, so its grade is less sure than it looks.",
    "among": "Among your examples",
    "harder_than": "Harder than {easier:,} of your {count:,} “{level}” examples.",
    "harder_than_all": "Harder than any “{level}” example that you gave.",
    "harder_than_none": "No harder than any “{level}” example that you gave.",
    "dots": "Dots are your examples. Percentages are each level's chance.",
    "this": "this text",
    "why": "What moved the grade most",
    "reason": "{phrase}; your “{level}” texts average {usual}.",
    "harder": "{:.2f} levels harder",
    "easier": "{:.2f} levels easier",
    "average": "Nothing stands out: the text is like the average of your examples.",
    "no_reasons": "The method that gave this grade, {method}, cannot say why. "
    "A model trained with the default method can.",
    "reading": "Where readers may stumble",
    "sentences": "hardest sentences",
    "words": "hardest words",
    "shortened": "This text has {characters:,} characters. All were graded; "
    "here are its opening and its hardest sentences.",
    "notes": "The score is a place on your scale: 1 is “{first}”, and {levels} is “{last}”. "
    "The likely range is meant to hold the right level nine times in ten. "
    "Each reason stands for a group of related measures, and is counted from the average of your "
    "examples. Marks come from word lists, and show what is hardest within each text.",
}

_CHINESE = {
    "title": "阅读难度分级",
    "basis": "依据您提供的{levels}个等级、共{examples:,}篇范文评定。",
    "estimate": "用模型没见过的范文检验，等级判断正确的占{accuracy:.0%}，"
    "相差不超过一级的占{adjacent_accuracy:.0%}。",
    "advice": "评级只是建议，请人工核对。模型只衡量语言，不了解您的读者，也不知道题材是否合适。",
    "reversed": "在这套等级中，从“{first}”到“{last}”，文章越来越容易。",
    "few": "范文太少，不能保证可能范围有九成把握包含正确等级。"
    f"请为每个等级提供至少{ENOUGH_FOR_RANGES}篇。",
    "uncalibrated": "使用这种方法时，可能范围和百分比仅供粗略参考。",
    "missed": "检验中，可能范围包含正确等级的比例不到九成。",
    "text": "文章",
    "level": "等级",
    "range": "可能范围",
    "score": "分值",
    "between": "{low} 至 {high}",
    "labelled": "{}：{}",
    "skipped": "未评级",
    "check": "需留意",
    "far": "这篇文章与所有范文都相差很大，评级不如看上去可靠。",
    "among": "在范文中的位置",
    "harder_than": "“{level}”的{count:,}篇范文中，有{easier:,}篇比它容易。",
    "harder_than_all": "比“{level}”的范文都难。",
    "harder_than_none": "不比“{level}”的任何范文难。",
    "dots": "圆点是范文；百分比是本文属于各等级的可能性。",
    "this": "本文",
    "why": "对评级影响最大的因素",
    "reason": "{phrase}；“{level}”的范文平均为{usual}。",
    "harder": "偏难{:.2f}级",
    "easier": "偏易{:.2f}级",
    "average": "没有突出的因素：这篇文章接近范文的平均水平。",
    "no_reasons": "给出这个评级的方法（{method}）无法说明理由。用默认方法训练的模型可以。",
    "reading": "读者可能遇到的难点",
    "sentences": "最难的句子",
    "words": "最难的词",
    "shortened": "全文共{characters:,}个字符，均已计入评级；这里只列出开头和最难的句子。",
    "notes": "分值是文章在您的等级中的位置：1为“{first}”，{levels}为“{last}”。"
    "可能范围按九成把握包含正确等级来划定。每个因素代表一组相关指标，以全部范文的平均水平为起点。"
    "标注依据词表，表示每篇文章中相对最难的部分。",
}

WORDING = {"en": _ENGLISH, "zh": _CHINESE}

# The difficulty table's families of columns.
FAMILIES = {
    "length": {"en": "Length", "zh": "篇幅"},
    "sentences": {"en": "Sentences", "zh": "句子"},
    "variety": {"en": "Variety", "zh": "丰富度"},
    "characters": {"en": "Characters", "zh": "用字"},
    "words": {"en": "Vocabulary", "zh": "用词"},
    "word_length": {"en": "Word length", "zh": "词长"},
    "formality": {"en": "Formality", "zh": "书面色彩"},
    "grammar": {"en": "Grammar", "zh": "语法"},
    "conversation": {"en": "Tone", "zh": "口语色彩"},
    "names": {"en": "Names, numbers", "zh": "专名与数字"},
}
