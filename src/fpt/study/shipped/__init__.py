"""Making the data that ships with fpt: its priors and built-in scales."""
