"""Symbols, speakers, formulas and other languages do not move a grade, and prose stays."""

from functools import cache
from pathlib import Path

import pytest

from fpt.grading import api
from fpt.languages import get_language
from fpt.languages.en.word_lists import entry
from fpt.languages.prose import clean, prose_of
from fpt.languages.usability import warnings_about

CASES = Path(__file__).parents[1] / "cases" / "reading-2"
EN = "The children walked to the river and they sat down on the bank to eat their lunch."
ZH = "孩子们走到河边，坐下来吃午饭。大家都很高兴。"
FRENCH = "Les enfants ont marché jusqu'à la rivière. Ils avaient faim."

scale = cache(api.built_in)


@pytest.mark.parametrize(
    "name",
    [
        *("numbered-tips.txt", "emoji-after.txt", "emoji-four.txt", "bullet-inline.txt"),
        *("emoji-for-stop.txt", "zh-emoji-for-stop.txt", "play.txt", "transcript-inline.txt"),
        *("sembr-txt.txt", "en-glosses.txt", "bilingual.srt", "ligature-calibri.txt"),
        "british.txt",
    ],
)
def test_a_case_gets_its_twins_score(name):
    language, path = "zh" if name.startswith("zh") else "en", CASES / name
    texts = api.read([path, path.with_suffix(".clean.txt")], language=language)
    own, twin = scale(api.default_scale(language)).grade(list(texts.prose)).scores
    assert own == pytest.approx(twin, abs=0.05)


@pytest.mark.parametrize("name", ["zh-cantonese.txt", "zh-taiwan-words.txt"])
def test_only_a_variety_that_the_lists_lack_is_warned_of(name):
    warnings = warnings_about(clean((CASES / name).read_text("utf-8")), "zh")
    assert bool(warnings) == ("cantonese" in name)


@pytest.mark.parametrize(
    "advice",
    [
        "1. Feeling tired? Go to bed early.\n2. Hungry? Eat a banana first.\n3. Keep cool.",
        "Questions\n1. Can I bring a dog? Yes, on a lead.\n2. Is there a shop? There is one.",
        "1. Can I bring a dog?\nA. Yes, on a lead.\n2. Is there a shop?\nA. There is one.",
        "1. Pack your bag.\na. Take water.\nb. Leave your phone.\n2. Late? Call the teacher.",
    ],
)
def test_numbered_advice_is_no_exercise(advice):
    assert set(prose_of(f"{EN}\n\n{advice}").left_out) == {"list numbers"}


@pytest.mark.parametrize(
    "between", [" 🎉🎉 ", "👍🏽 ", "🌱", " :) ", " → ", " ★ ", " | ", " * ", " #"]
)
def test_a_symbol_hides_no_sentences_end(between):
    assert len(get_language("en").sentence_spans(clean(f"{EN}{between}{EN}"))) == 2


@pytest.mark.parametrize("end", [". (^_^) ", ". ^_^ ", ". :'( ", ".&nbsp;", ".\\n", " ⏰ ", " :) "])
def test_a_face_or_an_escape_ends_a_sentence(end):
    assert len(get_language("en").sentence_spans(clean(f"{EN[:-1]}{end}{EN}"))) == 2


@pytest.mark.parametrize(
    ("turn", "names"),
    [
        ("[09:1{time}] <{name}> {said}", ["anna_l", "ben92"]),
        ("{name}: {said}", ["anna", "ben92"]),
        ("{name}: {said}", ["Anna van der Berg", "Łukasz Wójcik, host"]),
        ("{name} — Today at 9:1{time} AM\n{said}", ["Anna", "Ben"]),
        ("09:1{time}:07 From {name} to Everyone:\n\t{said}", ["Anna", "Ben"]),
        ("0:0:{time}.0 --> 0:0:{time}.900\n{name}\n{said}", ["Anna", "Ben"]),
        ("09:1{time}\t{name}\t{said}", ["Anna", "Ben"]),
        ("[00:0{time}.000 --> 00:0{time}.900]  {said}", ["", ""]),
        ("{said} [00:00:0{time}]", ["", ""]),
        ("{name}. {said}", ["Q", "A"]),
    ],
)
def test_a_chat_loses_its_handles_and_times(turn, names):
    said = [EN.replace("river", place) for place in ("lake", "pond", "canal")] * 2
    turns = (turn.format(name=name, time=n, said=said[n]) for n, name in enumerate(names * 3))
    assert clean("\n".join(turns)).split("\n") == said


def test_chinese_speakers_with_long_names_or_on_lines_of_their_own():
    for turns in (f"约翰·史密斯：{ZH}\n玛丽·李：{ZH}\n", f"王老师\n{ZH}\n李明\n{ZH}\n"):
        assert clean(turns * 3).split("\n") == [ZH] * 6


def test_verse_in_even_phrases_is_no_table():
    verse = "人之初\t性本善\t性相近\n苟不教\t性乃迁\t教之道\n昔孟母\t择邻处\t子不学"
    assert clean(f"{ZH}\n{verse}") == f"{ZH}\n{verse}".replace("\t", "")


def test_a_table_in_plain_text_keeps_its_sentences():
    table = "| Day | Note |\n|---|---|\n| Monday | We swam all day. |\n| Friday | rain |"
    assert clean(f"{EN}\n\n{table}\n\n{EN}") == f"{EN}\nWe swam all day.\n{EN}"


@pytest.mark.parametrize(
    ("code", "text"),
    [("en", "We saw the 🗽 Statue, and I ❤ New York."), ("zh", "我很喜欢吃🍎和🍌。")],
)
def test_an_emoji_within_a_sentence_ends_nothing(code, text):
    assert len(get_language(code).sentence_spans(text)) == 1


