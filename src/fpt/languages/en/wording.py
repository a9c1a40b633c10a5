"""What explanations say in English."""

from fpt.languages.wording import Wording

PAGE = {
    # The model.
    "title": "Reading levels",
    "basis": "Graded against your {examples:,} examples at {levels} levels.",
    "basis_numeric": "Graded against your {examples:,} examples, in the units of their labels.",
    "estimate": "Tested on examples that it had not seen, the model chose the right level "
    "{accuracy:.0%} of the time, and was within one level {adjacent_accuracy:.0%} of the time.",
    "estimate_numeric": "Tested on examples that it had not seen, the model was off by {} on "
    "average.",
    "advice": "A grade is advice for a person to check. The model measures language, and knows "
    "nothing of your readers or of whether a subject suits them.",
    "reversed": "On this scale, the texts get easier from “{first}” to “{last}”.",
    "notes": "The score is a place on the scale: 1 is “{first}”, and {levels} is “{last}”. "
    "The likely range is meant to hold the right level nine times in ten. Each reason stands for "
    "a group of related measures. Its size is how far the score would move if they were like "
    "those of the level that the text is compared with.",
    "notes_numeric": "The value is in the units of your labels. The likely range is meant to hold "
    "the right value nine times in ten. The levels are bands of values. Each reason stands for a "
    "group of related measures. Its size is how many bands the text would move if they were like "
    "those of the band that it is compared with.",
    "word_notes": "Word levels run from A1 to C2, as in the CEFR. A level with ≈ is an estimate, "
    "for a word that no syllabus lists.",
    # Warnings.
    "few": "There are too few examples to promise that a range holds the right level nine times "
    "in ten. Give at least {enough} at every level.",
    "uncalibrated": "With this method, the ranges and percentages are rough guides only.",
    "missed": "In testing, the ranges held the right level less often than nine times in ten.",
    "far": "This text is unlike all of your examples, so its grade is less sure than it looks.",
    "by_language": "Its length is unlike that of your examples, so it was graded on its language "
    "alone.",
    "by_length": "It is much shorter or longer than your examples, and this model counts length. "
    "Train the model again to have it graded on its language.",
    "left_out": "Left out as not prose: {share} ({kinds}).",
    "left_out_of_whole": "Left out of the whole file as not prose: {share} ({kinds}).",
    "skipped": "Not graded",
    "check": "see warning",
    # A grade.
    "text": "Text",
    "level": "Level",
    "range": "Likely range",
    "score": "Score",
    "value": "Value",
    "between": "{low} to {high}",
    "under": "under {}",
    "over": "{} and over",
    "below_scale": "below {}",
    "above_scale": "above {}",
    "labelled": "{}: {}",
    "among": "Among your examples",
    "harder_than": "Harder than {easier:,} of your {count:,} “{level}” examples.",
    "harder_than_all": "Harder than any “{level}” example that you gave.",
    "harder_than_none": "No harder than any “{level}” example that you gave.",
    "dots": "Dots are your examples. Percentages are each level's chance.",
    "this": "this text",
    # Reasons.
    "why": "Compared with “{level}”",
    "reason": "{phrase}; your “{level}” texts average {usual}.",
    "harder": "{:.2f} levels harder",
    "easier": "{:.2f} levels easier",
    "average": "No one thing sets it apart from “{level}”.",
    "no_reasons": "The method that gave this grade, {method}, cannot say why. "
    "A model trained with the default method can.",
    # Marks.
    "reading": "What lies above “{level}”",
    "sentences": "sentences over {limit} words, or dense with hard words",
    "words": "words above {level}",
    "key_words": "those that recur: teach them",
    "word_level": "{}",
    "highest_word_level": "C2",
    "highest_mark": "C2",
    "nothing_above": "No word or sentence lies above this level.",
    "glossary": "Glossary",
    "more_words": "and {:,} more",
    "shortened": "This text has {characters:,} characters. All were graded; "
    "here are its opening and some of its marked sentences.",
    # Changes.
    "changes": "To reach “{level}”",
    "already": "It is no harder than “{level}” already.",
    "reached": "{steps}. By the model's count, it is then “{level}”.",
    "not_reached": "Even with its long sentences split and its hard words replaced, the model "
    "finds it “{after}”. It needs rewriting.",
    "no_changes": "Splitting sentences and replacing words would not bring it there. "
    "It needs rewriting.",
    "too_long": "It is too long to work out changes for. Grade it by chapter.",
    "split_one": "split this sentence",
    "split_many": "split these {:,} sentences",
    "replace_one": "replace this word",
    "replace_many": "replace these {:,} words",
    "shorten": "cut it to about {:,} words",
    "comma": ", ",
    "and": " and ",
    "to_split": "Split",
    "to_replace": "Replace",
    # Many texts.
    "chart": "Texts at each level",
    "list": "From easiest to hardest",
    "curve": "From beginning to end",
    "curve_key": "Each dot is a part. The line is their running average.",
    "opening": "Opening",
    # Two texts.
    "comparison": "Which is harder?",
    "verdict": "“{harder}” is harder than “{easier}”, by {size}.",
    "verdict_close": "They are about equally hard. “{harder}” is the harder, by only {size}.",
    "verdict_equal": "They are equally hard.",
    "size": "{:.2f} levels",
    "differs": "How “{harder}” differs",
    "reason_compared": "{phrase}, against {usual} in “{level}”.",
}

BUILT_IN_PAGE = {
    "level_of_us-grade": "grade {}",
    "basis": "Graded on a built-in scale: {title}. This is an estimate, and no official rating.",
    "far": "This text is unlike those that the scale was made from, so its grade is less sure "
    "than it looks.",
    "among": "On the scale",
    "harder_than": "Harder than about {share:.0%} of the scale's “{level}” texts.",
    "harder_than_all": "Harder than nearly all of the scale's “{level}” texts.",
    "harder_than_none": "Easier than nearly all of the scale's “{level}” texts.",
    "dots": "Dots stand for the texts that set the scale. Percentages are each level's chance.",
    "reason": "{phrase}; “{level}” texts average {usual}.",
}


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


WORDING = Wording(
    page=PAGE,
    families=FAMILIES,
    columns=COLUMNS,
    built_in_page=BUILT_IN_PAGE,
    full_stop=".",
    easy_word="thing",
)
