"""Chapter 7: memory that outlives the conversation."""
