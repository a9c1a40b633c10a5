"""Explanations as one HTML page, and the pictures that the local web page shares with it."""
