"""The English of reasons. A column without a phrase counts, but is never shown as evidence."""

FAMILIES = {
    "length": "Length",
    "sentences": "Sentences",
    "variety": "Variety",
    "words": "Vocabulary",
    "word_length": "Word length",
    "formality": "Formality",
    "grammar": "Grammar",
    "conversation": "Tone",
    "names": "Names, numbers",
}

COLUMNS = {
    "length": "the text has {} words",
    "sentence_length": "sentences average {} words",
    "long_sentences": "the longer sentences run to about {} words",
    "commas": "there are {} commas a sentence",
    "variety": "of any 50 words, {} are different",
    **{
        f"above_{number}": f"{{}} of the vocabulary is above {level}"
        for number, level in enumerate(("A1", "A2", "B1", "B2", "C1"), start=1)
    },
    "very_hard_describer_share": "{} of the words are very hard verbs or describing words",
    "word_age": "a typical word is learnt at about age {}",
    "sampled_describer_age": "a typical verb or describing word is learnt at about age {}",
    "hard_share": "{} of the words are hard",
    "hard_per_sentence": "there are {} hard words a sentence",
    "long_word_share": "{} of the words have three syllables or more",
    "word_length": "words average {} letters",
    "syllables": "words average {} syllables",
    "bookish_words": "{} of the words belong more to writing than to speech",
    "abstract_nouns": "{} of the words are abstract nouns, like “relation” and “kindness”",
    "formal_links": "{} of the words are formal links, like “although” and “which”",
    "simple_links": "{} of the words are plain links, like “and” and “but”",
    "prepositions": "{} of the words are prepositions",
    "participles": "{} of the words are forms in -ing or -ed",
    "pronouns": "{} of the words are personal, like “you” and “she”",
    "questions": "{} of the sentences ask or exclaim",
}
