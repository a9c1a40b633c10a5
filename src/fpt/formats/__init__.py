"""From files to text. These modules know formats, and none of a language's rules."""
