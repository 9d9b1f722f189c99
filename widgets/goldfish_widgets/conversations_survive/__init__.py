"""Chapter 6: a conversation kept in a file."""
