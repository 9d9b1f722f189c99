# The controls that work in `goldfish export`, and their values. See docs/export.md.
every-copy:
  phrase: [Wisteria Crescent, Wisteria, 9 Wisteria, Crescent]
  backup: all