@pytest.mark.parametrize(
    "turn",
    [
        "{name}: {said}",
        "**{name}:** {said}",
        "{capitals} (smiling). {said} [A door opens.]",
        "    {capitals}\n  (quietly)\n{said}\n",
        "{name} Lee  0:0{time}\n{said}\n",
        "{name} (00:0{time}): {said}",
        "12/03/2024, 09:1{time} - {name}: {said}",
    ],
)
def test_only_the_speeches_remain(turn):
    said = ["We are late.", "I know.", "Who is there?", "It is only me."]
    turns = (
        turn.format(name=name, capitals=name.upper(), time=time, said=said[time])
        for time, name in enumerate(["Anna", "Ben"] * 2)
    )
    assert clean("\n".join(turns)).split("\n") == said


@pytest.mark.parametrize(
    "extra",
    [
        "$$\nV = \\frac{\\pi d^2}{4}\n$$",
        "\\begin{align}\na &= b\n\\end{align}",
        "E = mc^2",
        "{% if user %}\n{{ user.name }}\n{% endif %}",
        ':::tip\n<Tabs groupId="a">\n</Tabs>\n:::',
        "import numpy as np\nimport { Aside } from '@astrojs/starlight';",
        "    def mean(xs):\n        # Add up all of the numbers.\n        return sum(xs) / len(xs)",
        "    pip install raintank",
        FRENCH,
        "Die Kinder haben hinter der Schule Gemüse gepflanzt.",
        "Watoto walipanda mboga nyuma ya shule yao kila asubuhi.",
        "Plant\tHeight\tMonth\nBeans\t40 cm\tMay\nPeas\t\tJune",
        "Plant    Height   Month\nBeans    40 cm    May\nPeas     9 cm     June",
        "Plant\tHeight\tMonth\n\nBeans\t40 cm\tMay\n\nPeas\t9 cm\tJune",
        "#gardening #schoollife @greenschool",
        '[gallery ids="1,2,3"]',
        "Дети пошли к реке, и сели. Они ели!",
        "子どもたちは川へ歩いて行きました。",
        ZH,
    ],
)
def test_what_stands_between_english_paragraphs_goes_and_is_reported(extra):
    prose = prose_of(f"{EN} {EN}\n\n{extra}\n\n{EN}")
    assert prose.text == f"{EN} {EN}\n{EN}" and prose.left_out


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("The area $\\pi r^2$ grows as \\(a+b\\) does.", "The area grows as does."),
        ("The cat (猫咪) sat (坐下) on the mat垫子.", "The cat sat on the mat."),
        ("A garden /ˈɡɑːdn/ has a fence [fɛns].", "A garden has a fence."),
        ("Birds (pájaros) eat leaves (hojas) and seeds (semillas).", "Birds eat leaves and seeds."),
        ("Fish &amp; chips, &quot;hot&quot;.", 'Fish & chips, "hot".'),
        ("中国（China）和香蕉（banana）都是生词。", "中国和香蕉都是生词。"),
        (f"{ZH}\nThe frogs left the woods.\n{ZH}", f"{ZH}\n{ZH}"),
        (f"{ZH}\n子どもたちは川へ行きました。\n{ZH}", f"{ZH}\n{ZH}"),
        ("JOHANSSON WENT TO THE RIVER WITH MARIA.", "Johansson went to the river with Maria."),
    ],
)
def test_what_stands_within_a_text(typed, text):
    assert clean(typed) == text


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 or $10, and $3-$4 (US$ 7) is $2m for a $ sign. Pay $20 (or 15$).",
        f"{EN}\n\n    the moon is up\n    and so am i\n\n{EN}",
        f"{EN}\n\n    We hold these truths (all of them) to be plain.\n\n{EN}",
        "We pay the\nimport duties\nevery year.",
        "Monday: We swam.\nTuesday: We ran.\nWednesday: We slept.",
        "Look.\nRun.\n" * 4,
        "We got up at 6:30\nIt was dark.\nThe bus came at 7:45\nWe ran.\n" * 3,
        "I love you - you know I do.\nYou love me - I know it too.\n" * 3,
        "子曰：学而时习之。\n曾子曰：吾日三省吾身。\n" * 3,
        f"{EN} Histopathology demonstrated perivascular lymphoplasmacytic granulomatous adnexa.",
        "The job: We taste food.\nTypical pay: It is low.\n" * 3,
        "Cells die (apoptosis), divide (mitosis) or eat others (phagocytosis).",
        "Take amoxicillin, cefalexin, doxycycline, metronidazole, nitrofurantoin, trimethoprim.",
        f"{EN}\n•\tbread\n•\tcheese\n•\tapples",
        f"{EN}\nI\tsee\tTom.\nWe\tsee\tAnn.\nSee\tthem\trun.",
        "妈妈说：“快走。”\n爸爸说：“好。”\n" * 2,
        "我问他：你去哪儿？\n有句农谚：瑞雪兆丰年。\n" * 2,
        "It was a déjà vu in Ōsaka, a real coup de grâce, and π is 3.",
        "我用iPhone看NBA，世界卫生组织（WHO）也知道。",
        f"{FRENCH} {FRENCH} The end.",
    ],
)
def test_prose_that_resembles_them_stays(text):
    prose = prose_of(text)
    assert prose.text.split() == text.split() and not prose.left_out


def test_a_british_spelling_is_as_easy_as_the_american():
    for british, other in [("vapour", "vapor"), ("emphasise", "emphasize"), ("tyres", "tires")]:
        assert entry(british)[1:] == entry(other)[1:]
    assert entry("four").zipf < entry("for").zipf and entry("timbre").zipf < entry("timber").zipf
