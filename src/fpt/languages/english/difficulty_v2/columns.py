"""The columns of the English difficulty table. A family lists its plainest columns first."""

from fpt.features.column import Column

COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "commas": Column("sentences", 1, "rate"),
    # The share of words above A1, above A2, and so on.
    **{f"above_{level}": Column("words", 1, "share") for level in (2, 1, 3, 4, 5)},
    "hard_per_sentence": Column("words", 1, "rate"),
    "word_level": Column("words", 1, "mean"),  # A1 is 1.
    "rarity": Column("words", 1, "mean"),
    # Describers are verbs, adjectives and adverbs.
    "describer_level": Column("words", 1, "mean"),
    "describer_difficulty": Column("words", 1, "mean"),
    "very_hard_describer_share": Column("words", 1, "share"),
    # Different words, in 100 words of text.
    "hard_word_density": Column("words", 1, "density", depends_on_length=True),
    "hard_describer_density": Column("words", 1, "density", depends_on_length=True),
    "very_hard_describer_density": Column("words", 1, "density", depends_on_length=True),
    "variety": Column("variety", 1, "share"),
    "word_density": Column("variety", 1, "density", depends_on_length=True),
    "long_word_share": Column("word_length", 1, "share"),
    "syllables": Column("word_length", 1, "mean"),
    "abstract_nouns": Column("formality", 1, "share"),
    "formal_links": Column("grammar", 1, "share"),
    "prepositions": Column("grammar", 1, "share"),
    "participles": Column("grammar", 1, "share"),
    "adverbs": Column("grammar", 1, "share"),
    "auxiliaries": Column("grammar", 1, "share"),
    "simple_links": Column("grammar", -1, "share"),
    "pronouns": Column("conversation", -1, "share"),
    "names": Column("names", 0, "share"),
    "numbers": Column("names", 0, "share"),
}
