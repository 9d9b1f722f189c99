"""The labs of the course: one package a chapter, one file a lab."""
