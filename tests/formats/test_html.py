import pytest

from fpt.formats.documents import open_document
from fpt.languages.prose import clean

FIRST = "The old keeper climbed the stairs of the lighthouse every evening and lit the great lamp."
SECOND = "In winter the waves were so high that no boat could bring him bread, so he baked his own."
BODY = f"<p>{FIRST}</p><p>{SECOND}</p>"
MENU = "".join(f'<li><a href="/{n}">{n}</a></li>' for n in ("Home", "News", "Sport", "Weather"))


def read(tmp_path, source, name="a.html", **options):
    (tmp_path / name).write_text(source, "utf-8")
    document = open_document(tmp_path / name, **options)
    return clean(document.text), set(document.left_out)


@pytest.mark.parametrize(
    "page",
    [
        f"<nav><ul>{MENU}</ul></nav><main>{BODY}</main><footer>All rights reserved.</footer>",
        f'<div><ul>{MENU}</ul></div><div>{BODY}</div><div class="foot">We keep all rights.</div>',
        f'<div id="cookie-bar">We use cookies.</div><article>{BODY}</article>'
        '<div class="comments"><p>What a fine story this is, and I shall tell everyone.</p></div>',
        f'<table><tr><td><ul>{MENU}</ul><td class="with-sidebar">{BODY}</table>',
    ],
)
def test_the_article_is_found(tmp_path, page):
    assert read(tmp_path, page) == (f"{FIRST}\n{SECOND}", {"menus and other surroundings"})


def test_an_article_keeps_its_headline_and_its_short_and_repeated_lines(tmp_path):
    lines = ["The Keeper", FIRST, "Oh no!", "Winter", SECOND, "Oh no!"]
    article = "<h1>{}</h1><p>{}<p>{}<h2>{}</h2><p>{}<p>{}".format(*lines)
    text, _ = read(tmp_path, f"<nav>{MENU}</nav><article>{article}</article>")
    assert text.splitlines() == lines


@pytest.mark.parametrize(
    "page", ["Hi.", "<p>Hi.", "<header><h1>Hi.</h1></header>", "<pre>Hi.</pre>"]
)
def test_a_short_or_plain_file_is_read_whole(tmp_path, page):
    assert read(tmp_path, page) == ("Hi.", set())


@pytest.mark.parametrize(
    "hidden",
    [
        '<p style="color: red; DISPLAY: none">Answer B.</p>',
        '<style>.key { display: none }</style><p class="key">Answer B.</p>',
        '<span class="sr-only">Answer B.</span>',
    ],
)
def test_hidden_text_is_left_out_unless_all_is_kept(tmp_path, hidden):
    assert read(tmp_path, f"<p>Go.</p>{hidden}") == ("Go.", {"hidden text"})
    assert "Answer B." in read(tmp_path, f"<p>Go.</p>{hidden}", keep_all=True)[0]


@pytest.mark.parametrize(
    "page",
    [
        f"<noscript>{BODY * 2}</noscript>",
        f'<div id="app" style="display: none">{BODY * 2}</div>',
        f"<nav>{MENU}</nav><article>{BODY}</article><article>{BODY}</article>",
    ],
)
def test_a_page_that_a_script_shows_or_with_two_articles_is_read_whole(tmp_path, page):
    assert read(tmp_path, page)[0].split("\n") == [FIRST, SECOND] * 2


def test_text_that_is_hidden_only_in_print_stays(tmp_path):
    page = '<style>@media print { .a { display: none } }</style><p class="a">Go.'
    assert read(tmp_path, page)[0] == "Go."


def test_a_linked_footnote_goes_and_an_exponent_stays(tmp_path):
    page = '<p>It is 4 km<sup>2</sup>.<sup><a href="#n1">1</a></sup> Go.<p id="n1">See the map.'
    assert read(tmp_path, page) == ("It is 4 km2. Go.", {"note marks", "footnotes"})


def test_ruby_without_closing_tags(tmp_path):
    page = "<ruby><rb>春<rt>chūn<rb>天<rt>tiān</ruby><ruby>来<rp>(<rt>lái<rp>)</ruby>了。"
    assert read(tmp_path, page) == ("春天来了。", {"pinyin"})


def test_markdowns_footnotes_and_code(tmp_path):
    source = "Call `go` now.[^a] Wait.\n\n```sh\nls\n```\n\n[^a]: Or later.\n    Much later.\n"
    kinds = {"footnotes", "note marks", "code"}
    assert read(tmp_path, source, "a.md") == ("Call go now. Wait.", kinds)
