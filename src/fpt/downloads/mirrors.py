"""Where downloads come from, when an environment variable names a mirror.

Every file is checked against its pin, so a mirror need not be trusted. The Hugging Face client
reads `HF_ENDPOINT` itself.
"""

import os

PACKAGE_INDEX, CONDA_CHANNEL = "PIP_INDEX_URL", "FPT_CONDA_CHANNEL"
_GITHUB_ROOTS = {
    "https://github.com/": "FPT_GITHUB_URL",
    "https://raw.githubusercontent.com/": "FPT_GITHUB_RAW_URL",
}


def mirror(variable: str) -> str | None:
    return os.environ.get(variable, "").strip() or None


def mirrored(url: str) -> str:
    """A corpus's address, at the mirror if it is on GitHub and there is one."""
    for origin, variable in _GITHUB_ROOTS.items():
        if url.startswith(origin) and (root := mirror(variable)):
            return f"{root.rstrip('/')}/{url.removeprefix(origin)}"
    return url


def variable_for(url: str) -> str | None:
    """The variable that would name a mirror of this address."""
    return next((name for origin, name in _GITHUB_ROOTS.items() if url.startswith(origin)), None)
