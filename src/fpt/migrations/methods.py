"""Version 1 of a method's kind and settings, in `method.json` and in `params.yaml`."""

from typing import Any

TUNED = "fpt_plus_tuned"
_KINDS = {"fpt_plus": TUNED, "fpt_pretrained": "fpt_plus"}
_SURPRISAL = ("language_model", "language_model_entry", "surprisal_share", "surprisal_tokens")


def upgraded_method(method: dict[str, Any]) -> dict[str, Any]:
    """A recipe, or an entry of `methods`."""
    kind = method.get("kind")
    if kind == "fpt_pretrained":
        method = _without_surprisal(method)
    return method | {"kind": _KINDS[kind]} if isinstance(kind, str) and kind in _KINDS else method


def _without_surprisal(value: Any) -> Any:
    """Its settings may stand under `settings`, `by_language`, `by_corpus` or `select`."""
    if isinstance(value, dict):
        return {k: _without_surprisal(v) for k, v in value.items() if k not in _SURPRISAL}
    return list(map(_without_surprisal, value)) if isinstance(value, list) else value
