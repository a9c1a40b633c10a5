"""What explanations say in Chinese."""

from fpt.languages.wording import Wording

NOTES = {
    "Much of it looks like program code. Remove the code, and grade the rest.": (
        "文中有大量程序代码，请删去后再评级。"
    ),
    "It looks like a list of names or words. Only prose has a reading level.": (
        "这像是一份名单或词表，只有成篇的文章才谈得上阅读难度。"
    ),
    "It ends in a run of questions. Remove them if they are an exercise.": (
        "文末有一连串问句，如果是课后练习，请先删去。"
    ),
    "It has garbled characters. Name the file's encoding, such as --encoding gbk, or save it "
    "again as UTF-8.": "文中有乱码。请指明编码（如 --encoding gbk），或另存为UTF-8。",
    "No chapters were found in it, so it is graded whole. Try grading it by paragraph.": (
        "没有找到章节标题，因此按全文评级。可以试试按段落评级。"
    ),
    # What is left out as not prose.
    "addresses": "网址",
    "code": "代码",
    "emphasis marks": "强调符号",
    "footnotes": "注释",
    "front and back matter": "目录和版权页等",
    "gaps": "填空横线",
    "hidden text": "隐藏文字",
    "HTML tags": "网页标记",
    "licence text": "版权声明",
    "line numbers": "行号",
    "list numbers": "序号",
    "menus and other surroundings": "网页菜单等",
    "name lines": "姓名栏",
    "note marks": "注码",
    "page numbers and running heads": "页码和页眉",
    "pinyin": "拼音",
    "prompts of empty form fields": "表单提示",
    "questions": "练习题",
    "references": "参考文献",
    "speakers' names and sound captions": "说话人和音效说明",
    "subtitle times": "字幕时间",
    "wiki markup": "维基标记",
    "zhuyin": "注音符号",
}


PAGE = {
    # The model.
    "title": "阅读难度分级",
    "basis": "本次评级以您提供的{examples:,}篇范文为标准，共{levels}个等级。",
    "basis_numeric": "本次评分以您提供的{examples:,}篇范文为标准，沿用范文的计分方式。",
    "estimate": "留出部分范文试评，{accuracy:.0%}与您定的等级一致，"
    "{adjacent_accuracy:.0%}相差不超过一级。",
    "estimate_numeric": "留出部分范文试评，与您给的分数平均相差{}。",
    "advice": "结果仅供参考，请老师把关。这里只看语言难度，内容是否适合学生，还要由您判断。",
    "reversed": "这套等级从“{first}”到“{last}”，文章由难到易。",
    "notes": "分值表示文章在各等级中的位置，“{first}”记1分，“{last}”记{levels}分。"
    "实际等级约有九成把握落在“可能范围”之内。每条理由概括同一方面的几项指标，"
    "所标的级数，是这一方面改到对照等级的水平后，分值会变动多少。",
    "notes_numeric": "估分沿用范文的计分方式，实际分数约有九成把握落在“可能范围”之内。"
    "这里的等级是按分数划出的几个分数段。每条理由概括同一方面的几项指标，"
    "所标的级数，是这一方面改到对照分数段的水平后，会变动几个分数段。",
    "word_notes": "词语由易到难分为1至7档，标在词的右上角。带“≈”的是词表未收的词，档次为估计所得。",
    # Warnings.
    "few": "范文太少，“可能范围”未必可靠。每个等级请至少提供{enough}篇。",
    "uncalibrated": "用这种方法评级，“可能范围”和百分比只能作大致参考。",
    "missed": "试评时，实际等级落在“可能范围”之内的不到九成。",
    "far": "本文与各篇范文差别都很大，评级未必可靠。",
    "by_language": "本文篇幅与范文相差较大，因此只看语言，不计篇幅。",
    "by_length": "本文篇幅与范文相差很大，而这个模型会把篇幅算进难度。重新训练后即可只看语言。",
    "left_out": "{share}的内容（{kinds}）不是正文，未计入评级。",
    "left_out_of_whole": "整个文件有{share}的内容（{kinds}）不是正文，未计入评级。",
    "skipped": "未能评级",
    "check": "请留意",
    # A grade.
    "text": "文章",
    "level": "等级",
    "range": "可能范围",
    "score": "分值",
    "value": "估分",
    "between": "{low}至{high}",
    "under": "不足{}",
    "over": "{}及以上",
    "below_scale": "低于“{}”",
    "above_scale": "高于“{}”",
    "labelled": "{}：{}",
    "among": "在范文中的位置",
    "harder_than": "“{level}”的范文共{count:,}篇，本文比其中{easier:,}篇难。",
    "harder_than_all": "本文比“{level}”的范文都难。",
    "harder_than_none": "和“{level}”的范文相比，本文是最浅的。",
    "dots": "每个圆点是一篇范文，百分比是本文属于该等级的可能性。",
    "this": "本文",
    # Reasons.
    "why": "与“{level}”相比",
    "reason": "{phrase}，“{level}”的范文一般是{usual}。",
    "harder": "难{:.2f}级",
    "easier": "易{:.2f}级",
    "average": "各方面都与“{level}”相差不大。",
    "no_reasons": "这个等级由{method}方法评出，无法说明理由。改用默认方法训练即可看到理由。",
    # Marks.
    "reading": "超出“{level}”的地方",
    "sentences": "超过{limit}字或难词集中的句子",
    "words": "难于{level}的词",
    "key_words": "反复出现，宜作生词来教",
    "word_level": "{}档",
    "highest_word_level": "7档",
    "highest_mark": "7",
    "nothing_above": "没有超出这一等级的词句。",
    "glossary": "生词表",
    "more_words": "另有{:,}个",
    "shortened": "全文共{characters:,}字，评级以全文为准，这里只摘录开头和部分难句。",
    # Changes.
    "changes": "怎样改到“{level}”",
    "already": "本文难度没有超出“{level}”，不必改动。",
    "reached": "{steps}，估计就能降到“{level}”。",
    "not_reached": "即使把长句都拆开、难词都换掉，估计也是“{after}”。小改不够，建议重写。",
    "no_changes": "只靠拆句、换词降不到这一等级，建议重写。",
    "too_long": "文章太长，无法逐处给出修改建议，请分章评级。",
    "split_one": "把这个长句拆开",
    "split_many": "把这{:,}个长句拆开",
    "replace_one": "把这个词换成浅显的说法",
    "replace_many": "把这{:,}个词换成浅显的说法",
    "shorten": "把全文删到{:,}字左右",
    "comma": "，",
    "and": "，再",
    "to_split": "拆句",
    "to_replace": "换词",
    # Many texts.
    "chart": "各等级篇数",
    "list": "由易到难排列",
    "curve": "全文难度起伏",
    "curve_key": "每个圆点是一个部分，折线是前后几个部分的平均难度。",
    "opening": "卷首",
    # Two texts.
    "comparison": "哪一篇更难？",
    "verdict": "“{harder}”比“{easier}”难，相差{size}。",
    "verdict_close": "两篇难度相当，“{harder}”略难，只差{size}。",
    "verdict_equal": "两篇难度相同。",
    "size": "{:.2f}级",
    "differs": "“{harder}”有何不同",
    "reason_compared": "{phrase}，“{level}”是{usual}。",
}

