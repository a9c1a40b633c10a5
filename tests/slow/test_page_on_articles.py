"""The editor's marks on thirty real articles, at three widths."""

from web.browser.actions import check_marks
from web.browser.conftest import browser, language, new_tab, page, window  # noqa: F401
from web.browser.test_typing import ARTICLES
from web.conftest import server  # noqa: F401


def test_marks_on_thirty_articles(corpora_dir, page, server):  # noqa: F811
    paths = sorted((corpora_dir / ARTICLES).glob("*.txt"))[:30]
    assert len(paths) == 30
    for path in paths:
        check_marks(page, server, path.read_text("utf-8-sig"))
