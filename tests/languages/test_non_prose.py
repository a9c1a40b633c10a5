"""Each kind of thing that is left out of English, and the prose that resembles it."""

import pytest

from fpt.cleaning.packaging import book_body
from fpt.languages.prose import clean, prose_of

A, B, C = "The toads left the woods.", "A nurse carried them over.", "Nobody was hurt."
LINE, LINES = f"{A} {B} {C}", f"{A}\n{B}\n{C}"
WRAPPED = [
    "Every spring, thousands of toads leave the woods above our village",
    "and walk to the pond where they were born. The journey is less",
    "than a mile, but it takes them several nights. Unfortunately, a",
    "busy road lies between the trees and the water, and many of the",
    "animals never reach the other side. Six years ago, a retired",
    "nurse decided that something had to be done. She put a notice in",
    "the window of the post office and asked people to meet her after",
    "dark with buckets and torches. Only four neighbours came on the",
    "first evening. They carried about ninety toads across the road",
    "before the rain drove them home.",
]


@pytest.mark.parametrize(
    "mark",
    [
        *("[1]", " [12]", "[1][2]", "[1, 2]", "[3–5]", "[a]", "[^1]", "[^toad]", "[note 2]"),
        *("¹", "²³", "¹,²", "*", "†", "1", "12", "^1", "<sup>1</sup>", "(1)", "[citation needed]"),
        *("[1], [2]", "[3]-[5]", " [Illustration: A toad]"),
    ],
)
def test_a_note_mark_after_a_stop(mark):
    assert clean(f"{A}{mark} {B}{mark} {C}{mark}") == LINE


@pytest.mark.parametrize("mark", ["[1]", " [1]", " [2, 3]", "²", "*", "[^1]"])
def test_a_note_mark_before_a_stop(mark):
    assert clean(LINE.replace(".", f"{mark}.")) == LINE


@pytest.mark.parametrize("form", [" ({}).", "{}.", ".{{{}}}", ". {}", ".{}"])
def test_plain_numbers_are_note_marks_if_they_count_up(form):
    marked = (sentence[:-1] + form.format(n) for n, sentence in enumerate([A, B, C], 1))
    assert clean(" ".join(marked)) == LINE


def test_note_marks_in_lower_case_and_without_spaces():
    assert clean(f"{A}[1] {B}[2] {C}".lower()) == LINE.lower()
    assert clean(f"{A}[1]{B}[2]{C}") == LINE


@pytest.mark.parametrize(
    "form", ["{}. ", "{}) ", "({}) ", "[{}] ", "{}.\t", "{} ", "{}.", "{}: ", "¶{} ", "1.{} "]
)
def test_list_numbers(form):
    assert clean("\n".join(form.format(n) + s for n, s in enumerate([A, B, C], 1))) == LINES


@pytest.mark.parametrize(
    "labels", ["a. b. c.", "(a) (b) (c)", "A) B) C)", "i. ii. iii.", "1. 1. 1."]
)
def test_list_letters(labels):
    assert clean("\n".join(map("{} {}".format, labels.split(), [A, B, C]))) == LINES


@pytest.mark.parametrize("form", ["{}. ", "({}) ", "{} ", "{}"])
def test_numbered_sentences_within_a_paragraph(form):
    assert clean(" ".join(form.format(n) + s for n, s in enumerate([A, B, C], 1))) == LINE


@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("form", ["{0:<4}{1}", "{0}\t{1}", "{0} {1}", "{1}    {0}"])
def test_line_numbers(form, step):
    numbered = (form.format("" if n % step else n, line) for n, line in enumerate(WRAPPED, 1))
    assert clean("\n".join(numbered)) == " ".join(WRAPPED)


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/a/b.html?x=1&y=2#top",
        "<http://example.org/Toad_(animal)>",
        "(www.example.org)",
        "example.org/toads",
        "ann.lee@example.co.uk",
        "doi:10.1000/182",
        "https://example.org/wiki/Crapaud_épineux",
    ],
)
def test_addresses(address):
    assert clean(f"{A} {address} {B}\n{address}\n{C} {address}") == f"{A} {B}\n{C}"


def test_an_address_leaves_its_sentence_whole():
    assert clean("See https://example.org/a. It has [a map](https://example.org/b).") == (
        "See. It has a map."
    )


@pytest.mark.parametrize(
    "code",
    [
        "```\nx = count(toads)\n```",
        "~~~sql\nSELECT name FROM toads;\n~~~",
        "    for toad in toads:\n        total += toad.weight\n    print(total, end='')",
        "function add(a, b) {\n  return a + b;\n}",
    ],
)
def test_code(code):
    assert clean(f"{LINE}\n\n{code}\n\n{LINE}") == f"{LINE}\n{LINE}"


def test_html_tags_and_markdown_links():
    typed = f'<p class="a">{A}<br>A <b>nurse</b> carried them over.</p><p>{C}</p>'
    assert clean(typed) == LINES
    assert clean(f"The [toads](toads.html) left the woods. ![A toad](a.png) {B} {C}") == LINE


def test_wiki_markup():
    page = (
        "{{Infobox|name={{lang|la|Bufo}}\n|legs=4}}\n[[File:Toad.jpg|thumb|A [[toad]].]]\n"
        "The '''[[toad]]s''' left the [[Forest|woods]].<ref name=a/> A ''nurse'' carried them "
        "over.<ref>Lee, p. 4.</ref><!-- check --> Nobody was hurt.{{cn}}\n[[Category:Toads]]"
    )
    assert clean(page) == LINE


