"""From files to a corpus: a table of id, text, level, group and language."""
