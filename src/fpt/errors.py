"""The one exception that users are meant to read."""


class FptError(ValueError):
    """A problem that the user can mend. Its message is one line: the cause, then what to do."""
