"""The default grader, and the built-in scales that are models of it."""
