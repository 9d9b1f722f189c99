# The controls that work in `goldfish export`, and their values. See docs/export.md.
be-the-reader:
  ids: [e1 e2 e3 e4 e5, e1 e2 e3 e4 e5 e6 e7, e1 e2 e3 e4 e5 e8 e9, e1 e2 e3 e4 e5 e9, e1 e2 e3 e4 e5 e6 e7 e9, e1 e2 e3 e9]
