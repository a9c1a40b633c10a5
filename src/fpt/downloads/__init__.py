"""Pinned third-party files, fetched into the user's cache on first use."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """Where downloads and computed features are kept between runs."""
    return Path(os.environ.get("FPT_CACHE") or user_cache_path("fpt"))
