"""The FPT paper's methods: FPT, the other prompts, and the fusion methods."""
