"""Version 1 of the Chinese difficulty features: readable measures that need no parser."""
