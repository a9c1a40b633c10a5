"""The Chinese features. No English module imports these, so each has its own version."""
