"""Finding what is not prose, by rules that hold for any language."""
