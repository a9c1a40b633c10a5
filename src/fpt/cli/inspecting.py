"""The commands that show what fpt sees: `fpt text`, `fpt features` and `fpt scales`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.errors import FptError
from fpt.messages import _, say
from fpt.settings.methods import FeatureSetName


def text(
    sources: options.Inputs,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    messages: options.Messages = None,
) -> None:
    """Print the prose that is measured, and say what was left out."""
    from fpt.cli.printing import SOME_SKIPPED, note, note_skipped
    from fpt.grading import api
    from fpt.grading.texts.notes import summary

    shown, complete = 0, True
    for source in sources:
        try:
            texts = api.read_prose(
                source,
                language=language,
                text_column=text_column,
                encoding=encoding,
                keep_all=keep_all,
            )
        except FptError as error:
            if len(sources) == 1:
                raise
            note(error.message)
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
        for line in summary(named, least=0, advice=_("--keep-all keeps it.")):
            note(line)
        complete = complete and not texts.skipped
    if not complete:
        raise typer.Exit(SOME_SKIPPED if shown else 1)


def features(
    source: options.Texts,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv, .tsv, .xlsx, .json, .jsonl or .parquet file.",
        ),
    ] = None,
    feature_set: Annotated[
        FeatureSetName,
        typer.Option(help="The FPT paper's, the hybrid paper's, or the default grader's."),
    ] = "fpt",
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    force: options.Force = False,
    messages: options.Messages = None,
) -> None:
    """Compute linguistic features: one row per text."""
    from fpt.cli.printing import finish, note_skipped, show
    from fpt.grading import api
    from fpt.grading.exports import check_destination, export
    from fpt.languages.extraction import feature_table

    if output:
        check_destination(output, "features", force, [source])
    texts = api.read(
        source, language=language, text_column=text_column, encoding=encoding, keep_all=keep_all
    )
    note_skipped(texts.skipped)
    table = feature_table(texts.prose, texts.language, feature_set).reset_index()
    if output:
        export(table, output)
    else:
        show(table, sideways=True)
    finish(texts, texts.warnings)


def scales(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A scale whose card to print.")
    ] = None,
    messages: options.Messages = None,
) -> None:
    """List the built-in scales, or say what one was fitted on and how well it did."""
    from fpt.languages.detection import LANGUAGE_NAMES
    from fpt.methods.ordinal.scales import DEFAULT_SCALES, SCALES, load_scale
    from fpt.methods.ordinal.unlevelled import UNLEVELLED, about

    reader = options.reader_language()
    if name is not None:
        print(say(about(name) if name in UNLEVELLED else load_scale(name).about, reader))
        return
    for scale in map(load_scale, SCALES):
        line = _(
            "{title}, {first} to {last}, for {language}",
            title=scale.title,
            first=scale.levels[0],
            last=scale.levels[-1],
            language=LANGUAGE_NAMES[scale.language],
        )
        if scale.name in DEFAULT_SCALES.values():
            line = _("{scale} (the default)", scale=line)
        print(f"{scale.name:<10}{say(line, reader)}")
    others = _("a score with no levels, for any other language, such as score-fr")
    print(f"{'score-XX':<10}{say(others, reader)}")
    caveat = _("None is an official rating. `fpt scales NAME` prints a scale's card.")
    print(f"\n{say(caveat, reader)}")
