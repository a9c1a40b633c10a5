"""What the values of a Chinese feature set depend on."""

from importlib import metadata

from fpt.files import digest
from fpt.fingerprint import fingerprint
from fpt.languages.chinese.annotator import CHINESE_PIPELINE
from fpt.languages.chinese.copied_tables import tables_digest

_PACKAGES = ("spacy", "spacy-pkuseg", "jieba", "OpenCC")


def cache_key(module: str) -> str:
    versions = [metadata.version(package) for package in _PACKAGES]
    code = fingerprint(f"{module}:_prepare")
    return digest(code, *versions, tables_digest(), CHINESE_PIPELINE.identity())
