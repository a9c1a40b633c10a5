"""Make the shipped table of pinyin and glosses. Run `python scripts/cedict_table.py`."""

import gzip
import json
import re
import unicodedata
from collections import defaultdict
from itertools import zip_longest

from fpt.data import CEDICT, FOLDER
from fpt.downloads.packages import cedict, character_readings
from fpt.languages.zh.dictionary import load_dictionary

_HEADER = """\
# From CC-CEDICT, published by MDBG, under CC BY-SA 4.0. README.md has the credits.
# Columns: word; then pinyin and gloss for each reading, the likeliest first.
"""
_ENTRY = re.compile(r"\S+ ([\u3400-\u9fff]+) \[([a-zA-Z1-5: ]+)\] /(.*)/")
# What is no meaning, or none for a classroom.
_ASIDE = re.compile(
    r"CL:|.*\bpr\. ?|(?:\w+ )?variant of|see |used in|abbr\. (?:for|to) \S+$|also written|surname "
    r"|Kangxi|.*\((?:vulgar|derog\.)\)"
)
_VARIANT = re.compile(r"(?:(?:\w+ )?variant of|see) (?:\w+\|)?([\u3400-\u9fff]+)")
_COMMON_NAME = 100  # In jieba's counts.
_MENTION = re.compile(r"\s*[\u3400-\u9fff|，]+(?:\[[^]]*\])?")
_REMARK = re.compile(r"\s*\([^()]*\)")
_TONES = "\u0304\u0301\u030c\u0300"
_LONGEST_GLOSS, _MOST_SENSES = 60, 3
# Where the reading with the most senses is not the everyday one.
_USUAL = dict(
    pair.split(":")
    for pair in """东西:dōng_xi 地方:dì_fang 多少:duō_shao 大夫:dài_fu 告诉:gào_su 故事:gù_shi
    便宜:pián_yi 生意:shēng_yi 买卖:mǎi_mai 好处:hǎo_chu 女人:nǚ_rén 妻子:qī_zi 结果:jié_guǒ
    好吃:hǎo_chī 好玩:hǎo_wán 当时:dāng_shí 当年:dāng_nián 当天:dàng_tiān 起来:qǐ_lai 出来:chū_lái
    过去:guò_qù 精神:jīng_shén 大爷:dà_ye 孙子:sūn_zi 人家:rén_jia 地道:dì_dao 本事:běn_shi
    地:dì 得:de 长:cháng 为:wèi 只:zhǐ 教:jiāo 干:gàn 谁:shéi 切:qiē 吐:tǔ 弹:tán 尽:jìn 似:sì
    子:zǐ 更:gèng 倒:dǎo 调:tiáo 薄:báo 血:xuè 卷:juǎn 应:yīng 背:bēi 处:chù 量:liàng
    尽量:jǐn_liàng 大都:dà_dōu 为人:wéi_rén 省事:shěng_shì 开通:kāi_tōng 脏:zāng 哦:ò 曲:qǔ
    壳:ké 数:shù 转:zhuǎn 种:zhǒng 觉:jiào 挣:zhèng 呢:ne 啊:a 吗:ma 吧:ba 啦:la""".split()  # noqa: SIM905
)


def marked(syllable: str) -> str:
    """ "lǜ" for "lu:4"."""
    letters, tone = syllable.rstrip("12345").lower().replace("u:", "ü"), syllable[-1]
    vowel = re.search("[ae]|o(?=u)|[iouü](?![aeiouü])", letters) or re.search("[mn]", letters)
    if not vowel or tone not in "1234":
        return letters
    with_tone = letters[: vowel.end()] + _TONES[int(tone) - 1] + letters[vowel.end() :]
    return unicodedata.normalize("NFC", with_tone)


def gloss(senses: list[str]) -> str:
    plain = []
    for sense in senses:
        sense = _MENTION.sub("", sense).replace("()", "")
        sense = _REMARK.sub("", sense).strip(" ,;") or sense.strip("() ")
        plain += sense.split("; ")
    # An idiom's literal sense comes first, and tells a reader least.
    plain = [own.removeprefix("fig. ") for own in plain if own[:4] != "lit."] or plain
    kept = list(dict.fromkeys(filter(None, plain)))[:_MOST_SENSES]
    while len(kept) > 1 and len("; ".join(kept)) > _LONGEST_GLOSS:
        kept.pop()
    return "; ".join(kept)


def _senses(entries: list[tuple[bool, list[str]]]) -> list[str]:
    """The first of each entry come first. A name's count only if the word is nothing else."""
    lists = [senses for is_name, senses in entries if senses and not is_name]
    lists = sorted(lists or [senses for __, senses in entries], key=len, reverse=True)
    return [sense for senses in zip_longest(*lists) for sense in senses if sense]


def table() -> str:
    counts, usual = load_dictionary().counts, json.loads(character_readings().read_bytes())
    words: dict[str, dict[str, list[tuple[bool, list[str]]]]] = defaultdict(dict)
    variants = {}
    for line in gzip.decompress(cedict().read_bytes()).decode().splitlines():
        if not (found := _ENTRY.match(line)):
            continue
        word, reading, senses = found[1], found[2], found[3].split("/")
        is_name = reading[0].isupper()
        least = _COMMON_NAME if is_name else 1
        is_wanted = counts.get(word, 0) >= least or len(word) <= 2 - is_name
        if is_wanted and len(syllables := reading.split()) == len(word):
            meant = [sense for sense in senses if not _ASIDE.match(sense)]
            if not meant and (other := _VARIANT.match(senses[0])):
                variants[word] = other[1]
            words[word].setdefault(" ".join(map(marked, syllables)), []).append((is_name, meant))
    lines = []
    for word, readings in sorted(words.items()):
        first = _USUAL.get(word, "").replace("_", " ")
        if len(word) == 1 and not first:
            first = usual.get(str(ord(word)), "").split(",")[0]
        ranked = []
        for reading, entries in readings.items():
            senses = _senses(entries)
            if not senses and len(readings) == 1:
                others = words.get(variants.get(word, ""), {}).values()
                senses = _senses(next(iter(others), []))
            is_name = all(own[0] for own in entries)
            ranked.append((reading != first, is_name, -len(senses), reading, gloss(senses)))
        lines.append("\t".join([word, *(cell for own in sorted(ranked) for cell in own[3:])]))
    return _HEADER + "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    (FOLDER / CEDICT).write_bytes(gzip.compress(table().encode(), mtime=0))
