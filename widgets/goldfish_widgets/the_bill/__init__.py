"""Chapter 2: one real call, and the call after it."""
