"""Chapter 3: what resending costs, with and without a cache."""
