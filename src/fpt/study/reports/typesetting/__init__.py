"""Tables and figures as LaTeX and as Markdown."""
