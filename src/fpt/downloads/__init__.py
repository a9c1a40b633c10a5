"""Pinned third-party files, fetched into the user's cache on first use."""
