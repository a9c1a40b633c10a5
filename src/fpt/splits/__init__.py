"""Splits: tables of corpus, id and role.

Randomness comes from hashing the seed with each name, so a split depends neither on the order of
rows nor on any library's version.
"""
