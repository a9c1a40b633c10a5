"""Corpora: reading one as a table, splitting it, auditing it, and scoring predictions on it."""
