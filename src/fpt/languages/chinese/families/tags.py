"""Parts of speech (114), by jieba's tags."""

from fpt.features.arithmetic import Features
from fpt.languages.chinese import tallies
from fpt.languages.chinese.annotation import ChineseAnnotation

TAGS = (
    *("a", "ad", "ag", "an", "b", "c", "d", "df", "dg", "e", "eng", "f", "g", "h", "i", "j", "k"),
    *("l", "m", "mg", "mq", "n", "ng", "nr", "nrfg", "nrt", "ns", "nt", "nz", "o", "p", "q", "r"),
    *("rg", "rr", "rz", "s", "t", "tg", "u", "ud", "ug", "uj", "ul", "uv", "uz", "v", "vd", "vg"),
    *("vi", "vn", "vq", "x", "y", "yg", "z", "zg"),
)


def tags(text: ChineseAnnotation) -> Features:
    counts = tallies.grouped(text.tags, lambda tag: tag if tag in TAGS else "x")
    return tallies.counts_then_shares({f"tag_{tag}": counts[tag] for tag in TAGS})
