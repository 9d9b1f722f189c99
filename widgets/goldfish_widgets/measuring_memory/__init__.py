"""Chapter 11: two rulers for memory, and how to read the figures of others."""
