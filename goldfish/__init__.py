"""Goldfish: the engine of a course on how language-model agents remember."""
