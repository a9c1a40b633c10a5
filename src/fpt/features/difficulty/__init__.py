"""A few dozen measures of difficulty that need no parser, and that a teacher can read."""
