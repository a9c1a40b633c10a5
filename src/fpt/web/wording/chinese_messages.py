"""Chinese for the commands' messages that a teacher is likely to meet on the page.

The readers and the audit speak only English. Each pattern must match a whole message, and its
groups are translated in turn.
"""

import re

_READING = {
    r"It is empty\..*": "没有内容，请补上或移除。",
    r"It has no words, .*": "只有数字或标点，没有文字，请补上或移除。",
    r"It is longer than the limit of (\S+) characters\..*": "超过了{}个字符的上限，请拆开。",
    r"It holds more than the limit of (\d+) MB\..*": "文件超过{} MB，请拆开。",
    r"It seems to be in (.+), not (\w+)\..*": "似乎是{}，不是{}，请另行处理。",
    r"It is not a \.txt, .*": "不支持这种文件。请另存为txt、md、html、docx、pdf、epub、srt或vtt。",
    r"It is in .* format \((\S+)\)\. Save it as \.docx\.": "读不了{}格式，请另存为docx。",
    r"It is in a format that is not read\..*": "读不了这种表格，请另存为xlsx或csv。",
    r"It is password-protected.*": "文件有密码，或是旧版格式。请去掉密码后另存。",
    r"It is copy-protected.*": "文件有版权保护（DRM），无法读取。",
    r"It is not text in a known encoding\..*": "认不出文件的编码。请另存为UTF-8，或指定编码。",
    r"It is not text in (\S+)\..*": "文件的编码不是{}，请换一种编码，或留空。",
    r"It (?:is damaged|cannot be read).*": "文件已损坏，读不出来，请重新保存或下载。",
    r"It (?:has no text layer|holds only pictures|has fonts that).*": "文件是扫描件或图片，"
    "读不出文字，请先做文字识别（OCR）。",
    r"It is set in vertical columns.*": "读不了竖排文字，请改为横排。",
    r"It holds no texts\. Give .*": "里面没有文章。请放入文档本身，或有内容的表格。",
    r"It has a quotation mark before .*": "表格里有引号没有配对，几行连在了一起。请另存为xlsx。",
    r"It holds no prose, .*": "文件里没有正文。",
    r"It (?:has no (?:text column|header row|column)|has more than one text column).*": "找不到"
    "文章所在的列。请把那一列的表头改为“正文”，或指定是哪一列。",
    r"It has (?:texts on )?more than one sheet\..*": "表格有多张工作表，请把文章放在同一张里。",
    r"(\S+) is not an encoding\..*": "没有{}这种编码。常用的有utf-8、gbk和big5。",
    r"The texts seem to be in (.+), and fpt knows only .*": "文章似乎是{}，fpt只能评中文和英文。",
    r"(?:The inputs hold|.+ holds) no texts\.": "里面没有文章。",
    r"(?:The inputs hold|.+ holds) no text that can be used \((\d+) skipped\)\. (.+?): (It .*)": (
        "{}篇都无法使用。{}：{}"
    ),
    r"No text can be used\. (.+?): (It .*)": "没有可用的文章。{}：{}",
    r"Row (\d+)": "第{}行",
    "English": "英文",
    "Chinese": "中文",
    "Japanese": "日文",
    "another language": "其他语言",
}

_WARNINGS = {
    r"Much of it looks like program code\..*": "文中似乎有不少程序代码，请删去后再评。",
    r"It looks like a list of names or words\..*": "这像是名单或词表，成篇的文字才能评级。",
    r"It ends in a run of questions\..*": "文末有一连串问句，如果是练习题，请删去。",
    r"It has garbled characters\..*": "文中有乱码。请把文件另存为UTF-8，或指定编码。",
    r"No chapters were found in it.*": "没有找到章节，已按整篇评级。可以试试逐段评级。",
    r"Left out as not prose: (\d+%) \(.*\)\.": "约{}的内容不是正文（如注释、拼音、网址），未计入。",
    r"Repeated examples count once: (\S+) left out\.": "有{}篇范文重复，只算一次。",
    r"Some texts stand at more than one level\..*": "有的范文同时放在了几个等级里。",
}

_AUDIT = {
    r"Too few texts at (\S+) levels?": "有{}个等级范文太少",
    r"With fewer than (\d+), a level's score .*": "少于{}篇时，试评结果多半靠运气。"
    "请补充范文，或与相邻的等级合并。",
    r"(.+): (\d+) distinct texts?": "{}：{}篇",
    r"Length alone separates levels": "单凭篇幅就能分出等级",
    r"A model may learn length and not difficulty\..*": "这样生成的标准可能只认长短，不认难易。"
    "请选用篇幅相近的范文，或勾选“不计篇幅”。",
    r"All levels: the (\w+ text) is the longer in (\S+) of pairs": "各等级两两相比，{}更长的占{}",
    r"(.+) and (.+): the (\w+ text) is the longer in (\S+) of pairs \(.* has (\S+) and (\S+) .*": (
        "“{}”与“{}”相比，{}更长的占{}（一般分别为{}和{}个字符）"
    ),
    "harder text": "较难的一篇",
    "easier text": "较易的一篇",
    r"(\S+) lines? from which the level can be read off": "有{}处文字透露了等级",
    r"A model can learn such a line .*": "这样生成的标准可能只认这些字样，请从范文中删去。",
    r'"(.*)" names the level of (.+)': "“{}”写明了{}的等级",
    r'"(.*)" is in (\S+) texts? of (.+), such as (.+), and in (\S+) others?': (
        "“{0}”见于“{2}”的{1}篇范文（如{3}），其他等级只有{4}篇"
    ),
    r"(\S+) texts? with an exact copy at another level": "有{}篇范文同时放在不同的等级里",
    r"A text cannot have two levels\..*": "一篇范文只能属于一个等级，请只留一份。",
    r"(\S+) texts? with a near-copy at another level": "有{}篇范文与其他等级的范文雷同",
    r"A model that learns one (?:copy )?is tested on .*": "这会让试评结果失真，请只留一篇。",
    r"(\S+) texts? repeated within a level": "有{}篇范文在同一等级里重复",
    r"(\S+) texts? rewritten for several levels": "有{}篇文章在几个等级里各有一个改写本",
    r"That is as it should be in a graded series.*": "分级读物常常如此，只是试评结果可能不够准。",
    r"(\S+) texts? filed under the wrong name": "有{}篇范文的内容与文件名对不上",
    r"Each is unlike the other texts of its name.*": "可能是放错了文件，请更换或移除。",
    r"(.+) holds the text of (.+)": "{}的内容其实是{}",
    r"(.+) \(up to (\S+) in common\)": "{}（最多有{}相同）",
}

_PATTERNS = [(re.compile(key), own) for key, own in (_READING | _WARNINGS | _AUDIT).items()]
# A message may name its file where a list of causes says "It".
_NAMED = re.compile(r"(.+?)(?:: It| (?=(?:is|has|holds|cannot) )) ?(.*)")
_LONGEST = 1_000


def in_chinese(message: str) -> str:
    if len(message) > _LONGEST:
        return message
    if own := _matched(message):
        return own
    if (named := _NAMED.fullmatch(message)) and (own := _matched(f"It {named[2]}")):
        return f"{named[1]}：{own}"
    return message


def _matched(message: str) -> str | None:
    for pattern, chinese in _PATTERNS:
        if found := pattern.fullmatch(message):
            return chinese.format(*(_matched(part) or part for part in found.groups()))
    return None
