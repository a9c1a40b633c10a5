"""One module per feature family: pure functions of an annotation."""
