"""Scores of predicted levels."""
