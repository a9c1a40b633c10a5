"""The two papers' Chinese features, which need a segmenter and a parser."""
