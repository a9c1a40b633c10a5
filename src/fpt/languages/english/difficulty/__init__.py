"""Version 1 of the English difficulty features: readable measures that need no parser."""
