"""Measures memory designs: evidence recall on LoCoMo, and the three levels on our own cases."""
