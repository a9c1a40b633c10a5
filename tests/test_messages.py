import ast
import json
import pickle
from string import Formatter

import polib
import pytest
from typer.testing import CliRunner

from fpt import Grader
from fpt.cleaning.characters import count_han
from fpt.cli import app
from fpt.corpora.sources import SAMPLE
from fpt.errors import FptError
from fpt.messages import LOCALE, READER_LANGUAGES, _, joined, labelled, ngettext, say, sentences
from fpt.progress import reporting_to
from scripts.catalogues import PACKAGE, id_of, is_error, source_messages

OUR_ERRORS = {"FptError", "NoLevelsError", "UnreadableError", "_DiskFullError", "Refusal"}
ENGLISH, CHINESE = SAMPLE / "en/hard/fact-soap.txt", SAMPLE / "zh/hard/fact-pickling.txt"


def placeholders(template):
    return {field[1:] for field in Formatter().parse(template) if field[1] is not None}


def fpt(*arguments, **environment):
    result = CliRunner().invoke(app, list(map(str, arguments)), env=environment)
    assert result.exit_code in (0, 3), result.exception
    return result


@pytest.mark.parametrize("language", sorted(set(READER_LANGUAGES) - {"en"}))
def test_a_catalogue_translates_every_message_and_no_other(language):
    entries = polib.pofile(str(LOCALE / f"{language}.po"))
    assert set(map(id_of, entries)) == set(source_messages()), "Run `make messages`."
    for entry in entries:
        assert entry.translated(), entry.msgid
        for translation in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(translation) == placeholders(entry.msgid), entry.msgid


def calls():
    for path in PACKAGE.rglob("*.py"):
        name = path.relative_to(PACKAGE).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                yield name, node


def is_bare(node):
    if isinstance(node, ast.IfExp):
        return is_bare(node.body) or is_bare(node.orelse)
    is_literal = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_literal or isinstance(node, ast.JoinedStr | ast.BinOp)


def test_every_error_is_a_message():
    bare = [
        f"{name}:{call.lineno}"
        for name, call in calls()
        if OUR_ERRORS & set(ast.unparse(call.func).split())
        and any(map(is_bare, call.args))
        and not (is_error(call) and isinstance(call.args[0], ast.Constant))
    ]
    assert not bare


def test_a_message_is_english_and_keeps_its_values_through_pickling():
    error = FptError(labelled("a.txt", _("Row {number}", number=3)))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), say(copy.message, "zh")) == ("a.txt: Row 3", "a.txt：第3行")


def test_a_users_text_is_neither_translated_nor_formatted():
    assert say(labelled("Level", "{0.x} {label}"), "zh") == "Level：{0.x} {label}"
    assert say(labelled("a", "{label}").format(label="b"), "en") == "b: {label}"


def test_plurals_lists_and_sentences_follow_the_language():
    counts = joined(ngettext("{count:,} text", "{count:,} texts", count) for count in (1, 2000))
    assert (counts, say(counts, "zh")) == ("1 text, 2,000 texts", "1篇、2,000篇")
    assert [say(sentences("A.", "", "B."), code) for code in ("en", "zh")] == ["A. B.", "A.B."]
    assert say(joined([]), "zh") == ""


def test_a_chinese_reader_of_english_gets_words_and_cefr_levels():
    text = [ENGLISH.read_text("utf-8")]
    usual, chinese = Grader.builtin("cefr"), Grader.builtin("cefr", messages="zh")
    (before,), (after,) = (grader.explain(text, target="B1") for grader in (usual, chinese))
    assert before.keys() == after.keys() and before["words"] == after["words"]
    assert after["reasons"] and all(count_han(reason["text"]) for reason in after["reasons"])
    assert count_han(after["changes"]["summary"]) and count_han(chinese.card_)
    page = chinese.report(text, target="B1")
    assert '<html lang="zh">' in page and "词或难词" in page and "HSK" not in page
    assert not count_han(usual.report(text, target="B1"))


@pytest.mark.parametrize("scale", ["hsk", "cn-grade"])
def test_an_english_reader_of_chinese_gets_characters_and_no_cefr(scale, tmp_path):
    command = ["grade", CHINESE, "--scale", scale, "--target", "3"]
    (usual,) = json.loads(fpt(*command, "--explain").stdout)
    (english,) = json.loads(fpt(*command, "--explain", "--messages", "en").stdout)
    assert usual.keys() == english.keys() and usual["score"] == english["score"]
    assert count_han(usual["changes"]["summary"]) and not count_han(english["changes"]["summary"])
    fpt(*command, "-o", tmp_path / "page.html", FPT_MESSAGES="en")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert '<html lang="en">' in page and "characters, or dense" in page and "CEFR" not in page


@pytest.mark.parametrize("command", ["grade", "audit", "text"])
def test_causes_of_skipping_are_in_english_unless_chinese_is_asked_for(command, tmp_path):
    (tmp_path / "good.txt").write_bytes(CHINESE.read_bytes())
    (tmp_path / "broken.docx").write_text("no archive")
    assert "已损坏" in fpt(command, tmp_path, "--messages", "zh").stderr
    assert not count_han(fpt(command, tmp_path).stderr)


def test_progress_goes_to_the_callers_callback():
    reports = []
    with reporting_to(lambda what, done, total: reports.append((what, done, total))):
        Grader.builtin("cefr").explain(["The cat sat.", "The dog ran."])
    assert reports[-3:] == [("Explaining", done, 2) for done in range(3)]
