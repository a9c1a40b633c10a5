"""One module for each group of columns. They read an annotation and call no library."""
