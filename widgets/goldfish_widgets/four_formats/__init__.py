"""Chapter 8: the same customer, written down in four formats and a hybrid."""
