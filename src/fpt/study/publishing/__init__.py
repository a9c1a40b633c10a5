"""The published results: one file of scores for all machines, and the tables drawn from it."""
