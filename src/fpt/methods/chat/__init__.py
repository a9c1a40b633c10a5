"""The chat-model baseline: examples in the context, and a level read from the reply."""
