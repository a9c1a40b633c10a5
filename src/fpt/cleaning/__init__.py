"""The cleaning rules that hold for any language: characters, wrapping, and what is not prose."""
