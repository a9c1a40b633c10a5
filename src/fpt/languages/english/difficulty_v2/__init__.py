"""Version 2 of the English difficulty features, which reads only tables that ship with fpt."""
