"""What the explanation page says in English."""

from fpt.languages.language import Wording

_PAGE = {
    "title": "Reading levels",
    "basis": "Graded against your {examples:,} examples at {levels} levels.",
    "estimate": "Tested on examples that it had not seen, the model chose the right level "
    "{accuracy:.0%} of the time, and was within one level {adjacent_accuracy:.0%} of the time.",
    "advice": "A grade is advice for a person to check. The model measures language, and knows "
    "nothing of your readers or of whether a subject suits them.",
    "reversed": "On this scale, the texts get easier from “{first}” to “{last}”.",
    "few": "There are too few examples to promise that a range holds the right level nine times "
    "in ten. Give at least {enough} at every level.",
    "uncalibrated": "With this method, the ranges and percentages are rough guides only.",
    "missed": "In testing, the ranges held the right level less often than nine times in ten.",
    "text": "Text",
    "level": "Level",
    "range": "Likely range",
    "score": "Score",
    "between": "{low} to {high}",
    "labelled": "{}: {}",
    "skipped": "Not graded",
    "check": "unusual",
    "far": "This text is unlike all of your examples, so its grade is less sure than it looks.",
    "among": "Among your examples",
    "harder_than": "Harder than {easier:,} of your {count:,} “{level}” examples.",
    "harder_than_all": "Harder than any “{level}” example that you gave.",
    "harder_than_none": "No harder than any “{level}” example that you gave.",
    "dots": "Dots are your examples. Percentages are each level's chance.",
    "this": "this text",
    "why": "What moved the grade most",
    "reason": "{phrase}; your “{level}” texts average {usual}.",
    "harder": "{:.2f} levels harder",
    "easier": "{:.2f} levels easier",
    "average": "Nothing stands out: the text is like the average of your examples.",
    "no_reasons": "The method that gave this grade, {method}, cannot say why. "
    "A model trained with the default method can.",
    "reading": "Where readers may stumble",
    "sentences": "hardest sentences",
    "words": "hardest words",
    "shortened": "This text has {characters:,} characters. All were graded; "
    "here are its opening and its hardest sentences.",
    "notes": "The score is a place on your scale: 1 is “{first}”, and {levels} is “{last}”. "
    "The likely range is meant to hold the right level nine times in ten. "
    "Each reason stands for a group of related measures, and is counted from the average of your "
    "examples. Marks come from word lists, and show what is hardest within each text.",
}

_FAMILIES = {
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

_COLUMNS = {
    "length": "the text has {} words",
    "sentence_length": "sentences average {} words",
    "long_sentences": "a typical word is in a sentence of {} words",
    "commas": "there are {} commas a sentence",
    "asides": "there are {} colons, dashes or brackets a sentence",
    "richness": "vocabulary richness (Guiraud's index) is {}",
    "variety": "{} of the words in a short sample are different",
    "uncommon_words": "{} different words are beyond the basics",
    "hard_words": "{} different words are hard",
    "uncommon_describers": "{} verbs and describing words are beyond the basics",
    "hard_describers": "{} verbs and describing words are hard",
    "very_hard_describers": "{} verbs and describing words are very hard",
    "hardest_words": "the three hardest words are learnt at about age {}",
    "vocabulary_age": "the vocabulary is learnt at about age {}",
    "describer_age": "the verbs and describing words are learnt at about age {}",
    "word_age": "a typical word is learnt at about age {}",
    "sampled_describer_age": "a typical verb or describing word is learnt at about age {}",
    "hard_share": "{} of the words are hard",
    "hard_per_sentence": "there are {} hard words a sentence",
    "compounds": "{} of the words are joined by a hyphen",
    "long_words": "{} different words have three syllables or more",
    "word_length": "words average {} letters",
    "syllables": "words average {} syllables",
    "bookish_words": "{} of the words belong more to writing than to speech",
    "abstract_nouns": "{} of the words are nouns in -tion, -ness and the like",
    "formal_links": "{} of the words are links like “although” and “which”",
    "grammar_words": "there are {} different grammar words",
    "nouns": "{} of the words are nouns",
    "adverbs": "{} of the words end in -ly",
    "auxiliaries": "{} of the words are “had”, “been”, “being” or “having”",
    "simple_links": "{} of the words are plain ones like “and” and “but”",
    "prepositions": "{} of the words are prepositions",
    "participles": "{} of the words end in -ing or -ed",
    "pronouns": "{} of the words are personal pronouns",
    "contractions": "{} of the words are shortened, like “don't”",
    "questions": "{} of the sentences ask or exclaim",
    "names": "{} of the words are names",
    "numbers": "{} of the words are numbers",
}

WORDING = Wording(page=_PAGE, families=_FAMILIES, columns=_COLUMNS)
