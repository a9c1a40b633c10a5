"""What is not prose, where it takes Chinese to tell."""

import re
from functools import partial

from fpt.languages.chinese.phonetics import without_pinyin, without_zhuyin
from fpt.languages.nonprose.footnotes import without_footnotes, without_references
from fpt.languages.nonprose.list_numbers import in_series
from fpt.languages.nonprose.rule import Rule, without_spans
from fpt.languages.nonprose.worksheets import worksheet_rules

_FIELDS = (
    r"姓\s?名|名字|班[级級别別]|[学學座考][号號]|日期|得分|分[数數]|成[绩績]|[学學]校|年[级級]"
)
_QUESTION_HEADINGS = r"""(?:[一二三四五六七八九十][、.)）])? (?:
    (?:[课課][后後]|[阅閱][读讀])? (?:[问問][题題]|[练練][习習][题題]?|[习習][题題]|思考[题題])
    | (?:思考[与與和]|理解[与與和])[练練][习習] | [阅閱][读讀]理解 | (?:[参參]考)?答案 | 想一想
    | (?:[选選][择擇]|判[断斷]|填空|[问問简簡]答)[题題]
    | (?:[请請读讀]|根[据據]|[阅閱][读讀]|回答|[选選][择擇]|判[断斷]) .{0,20}
      (?:[问問下列各小][题題]|答案|正[误誤]|[对對][错錯]|[练練][习習]|填空) )"""
_NOTES_HEADING = re.compile(
    r"\W*(?:[注註][释釋解]?|[脚腳附][注註]|[参參]考(?:文[献獻]|[资資]料))\W*"
)
_REFERENCES_HEADING = re.compile(r"\n\W{0,6}[参參]考(?:文[献獻]|[资資]料)\W{0,6}\n")
_EDITORS_NOTE = re.compile(
    r"[\[［【〔（(](?:[注註] ?\d{1,3}|[来來]源[请請]求|需要[^\W\d]{1,8}[来來]源)[\]］】〕）)]"
    r"|\[(?:[编編][辑輯]|[注註])\]"
)
_UNITS = "一二三四五六七八九"
_NUMERALS = [tens + unit for tens in ("", "十", "二十", "三十") for unit in ("", *_UNITS)]
_PLACES = {numeral: place for place, numeral in enumerate(_NUMERALS)}
_LIST_NUMBER = re.compile(
    rf"\n[ \t\u3000]*+(?P<marker>(?P<open>[(（])?(?P<label>[{_UNITS}十]{{1,3}})"
    r"(?P<close>[)）、.．]))"
    # "一、二年级" is prose.
    rf"(?![{_UNITS}十][、年个個月])"
)


def _without_list_numbers(text: str) -> str:
    items = in_series(list(_LIST_NUMBER.finditer(text)), _PLACES)
    return without_spans(text, (item.span("marker") for item in items))


NON_PROSE = (
    Rule("pinyin", without_pinyin),
    Rule("zhuyin", without_zhuyin),
    Rule("footnotes", partial(without_footnotes, _NOTES_HEADING)),
    Rule("references", partial(without_references, _REFERENCES_HEADING)),
    *worksheet_rules(_FIELDS, _QUESTION_HEADINGS),
    Rule("list numbers", _without_list_numbers),
    Rule("note marks", partial(_EDITORS_NOTE.sub, "")),
)