@pytest.mark.parametrize(
    "form",
    [
        "{0}\n00:00:0{0},000 --> 00:00:0{0},900\n<i>{1}</i>\n",
        "00:0{0}.000 --> 00:0{0}.900 align:start\n{1}\n",
        "0:0{0}\n{1}",
        "[00:00:0{0}] {1}",
    ],
)
def test_subtitle_times(form):
    cues = ["The toads left", "the woods. [Music]", B, C]
    assert clean("\n".join(form.format(*cue) for cue in enumerate(cues, 1))) == LINES


@pytest.mark.parametrize(
    "text",
    [
        f"{A}[1] {B}[2] {C}\n\n[1] Lee, p. 4.\n[2] Ibid.",
        f"{A}[1] {B}[2] {C}\n\n1. Lee, p. 4. ↑\n2. Ibid. ↑",
        f"{A}¹ {B}² {C}\n____\n¹ Lee, p. 4.\n² Ibid.",
        f"{A}[^a] {B} {C}\n\n[^a]: See the map.",
        f"{A}* {B} {C}\n\n* In March.",
        f"{LINE}\n\nNotes\n1. Lee, p. 4.\n2. Ibid.",
        f"{LINE}\n\n[Footnote 1: In March,\nas a rule.]",
        f"{LINE}\n\nReferences\nLee, A. (2019). Toads. Pond Press.\nMoss, B. (2020). Frogs. Elm.",
    ],
)
def test_footnotes(text):
    assert clean(text) == LINE


@pytest.mark.parametrize(
    "questions",
    [
        "1. Who left?\n2. Who helped?",
        "Questions\nWho left?\nWho helped?",
        "Comprehension questions:\n1) Name the helper.\n2) Explain why she came.",
        "After reading\n1. Who left?\n2. Draw a toad.",
        "1. Describe the nurse.\n2. Who left?\n3. Give the story a title.",
        "Exercise 1\nMatch the words.\n1. toad  a. trees\n2. woods  b. animal",
        "1. Who left?\na) toads b) frogs c) newts",
        "True or false?\n1. Toads fly. T / F\n2. A nurse came. T / F",
        "Answer the questions.\n1. Who left?\n________\n2. Who helped?\n________",
        "Q1. Who left?\nA. Toads\nB. Frogs\nQ2. Who helped?\nA. A nurse\nB. A cook"
        "\n\nAnswers\n1. A",
    ],
)
def test_worksheets(questions):
    assert clean(f"Name: ______ Date: ______\n{LINE}\n\n{questions}") == LINE


@pytest.mark.parametrize(
    "items",
    [
        ["How did you start?\nI put up a notice.", "Who came?\nFour neighbours came."],
        ["Draw a circle.", "Write your name in it.", "Cut it out."],
    ],
)
def test_an_interview_or_a_list_of_steps_is_no_exercise(items):
    numbered = (f"{n}. {item}" for n, item in enumerate(items, 1))
    assert clean("\n".join([LINE, *numbered])) == "\n".join([LINE, *items])


@pytest.mark.parametrize("gap", ["____", "(1) ____", "___1___", "...... (1)", "(1) ……", "......"])
def test_gaps(gap):
    assert clean(f"The toads left {gap} woods. {B}") == f"The toads left woods. {B}"


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("*** START OF THE PROJECT GUTENBERG EBOOK TOADS ***", "*** END OF THE PROJECT GUTENBERG"),
        ("***START OF THIS PROJECT GUTENBERG EBOOK\nTOADS***", "End of Project Gutenberg's Toads"),
        ("*END*THE SMALL PRINT! FOR ETEXTS*END*", "End of the Project Gutenberg Etext"),
    ],
)
def test_project_gutenberg(start, end):
    book = f"A Project Gutenberg book.\n{start}\n\nProduced by Al\n\n{LINES}\n\n{end}\nTerms apply."
    assert book_body(book.replace("\n", "\r\n")) == clean(book) == LINES


@pytest.mark.parametrize(
    "text",
    [
        "The pond covers 3 km² and holds 10⁶ litres, so E = mc² and x² + y² are no help.",
        'She wrote that "[t]he toads [sic] had gone [to the pond]".',
        "He got an A* and worked out that 2*3 is 6. What the f*** is that?",
        "Ann (12) and Tom (9) came. The score was 2-1. See Fig. 1. It shows the pond.",
        "1914 was a hard year.\n1915 was worse.\n1916 was the worst.",
        "1 cup of milk\n2 eggs\n3 spoons of sugar",
        "1 duck swims.\n2 ducks swim.\n3 ducks swim.",
        "3.5 million toads cross it.\n4.5 million do not.",
        "A. A. Milne wrote it.\nB. Potter did not.",
        "7:30 I get up.\n8:15 I go to school.\n12:00 We have lunch.",
        "Project Gutenberg began in 1971. It lends books to anyone.",
        "She works for Amazon.com and he sells on eBay. They met @ noon and/or later.",
        "I waited... and waited.... Then he came.",
        f"{LINE}\nWe asked two things:\nWhy do they go?\nWhen do they return?\n{LINE}",
        f"{LINE}\nWhat should we do?\nWho can say?",
        "Name: Ann Lee\nI am nine years old.",
        "We counted to three: 1, 2, 3. Then we ran.",
        "A paragraph begins with <p>, and 3 < 4 while b > a.",
        f"{LINE}\nReferences\nAn employer may ask for them. The law changed in 2019.",
    ],
)
def test_prose_that_resembles_them_stays(text):
    assert prose_of(text) == (prose_of(text, keep_all=True).text, {})


@pytest.mark.parametrize("text", ["https://example.org/a", "x = f(y);\ny = g(x);\nz = x.h(y);"])
def test_a_text_is_never_emptied(text):
    assert prose_of(text) == (text, {})
