"""The Chinese of what reading a file may find, by its English."""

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
