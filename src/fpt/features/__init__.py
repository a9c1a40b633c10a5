"""Linguistic features: each text is annotated once, and each family reads that."""
