"""What only the local page says. The explanation's own wording is in each language's package."""

from fpt.web.wording import chinese, english
from fpt.web.wording.chinese_messages import in_chinese

WORDS = {"en": english.WORDS, "zh": chinese.WORDS}


def translated(message: str, language: str) -> str:
    """One of the commands' English messages. It stays English if it has no translation."""
    return in_chinese(message) if language == "zh" else message
