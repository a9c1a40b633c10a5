"""The study: planning, making and storing runs, and reporting on them."""

from fpt.files import project_folder

# The Snakefile of a folder from `fpt init` includes this, so the name must stay.
SNAKEFILE = project_folder() / "Snakefile"
