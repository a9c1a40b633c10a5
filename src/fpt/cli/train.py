"""`fpt train`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.errors import FptError


def train(
    source: options.LabelledTexts,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="MODEL", help="A new folder, or a model to replace."
        ),
    ],
    levels: options.Levels = None,
    length_blind: Annotated[
        bool,
        typer.Option("--length-blind", help="Leave out what grows with a text's length."),
    ] = False,
    method: Annotated[
        str, typer.Option(metavar="NAME", help="A method of the study, such as fpt.")
    ] = "ordinal",
    encoder: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For methods that have one, in place of BERT-base."),
    ] = None,
    estimate: Annotated[
        bool, typer.Option(help="Cross-validate, which trains five more times.")
    ] = True,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
) -> None:
    """Learn your scale from examples, and save a model."""
    from fpt.cli.reading import listed_levels, note, read
    from fpt.corpora.levels import order_levels
    from fpt.grader import saving, training
    from fpt.grader.card import summary
    from fpt.grader.catalogue import check_choice, method_name

    method = method_name(method, length_blind)
    check_choice(method, encoder)
    saving.check_replaceable(output)
    if output.resolve().is_relative_to(source.resolve()):
        raise FptError(f"{output} would lie among the examples, as a level. Name a folder outside.")
    columns = {"text_column": text_column, "level_column": level_column}
    with read(source, language, labelled=True, **columns) as given:
        training.check_level_count(list(given.levels.unique()))
        model = training.train(
            list(given.texts),
            list(given.levels),
            order_levels(given.levels, listed_levels(levels)),
            language=given.language,
            method=method,
            encoder=encoder,
            estimate=estimate,
        )
        saving.save(model, output)
        if repeats := len(given.texts) - sum(model.card.counts):
            note(f"Repeated examples count once: {repeats:,} left out.")
        if len(set(model.card.example_hashes)) < len(model.card.example_hashes):
            note("Some texts stand at more than one level. `fpt audit` lists them.")
        print(f"Saved the model in {output}.\n\n{summary(model.card)}")
