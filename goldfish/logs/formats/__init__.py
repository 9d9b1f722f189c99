"""One reader a format. Each has `matches(record)` and `read(source)`; see `detection`."""
