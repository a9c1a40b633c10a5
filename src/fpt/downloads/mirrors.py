"""Where downloads come from, when an environment variable names a mirror.

Every file is checked against its pin, so a mirror need not be trusted. The Hugging Face client
reads `HF_ENDPOINT` itself.
"""

import os

PACKAGE_INDEX, CONDA_CHANNEL, GITHUB = "PIP_INDEX_URL", "FPT_CONDA_CHANNEL", "FPT_GITHUB_URL"
_GITHUB_ROOT = "https://github.com/"


def mirror(variable: str) -> str | None:
    return os.environ.get(variable, "").strip() or None


def mirrored(url: str) -> str:
    """A corpus's address, at the mirror if it is on GitHub and there is one."""
    if (root := mirror(GITHUB)) and url.startswith(_GITHUB_ROOT):
        return f"{root.rstrip('/')}/{url.removeprefix(_GITHUB_ROOT)}"
    return url
