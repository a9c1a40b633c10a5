"""Encoders, prompts and the training loop. Needs only torch and transformers."""
