"""The page's main paths in Firefox, by WebDriver. Playwright would need a build of its own."""

import re
import shutil
import subprocess
from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO

import pytest
import requests
from matplotlib.image import imread
from web.conftest import server  # noqa: F401
from web.scripts import BOXES, DROP, MARKED
from web.serving import PLAIN, book, example_files, examples, until
from worksheet import SHOWN, worksheet

CONTROL, ENTER, END, BACKSPACE = "\ue009", "\ue007", "\ue010", "\ue003"
UNDERLINED = ["above", "above-next", "key"]


class Firefox:
    def __init__(self, address, server, downloads):  # noqa: F811
        self._address, self._http = address, requests.Session()
        self._http.trust_env = False
        self.server, self.downloads = server, downloads
        prefs = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
        prefs["browser.download.alwaysOpenPanel"] = False  # It would take the keyboard.
        options = {"moz:firefoxOptions": {"args": ["-headless"], "prefs": prefs}}
        session = self.do("/session", capabilities={"alwaysMatch": options})
        self._address += f"/session/{session['sessionId']}"
        self.do("/window/rect", width=1280, height=900)

    def do(self, path, method="POST", **body):
        sent = body if method == "POST" else None
        answer = self._http.request(method, self._address + path, json=sent, timeout=120)
        assert answer.ok, answer.text
        return answer.json()["value"]

    def run(self, function, *arguments):
        return self.do("/execute/sync", script=f"return ({function})(...arguments)", args=arguments)

    def shown(self, selector):
        visible = "s => [...document.querySelectorAll(s)].filter((own) => own.checkVisibility())"
        return until(lambda: self.run(visible, selector))

    def words(self, selector):
        return self.run(
            "s => [...document.querySelectorAll(s)].map((e) => e.textContent)", selector
        )

    def click(self, selector):
        self.do(f"/element/{next(iter(self.shown(selector)[0].values()))}/click")

    def drop(self, selector, files):
        data = {n: own.encode() if isinstance(own, str) else own for n, own in files.items()}
        encoded = {name: b64encode(own).decode() for name, own in data.items()}
        self.run(DROP, self.shown(selector)[0], encoded)

    def keys(self, keys, held=""):
        steps = [("keyDown", key) for key in held]
        steps += [(kind, key) for key in keys for kind in ("keyDown", "keyUp")]
        steps += [("keyUp", key) for key in held]
        actions = [{"type": kind, "value": key} for kind, key in steps]
        self.do("/actions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def choose(self, selector, value):
        self.shown(selector)
        option = self.do("/element", using="css selector", value=f"{selector} [value='{value}']")
        self.do(f"/element/{next(iter(option.values()))}/click")

    def holds(self, text):
        """Waits until fpt has this text."""

        def texts():
            things = self.server.get("/page/texts")
            return [self.server.get(f"/page/texts/{own['id']}")["text"] for own in things]

        until(lambda: text in texts())


@pytest.fixture(scope="module")
def running(server, tmp_path_factory):  # noqa: F811
    if not shutil.which("geckodriver"):
        pytest.skip("needs firefox and geckodriver on PATH")
    command = ["geckodriver", "--port", "0", "--websocket-port", "0", "--log", "info"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as driver:
        try:
            address = re.search(r"127\.0\.0\.1:\d+", driver.stdout.readline())[0]
            own = Firefox(f"http://{address}", server, tmp_path_factory.mktemp("downloads"))
            own.do("/url", url=server.page)
            yield own
            with suppress(AssertionError):
                own.do("", "DELETE")
        finally:
            driver.terminate()


@pytest.fixture
def firefox(running):
    running.shown("nav [aria-current]")
    running.click("nav [href='#edit']")
    running.click("#new-text")
    return running


def test_typing_pasting_undo_and_reload(firefox):
    firefox.keys(f"One  cat.{ENTER}{ENTER}Two.{ENTER}")
    firefox.holds("One  cat.\n\nTwo.\n")
    firefox.keys("ac", CONTROL)
    firefox.keys(END, CONTROL)
    firefox.keys("v", CONTROL)
    firefox.holds("One  cat.\n\nTwo.\n" * 2)
    firefox.keys("z", CONTROL)
    firefox.holds("One  cat.\n\nTwo.\n")
    firefox.keys("Three.")
    firefox.do("/refresh")
    firefox.click("#text")
    firefox.keys(END, CONTROL)
    firefox.keys(f"{BACKSPACE}!{ENTER}{ENTER}Four.{ENTER}{BACKSPACE}")
    firefox.holds("One  cat.\n\nTwo.\nThree!\n\nFour.")
    firefox.keys("a", CONTROL)
    firefox.keys("New.")
    firefox.holds("New.")
    firefox.holds("One  cat.\n\nTwo.\nThree!\n\nFour.")
    # Undo must not reach from one text into the next.
    firefox.click("#new-text")
    firefox.keys("zzz", CONTROL)
    firefox.keys("Hi")
    firefox.holds("Hi")


def test_marks_and_pointing(firefox):
    text = examples("en", "medium", 1)[0].read_text("utf-8")
    words = firefox.server.post("/api/grade", texts=[text], target="A2", explain=True).json()[0]
    firefox.choose("#target", "A2")
    firefox.drop("#text", {"a.txt": text})
    until(lambda: firefox.run(MARKED, UNDERLINED) == [own["text"] for own in words["words"]])
    box = firefox.run(BOXES, UNDERLINED)[0]
    x, y = (round((box[a] + box[b]) / 2) for a, b in (("left", "right"), ("top", "bottom")))
    move = {"type": "pointerMove", "x": x, "y": y}
    firefox.do("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": [move]}])
    until(lambda: words["words"][0]["level"] in firefox.words("#tip")[0])

    colours = (imread(BytesIO(b64decode(firefox.do("/screenshot", "GET"))))[..., :3] * 255).round()
    box = firefox.run(BOXES, ["above"])[0]
    below = colours[int(box["top"]) : int(box["bottom"]) + 6, int(box["left"]) : int(box["right"])]
    assert (below == (0xC2, 0x41, 0x0C)).all(axis=2).any(axis=0).mean() > 0.8


def test_a_worksheet_and_its_download(firefox):
    firefox.drop("#text", {"Toads.docx": worksheet()})
    firefox.holds("\n\n".join(SHOWN))
    until(lambda: "Name: ________" in firefox.run(MARKED, ["left-out"]))
    firefox.click("#as-word")
    until(lambda: [own for own in firefox.downloads.glob("Toads.docx") if own.stat().st_size])


def test_a_book_and_its_chapter(firefox):
    firefox.click("nav [href='#many']")
    firefox.choose("#many-by", "chapter")
    firefox.drop("#many-drop", {"book.txt": book("easy", "hard")})
    assert len(firefox.shown("#curves circle")) == 2
    firefox.click("tbody button")
    firefox.click("#back")
    until(lambda: firefox.run("() => document.activeElement.textContent").endswith("Chapter 1"))


def test_making_a_scale(firefox):
    firefox.keys(PLAIN)
    firefox.click("nav [href='#make']")
    for place, level in enumerate(("easy", "medium", "hard"), 1):
        firefox.drop(f".level:nth-child({place})", example_files("en", level, 2))
    firefox.click("#train")
    firefox.click("#scale-name")
    firefox.keys(f"Mine{ENTER}")
    firefox.click("#saved .use")
    until(lambda: firefox.words("#now .chip") == ["Easy"])
