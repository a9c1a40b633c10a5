"""A font of just the Chinese characters that a page needs, for readers who have none installed."""

import io
from base64 import b64encode

_FAMILY = "Noto Sans CJK SC"
_FIRST_CHINESE = "\u2e80"


def chinese_font(text: str) -> str:
    """A WOFF file in Base64, or nothing if the text has no Chinese."""
    characters = "".join(character for character in set(text) if character >= _FIRST_CHINESE)
    if not characters:
        return ""
    import noto_cjk_sans_otc
    from fontTools import subset, ttLib  # type: ignore[import-untyped]

    file = io.BytesIO()
    with ttLib.TTCollection(str(noto_cjk_sans_otc.FONT_PATH), lazy=True) as faces:
        font = next(face for face in faces if face["name"].getDebugName(1) == _FAMILY)
        # Every name is kept, since the font's licence is among them.
        options = subset.Options(layout_features=[], name_IDs=["*"])
        options.drop_tables += ["GSUB", "GPOS"]
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=characters)
        subsetter.subset(font)
        font.flavor, font.recalcTimestamp = "woff", False
        font.save(file)
    return b64encode(file.getvalue()).decode()
