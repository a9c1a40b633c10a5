"""The study: planning, making and storing runs, and reporting on them."""
