"""Version 1 of `params.yaml`, which held the catalogues too."""

from typing import Any

from fpt.migrations.methods import TUNED, upgraded_method

# The first pattern also matches the publisher's train files, which repeat the other texts.
_CORRECTED_PATHS = {"mainland/mainland.?.[tv]*.csv": "mainland/mainland.?.[tv][ea]*.csv"}


def upgraded_params(settings: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The settings, once their preset is applied, as version 2, and what they have lost."""
    old = _entries(settings, "methods")
    methods = {name: _with_its_features(upgraded_method(entry)) for name, entry in old.items()}
    gone = [name for name, entry in methods.items() if entry.get("kind") == TUNED]
    lost = [f"the method {name}" for name in gone]
    if any(entry.get("kind") == "fpt_pretrained" for entry in old.values()):
        lost.append("FPT+'s surprisal")

    upgraded = {key: dict(own) if isinstance(own, dict) else own for key, own in settings.items()}
    for name, entry in methods.items():
        upgraded["methods"][name] = entry
    for name in gone:
        del upgraded["methods"][name]
    for name, entry in _entries(settings, "corpora").items():
        if path := _CORRECTED_PATHS.get(str(entry.get("path"))):
            upgraded["corpora"][name] = entry | {"path": path}
    for block in _entries(upgraded, "").values():
        for key in ("methods", "on_request"):
            if isinstance(block.get(key), list):
                block[key] = [name for name in block[key] if name not in gone]
        if block.get("compare_with") in gone:
            del block["compare_with"]
    return upgraded, lost


def _with_its_features(entry: dict[str, Any]) -> dict[str, Any]:
    """These kinds read the second feature set, unless they were given another."""
    is_default = entry.get("kind") in ("ordinal", "fpt_plus") and not entry.get("features")
    return entry | {"features": "difficulty_v2"} if is_default else entry


def _entries(settings: dict[str, Any], key: str) -> dict[str, dict[str, Any]]:
    """The mappings under `key`, or at the top. The schema refuses whatever else stands there."""
    block = settings.get(key) if key else settings
    found = block.items() if isinstance(block, dict) else ()
    return {name: entry for name, entry in found if isinstance(entry, dict)}
