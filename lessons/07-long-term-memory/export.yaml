# The controls that work in `goldfish export`, and their values. See docs/export.md.
three-reminders:
  first: [1, 2, 3, 4]
  second: [2, 4, 5, 6, 7, 8, 10]
  third: [3, 8, 11, 13, 15, 17, 20]
three-tiers: {}
