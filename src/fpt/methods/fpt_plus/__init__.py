"""FPT+: `ordinal`, helped by an encoder that was pre-trained for difficulty."""
