"""The worked examples that chapters run, and the views that only they need."""
