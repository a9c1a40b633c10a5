"""`fpt compare`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.errors import FptError


def compare(
    first: Annotated[Path, typer.Argument(metavar="A", help="A document, or - for stdin.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="Another, such as its rewrite.")],
    folder: options.Model = None,
    scale: options.Scale = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .html page that marks both texts, or a .json file.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    language: options.Language = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Say which of two texts is harder, by how much, and why."""
    import json

    from fpt.cli.models import default_model, named_model
    from fpt.cli.printing import finish, say, show_comparison, write_page
    from fpt.formats.tables import is_table
    from fpt.grading import api
    from fpt.grading.exports import check_destination

    sources = [first, second]
    if many := [source for source in sources if source.is_dir() or is_table(source)]:
        raise FptError(f"{many[0]} is not one document. To order many, use `fpt grade --sort`.")
    if first == second:
        raise FptError(f"{first} is named twice. Name two documents.")
    if output:
        check_destination(output, sources, (".html", ".json"))
    model = named_model(folder, scale)
    texts = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        encoding=encoding,
        keep_all=keep_all,
    )
    for name, cause in texts.skipped:
        raise FptError(f"{name}: {cause}")
    graded = api.grade(model or default_model(texts.language), texts)
    compared = api.compare(graded)
    data = json.dumps(compared.as_data(), ensure_ascii=False)
    if output:
        is_page = output.suffix.lower() == ".html"
        write_page(output, api.comparison_page(graded, compared) if is_page else data)
    if as_json:
        say(data)
    elif not output:
        show_comparison(graded.model.card, compared)
    finish(texts, graded.warnings)