_SCHOOL_YEARS = [*(f"{number}年级" for number in "一二三四五六七八九"), "高一", "高二", "高三"]

BUILT_IN_PAGE = {
    "title_of_cn-grade": "中小学语文年级",
    **{f"level_of_cn-grade_{n}": name for n, name in enumerate(_SCHOOL_YEARS, start=1)},
    "level_of_hsk": "HSK {}级",
    "basis": "本次评级采用内置标准（{title}），结果是估计，并非官方认定。",
    "far": "本文与制定这套标准所用的文章差别很大，评级未必可靠。",
    "among": "在各等级中的位置",
    "harder_than": "“{level}”的参照文章中，约{share:.0%}比本文浅。",
    "harder_than_all": "本文比“{level}”的绝大多数参照文章难。",
    "harder_than_none": "本文比“{level}”的绝大多数参照文章浅。",
    "dots": "圆点代表各等级的参照文章，百分比是本文属于该等级的可能性。",
    "reason": "{phrase}，“{level}”的文章一般是{usual}。",
}

# A teacher of native speakers has no use for HSK, so only those who grade for it see its name.
HSK_PAGE = {
    "word_notes": "词语等级依据《国际中文教育中文水平等级标准》（HSK 3.0）。"
    "带“≈”的是词表未收的词，等级为估计所得。",
    "words": "超出HSK {level}的词",
    "word_level": "{}级",
    "highest_word_level": "7–9级",
    "highest_mark": "7+",
}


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


WORDING = Wording(
    page=PAGE,
    families=FAMILIES,
    columns=COLUMNS,
    units=UNITS,
    notes=NOTES,
    built_in_page=BUILT_IN_PAGE,
    exam_page=HSK_PAGE,
    exam_columns=HSK_COLUMNS,
    exam_units=HSK_UNITS,
    full_stop="。",
    easy_word="东西",
)
