"""Writes the manual's tables from the code and the published scores: `make docs`."""
