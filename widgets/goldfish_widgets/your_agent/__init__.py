"""The labs of chapter 12. One opens a log, and the others follow it."""
