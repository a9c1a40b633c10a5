"""What is not prose, where it takes Chinese to tell."""

import re
from collections import Counter
from functools import partial

from fpt.cleaning.characters import HAN, LATIN, count_han, has_decoding_traces
from fpt.cleaning.foreign import OTHER_SCRIPT, without_runs, without_sentences
from fpt.cleaning.notes import without_footnotes, without_references
from fpt.cleaning.numbering import in_series
from fpt.cleaning.rule import Rule, without_spans
from fpt.cleaning.worksheets import worksheet_rules
from fpt.languages.detection import detect_language
from fpt.languages.zh.phonetics import without_pinyin, without_zhuyin
from fpt.languages.zh.varieties import is_cantonese, is_classical, is_nonsense
from fpt.messages import _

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
    Rule(_("pinyin"), without_pinyin),
    Rule(_("zhuyin"), without_zhuyin),
    Rule(_("footnotes"), partial(without_footnotes, _NOTES_HEADING)),
    Rule(_("references"), partial(without_references, _REFERENCES_HEADING)),
    *worksheet_rules(_FIELDS, _QUESTION_HEADINGS),
    Rule(_("list numbers"), _without_list_numbers),
    Rule(_("note marks"), partial(_EDITORS_NOTE.sub, "")),
)


# Other languages. A borrowed word or a name in Latin letters is a part of its Chinese sentence.

_WORD = rf"[{LATIN}][{LATIN}'’-]*+"
_NEXT_WORD = rf"(?:[^{LATIN}{HAN}()（）。，、\n]{{1,12}}+{_WORD})"
_FOREIGN = re.compile(
    rf"""(?=[{LATIN}])(?<![{LATIN}'’-]) (?:
        (?=[^{HAN}\n]{{0,80}}?\ [a-z]{{2}}) {_WORD} {_NEXT_WORD}{{3,}}+
        # A gloss, or a short sentence.
      | (?<=[{HAN}]（) (?=.?[a-z]{{2}}) {_WORD} {_NEXT_WORD}*+ (?=）)
      | (?<=[\n。！？”]) (?=.?[a-z\ ']) {_WORD} {_NEXT_WORD}*+ (?=[.!?。！？]*+\n)
    ) | {OTHER_SCRIPT}""",
    re.VERBOSE,
)
_KANA = re.compile("[\u3041-\u3096]")


def without_foreign(text: str) -> str:
    if _KANA.search(text):
        text = without_sentences(
            lambda own: bool(_KANA.search(own)), lambda own: detect_language(own) == "ja", text
        )
    return without_runs(_FOREIGN, text)


# Texts in Chinese characters that are not Chinese prose.

_RUN = re.compile(f"[{HAN}]+")
_STOP = re.compile("[。！？]")
_PARTICLE = re.compile("[的了是在着著也不有我你他她它之]")
_SURNAME = re.compile(
    "[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾"
    "肖萧蕭董袁潘蒋蔣蔡杜程苏蘇魏吕呂丁沈姚卢盧姜崔钟鍾谭譚陆陸汪范廖贾賈韦韋邹鄒孟秦邱薛钱錢]"
)
_FEWEST_ITEMS, _LONGEST_ITEM = 8, 4
# Classical prose has up to a tenth of rare characters, and wrongly decoded text over a third.
_RARE_SHARE, _FEWEST_RARE = 0.25, 5


def is_list(text: str) -> bool:
    """Names or single words, with hardly any grammar between them."""
    size = count_han(text)
    if size < 2 * _FEWEST_ITEMS or len(_PARTICLE.findall(text)) > 1 + size / 30:
        return False
    if is_classical(text):
        return False
    # Cleaning removes the spaces between names, but each still begins with a surname.
    if len(_SURNAME.findall(text)) > size / 4:
        return True
    runs = _RUN.findall(text)
    is_itemised = len(runs) >= max(_FEWEST_ITEMS, size / _LONGEST_ITEM)
    return is_itemised and len(_STOP.findall(text)) < len(runs) / 8


def is_garbled(text: str) -> bool:
    counts = Counter("".join(_RUN.findall(text)))
    rare = sum(count for character, count in counts.items() if not _is_common(character))
    is_odd = rare >= max(_FEWEST_RARE, _RARE_SHARE * counts.total())
    return (is_odd and not is_cantonese(text) and not is_classical(text)) or has_decoding_traces(
        text
    )


def variety_warning(text: str) -> str | None:
    if is_cantonese(text):
        return _(
            "It seems to be in Cantonese. The word lists are for Mandarin, so it is graded too "
            "hard."
        )
    if is_classical(text):
        return _(
            "It seems to be in classical Chinese. The word lists are for the modern language, so "
            "the grade is rough."
        )
    if is_nonsense(text) and not is_garbled(text) and not is_list(text):
        return _("Its characters do not seem to make sentences. Only prose has a reading level.")
    return None


def _is_common(character: str) -> bool:
    """The two standards each put their common characters in one block of codes."""
    simplified, traditional = (character.encode(name, "ignore") for name in ("gb2312", "big5"))
    return b"\xb0" <= simplified < b"\xd8" or b"\xa4\x40" <= traditional <= b"\xc6\x7e"
