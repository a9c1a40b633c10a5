"""Why each text got its grade and how to change it: as data, and as a page."""
