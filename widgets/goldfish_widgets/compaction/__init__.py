"""Chapter 5: summaries, masking, and the race between all strategies."""
