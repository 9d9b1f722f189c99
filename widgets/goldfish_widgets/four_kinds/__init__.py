"""Chapter 1: four places where an answer can come from."""
