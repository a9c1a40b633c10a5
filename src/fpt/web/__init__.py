"""The local page of `fpt serve`, and its JSON API. It is a caller of `fpt.grading.api`."""
