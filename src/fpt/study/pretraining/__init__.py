"""Pre-training an encoder on other corpora, and the tables of signals that runs then read."""
