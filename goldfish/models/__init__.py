"""Small protocols for the jobs that a model can do, and the defaults that need no model."""
