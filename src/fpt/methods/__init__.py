"""The kinds of method, one file each, behind one contract."""
