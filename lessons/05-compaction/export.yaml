# The controls that work in `goldfish export`, and their values. See docs/export.md.
inside-summary: {strategy: all, conversation: all, summary: all}
race:
  conversation: all
  budget: [1000, 1500, 2000, 3000, 4000, 8000]
  cache: all
  follow: [drop-oldest, summary]
contest: {strategy: all, budget: all, free: all, keep: all, recent: all, summary: all}
