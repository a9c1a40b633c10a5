"""`fpt text`."""

import sys

import typer

from fpt.cli import options
from fpt.errors import FptError


def text(
    sources: options.Inputs,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Print the prose that is measured, and say what was left out."""
    from fpt.cli.printing import SOME_SKIPPED, note, note_skipped
    from fpt.grading import api
    from fpt.grading.texts.notes import summary

    shown, complete = 0, True
    for source in sources:
        try:
            texts = api.read_prose(
                source, text_column=text_column, encoding=encoding, keep_all=keep_all
            )
        except FptError as error:
            if len(sources) == 1:
                raise
            note(str(error))
            complete = False
            continue
        for name, prose in texts.prose.items():
            heading = f"==> {name} <==\n" if len(sources) > 1 or len(texts) > 1 else ""
            gap = "\n" if shown else ""
            sys.stdout.buffer.write(f"{gap}{heading}{prose}\n".encode())  # UTF-8 in any locale
            shown += 1
        sys.stdout.buffer.flush()
        note_skipped(texts.skipped)
        named = zip(texts.prose.index, texts.notes, strict=True)
        for line in summary(named, least=0, advice="--keep-all keeps it."):
            note(line)
        complete = complete and not texts.skipped
    if not complete:
        raise typer.Exit(SOME_SKIPPED if shown else 1)
