import pytest

from fpt.corpora.sources import SAMPLE
from fpt.languages.prose import clean
from fpt.languages.usability import warnings_about

ENGLISH = "“You’ll see,” she said. “They don’t mind the rain.” We weren’t so sure."
CHINESE = "每年春天，村子后面的树林里都会走出许多小青蛙。它们要回到自己出生的池塘去。"
NAMES = "Ann Lee, Tom Moss, Priya Rao, Li Wei, Omar Haddad, Eva Novak, Joe Reed, Mia de Vries"
CHINESE_NAMES = "王小明、李华、张伟、刘洋、陈静、杨帆、赵磊、黄丽娟、周杰"


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [
        (
            "import os\ndef size(path):\n    total = 0\n    return os.stat(path).st_size",
            "en",
            "code",
        ),
        ("for (int i = 0; i < n; i++) {\n  sum += a[i];\n}\nreturn sum;", "en", "code"),
        ('{"name": "toad", "legs": 4, "home": {"pond": true}}', "en", "code"),
        ("SELECT name, age FROM toads WHERE age > 3 ORDER BY name;", "en", "code"),
        ("<html><head><title>Hi</title></head><body></body></html>", "en", "code"),
        ("def add(a, b):\n    return a + b", "en", "code"),
        ("#!/bin/sh\nfor f in *.txt; do\n  echo $f\ndone", "en", "code"),
        ("@#$% a^&* ~~~ ¤¤ §§ ¶¶ ×÷ ±± x|", "en", "garbled"),
        (NAMES, "en", "list of names"),
        (NAMES.replace(", ", "\n"), "en", "list of names"),
        ("apple\npear\nplum\nfig\nlime\npeach\ngrape\nmelon\ncherry", "en", "list of names"),
        (CHINESE_NAMES, "zh", "list of names"),
        (CHINESE_NAMES.replace("、", " "), "zh", "list of names"),
        (ENGLISH.encode("gbk").decode("cp1252"), "en", "--encoding"),
        (ENGLISH.encode().decode("cp1252", "ignore"), "en", "garbled"),
        (ENGLISH.encode().decode("latin-1"), "en", "garbled"),
        (ENGLISH.encode().decode("mac-roman"), "en", "garbled"),
        (ENGLISH.encode("cp1252").decode("utf-8", "replace"), "en", "garbled"),
        (CHINESE.encode().decode("gbk", "ignore"), "zh", "garbled"),
        (CHINESE.encode("gbk").decode("big5", "ignore"), "zh", "garbled"),
        ("xkq zzvb wrtp qqmn hjkl vbnm dfgh rtyp xcvb nmqw plkj", "en", "garbled"),
        ("Wkh wrdgv ohiw wkh zrrgv dqg zdonhg wr wkh srqg lq wkh udlq.", "en", "garbled"),
        ("The toads left. We came.\nWho left?\nWho came?\nWhy?", "en", "questions"),
    ],
)
def test_the_cause_is_named(text, language, cause):
    (warning,) = warnings_about(clean(text), language)
    assert cause in warning


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (ENGLISH, "en"),
        ("Hi.", "en"),
        ("Run, Spot, run! Look, Jane, look! See Spot run. Go, Spot, go!", "en"),
        (f"We would like to thank the people who came to help: {NAMES}.", "en"),
        ("Zoë ate a crème brûlée in São Paulo for £5.", "en"),
        ("Mitochondria synthesise adenosine triphosphate via oxidative phosphorylation.", "en"),
        ("小竹排，顺水流，鸟儿唱，鱼儿游。两岸树木密，禾苗绿油油。", "zh"),
        ("關關雎鳩，在河之洲。窈窕淑女，君子好逑。", "zh"),
    ],
)
def test_prose_gets_no_warning(text, language):
    assert warnings_about(clean(text), language) == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_sample_gets_no_warning(language):
    texts = [clean(path.read_text("utf-8")) for path in (SAMPLE / language).glob("*/*.txt")]
    assert texts and not [text for text in texts if warnings_about(text, language)]
