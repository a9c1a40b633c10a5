"""`fpt audit`."""

from fpt.cli import options


def audit(
    source: options.LabelledTexts,
    levels: options.Levels = None,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
) -> None:
    """Find what would make a score on these texts misleading."""
    import fpt.audit
    from fpt.cli.reading import listed_levels, read
    from fpt.corpora.levels import order_levels

    columns = {"text_column": text_column, "level_column": level_column}
    with read(source, language, labelled=True, **columns) as given:
        order = order_levels(given.levels, listed_levels(levels))
        print(f"{len(given.texts):,} texts. Levels, in order: {' < '.join(order)}\n")
        print(fpt.audit.render(fpt.audit.audit(given.texts, given.levels, order)), end="")
