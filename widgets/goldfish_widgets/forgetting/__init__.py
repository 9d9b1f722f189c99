"""Chapter 10: what is kept, for whom, until when, and how it is erased."""
