"""The commands that work on examples: `fpt train`, `fpt suggest` and `fpt audit`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.errors import FptError
from fpt.messages import _, say, sentences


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
    messages: options.Messages = None,
) -> None:
    """Learn your scale from examples, and save a model."""
    from fpt.cli.printing import finish, note, note_skipped
    from fpt.formats.levels import order_levels
    from fpt.grading import api
    from fpt.grading.model.card import summary
    from fpt.grading.model.saving import check_replaceable
    from fpt.grading.model.training import check_level_count
    from fpt.grading.texts import numeric_hint, with_unlabelled

    method = api.choose(method, length_blind=length_blind, encoder=encoder)
    if numeric and levels is not None:
        raise FptError("Numbers have an order of their own. Use --numeric without --levels.")
    check_replaceable(output)
    if any(output.resolve().is_relative_to(source.resolve()) for source in sources):
        raise FptError(
            "{output} would lie among the examples, as a level. Name a folder outside.",
            output=output,
        )
    texts = api.read(
        sources,
        language=language,
        labelled=True,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    texts, order = api.with_numbers(texts) if numeric else with_unlabelled(texts), None
    note_skipped(texts.skipped)
    if not numeric:
        check_level_count(list(texts.levels.unique()))
        if hint := numeric_hint(texts):
            note(hint)
        order = order_levels(texts.levels, options.listed_levels(levels))
    model, warnings = api.train(texts, order, method, encoder, estimate=estimate)
    api.save(model, output)
    reader = options.reader_language()
    print(say(_("Saved the model in {output}.", output=output), reader), end="\n\n")
    print(summary(model.card, reader))
    finish(texts, warnings)


def suggest(
    sources: options.Inputs,
    count: Annotated[
        int,
        typer.Option(
            "--count", "-n", metavar="COUNT", min=1, help="How many texts to pick, up to 500."
        ),
    ] = 15,
    folder: Annotated[
        Path | None,
        typer.Option(
            "--model",
            metavar="MODEL",
            help="Pick the texts that add most to this model's examples.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The sheet to fill in: .xlsx, .csv, .tsv, .jsonl or .parquet.",
        ),
    ] = None,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    force: options.Force = False,
    messages: options.Messages = None,
) -> None:
    """Pick the texts that are most worth labelling, as a sheet for `fpt train`."""
    from fpt.cli.printing import finish, note_skipped, print_line, show_sheet
    from fpt.grading import api
    from fpt.grading.exports import check_destination, export
    from fpt.grading.suggesting import SHEET_SUFFIXES

    if output:
        check_destination(output, "sheet", force, sources, SHEET_SUFFIXES)
    model = api.load(folder) if folder else None
    texts = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        text_column=text_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    note_skipped(texts.skipped)
    table, warnings = api.suggest(texts, count, model)
    if output:
        export(table.reset_index(), output)
        advice = _("Fill in the level column of {output}, then give it to `fpt train`.")
        if model:
            advice = _(
                "Fill in the level column of {output}, then give it and your earlier examples to "
                "`fpt train`."
            )
        print_line(advice.format(output=output))
    else:
        show_sheet(table.reset_index())
    finish(texts, warnings)


def audit(
    sources: options.Inputs,
    levels: options.Levels = None,
    no_levels: Annotated[
        bool,
        typer.Option(
            "--no-levels", help="Do not take the subfolders or the level column for levels."
        ),
    ] = False,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    messages: options.Messages = None,
) -> None:
    """Find what would make a score on these texts misleading. They need no levels."""
    import fpt.corpora.audit
    from fpt.cli.printing import finish, note_skipped
    from fpt.formats.levels import NoLevelsError, order_levels
    from fpt.grading import api
    from fpt.grading.texts import numeric_hint

    read = partial(
        api.read,
        sources,
        language=language,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    try:
        texts = read(labelled=not no_levels)
    except NoLevelsError:
        if levels is not None or level_column is not None:
            raise
        texts = read()
    note_skipped(texts.skipped)
    hint = None if levels else numeric_hint(texts)
    if hint or texts.levels.empty:
        heading = _("{count:,} texts, checked without levels.", count=len(texts))
        findings = fpt.corpora.audit.audit_unlabelled(texts.prose)
    else:
        try:
            order = order_levels(texts.levels, options.listed_levels(levels))
        except FptError as error:
            raise FptError(
                sentences(error.message, _("If they are not levels, use --no-levels."))
            ) from None
        heading = _(
            "{count:,} texts. Levels, in order: {levels}",
            count=len(texts),
            levels=" < ".join(order),
        )
        findings = fpt.corpora.audit.audit(texts.prose, texts.levels, order)
    reader = options.reader_language()
    print(
        say(heading, reader),
        fpt.corpora.audit.render(findings, language=reader),
        sep="\n\n",
        end="",
    )
    finish(texts, [*texts.warnings, *filter(None, [hint])])
