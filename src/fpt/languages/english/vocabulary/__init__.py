"""CEFR levels of English words."""
