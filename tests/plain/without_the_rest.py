"""A user's first steps. test_plain_install.py runs this with no extra."""

import json
import subprocess
import sys
import urllib.parse
import urllib.request
from pathlib import Path

import pandas as pd
from typer.testing import CliRunner

import fpt
from fpt.cli import app
from fpt.errors import FptError

SAMPLE = Path(fpt.__file__).parent / "corpora/sample"
ENGLISH, CHINESE = SAMPLE / "en/hard/fact-longitude.txt", SAMPLE / "zh/hard/fact-chopsticks.txt"


def command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def refusal(action, *arguments):
    try:
        action(*arguments)
    except FptError as error:
        return str(error)


def main():
    program = [sys.executable, "-c", "import fpt.cli; fpt.cli.main()"]
    serve = [*program, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = grade_and_train()
            address = next(w for w in server.stdout.readline().split() if w.startswith("http"))
            body = json.dumps({"texts": [ENGLISH.read_text("utf-8")], "scale": "cefr"}).encode()
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(
                urllib.parse.urljoin(address, "/api/grade"), body, headers
            )
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            found["served"] = json.load(opener.open(request))
        finally:
            server.terminate()
    print(json.dumps(found))


def grade_and_train():
    examples = pd.read_csv("examples.csv")
    command("train", "examples.csv", "-o", "model")
    command("grade", "model", "examples.parquet", "-o", "grades.parquet")
    command("grade", CHINESE, "-o", "chinese.html")
    command("grade", "page.html", "-o", "page.xlsx")
    command("grade", "examples.parquet", "--keep-columns", "--formulas", "-o", "kept.parquet")
    command("check", ENGLISH, "--max-level", "C2", "--limit", "lix=100")
    return {
        "levels": fpt.Grader.load("model").predict(examples["text"]).tolist(),
        "refusals": [
            refusal(command, "run"),
            refusal(fpt.Grader("ft").fit, examples["text"], examples["level"]),
            refusal(fpt.Grader.load, "linguistic"),
            refusal(fpt.extract_features, examples["text"]),
        ],
    }


if __name__ == "__main__":
    main()
