"""The columns of the Chinese difficulty table. A family lists its plainest columns first."""

from fpt.features.column import Column

COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "school_year": Column("characters", 1, "mean"),
    "character_level": Column("characters", 1, "mean"),
    "basic_characters": Column("characters", 0, "share"),
    # Different characters, in 100 characters of text.
    "hard_character_density": Column("characters", 1, "density", depends_on_length=True),
    "variety": Column("variety", 1, "share"),
    "character_density": Column("variety", 1, "density", depends_on_length=True),
    # The share of words above HSK 1, above HSK 2, and so on.
    **{f"above_{level}": Column("words", 1, "share") for level in (3, 1, 2, 4, 5, 6)},
    "word_level": Column("words", 1, "mean"),
    "describer_level": Column("words", 1, "mean"),  # Of every word that is no noun.
    "sentence_load": Column("words", 1, "rate"),  # The words' levels above 1, summed.
    "hard_word_density": Column("words", 1, "density", depends_on_length=True),
    "written_words": Column("formality", 1, "share"),
    "classical": Column("formality", 1, "share"),
    "abstract_nouns": Column("formality", 1, "share"),
    "conjunctions": Column("grammar", 1, "share"),
    "function_word_level": Column("grammar", 1, "mean"),
    "de": Column("grammar", 1, "share"),
    "le": Column("grammar", -1, "share"),
    "childlike": Column("conversation", -1, "share"),
}
