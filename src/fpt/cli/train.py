"""`fpt train`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.errors import FptError


def train(
    sources: options.LabelledTexts,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="MODEL", help="A new folder, or a model to replace."
        ),
    ],
    levels: options.Levels = None,
    numeric: Annotated[
        bool,
        typer.Option(
            "--numeric",
            help="The labels are numbers, such as Lexile measures. Grades then get a value and "
            "a 90% interval in the same units.",
        ),
    ] = False,
    length_blind: Annotated[
        bool,
        typer.Option(
            "--length-blind",
            help="Never count a text's length. Use it if length will say nothing about the "
            "level of new texts, as with excerpts.",
        ),
    ] = False,
    method: Annotated[
        str,
        typer.Option(
            metavar="NAME", help="A method of the study, such as fpt. Only ordinal gives reasons."
        ),
    ] = "ordinal",
    encoder: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="For a method with an encoder, one to use in place of BERT-base: a name such "
            "as bert_tiny, or a folder.",
        ),
    ] = None,
    estimate: Annotated[
        bool,
        typer.Option(
            help="Estimate the accuracy by cross-validation, which trains five more times."
        ),
    ] = True,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Learn your scale from examples, and save a model."""
    from fpt.cli.printing import finish, note, note_skipped
    from fpt.formats.levels import order_levels
    from fpt.grading import api
    from fpt.grading.model.card import summary
    from fpt.grading.model.saving import check_replaceable
    from fpt.grading.model.training import check_level_count
    from fpt.grading.texts import numeric_hint

    method = api.choose(method, length_blind=length_blind, encoder=encoder)
    if numeric and levels is not None:
        raise FptError("Numbers have an order of their own. Use --numeric without --levels.")
    check_replaceable(output)
    if any(output.resolve().is_relative_to(source.resolve()) for source in sources):
        raise FptError(f"{output} would lie among the examples, as a level. Name a folder outside.")
    texts = api.read(
        sources,
        language=language,
        labelled=True,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    texts, order = api.with_numbers(texts) if numeric else texts, None
    note_skipped(texts.skipped)
    if not numeric:
        check_level_count(list(texts.levels.unique()))
        if hint := numeric_hint(texts):
            note(hint)
        order = order_levels(texts.levels, options.listed_levels(levels))
    model, warnings = api.train(texts, order, method, encoder, estimate=estimate)
    api.save(model, output)
    print(f"Saved the model in {output}.\n\n{summary(model.card)}")
    finish(texts, warnings)
