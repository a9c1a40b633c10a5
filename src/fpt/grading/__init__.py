"""Grading the user's own texts: training a model, keeping it in a folder, and using it."""
