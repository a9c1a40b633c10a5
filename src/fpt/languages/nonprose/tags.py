"""HTML's tags for paragraphs and styles, as a table that was exported from a web site has them."""

import re

_BLOCKS = "p|br|div|li|[ou]l|h[1-6]|blockquote"
_STYLES = "a|b|i|u|em|strong|span|font|img|ruby|r[bpt]"
_ATTRIBUTES = r"(?:\ [a-z-]{1,30}=[^<>]{0,500})?\ ?/?"
_TAG = re.compile(rf"</?(?:({_BLOCKS})|{_STYLES}){_ATTRIBUTES}>", re.IGNORECASE)
# A text about HTML names a tag without closing it.
_SIGN = re.compile(rf"</(?:{_BLOCKS}|{_STYLES})>|\S<br ?/?>", re.IGNORECASE)


def without_tags(text: str) -> str:
    if not _SIGN.search(text):
        return text
    return _TAG.sub(lambda tag: "\n" if tag[1] else "", text).replace("&nbsp;", " ")
