# The controls that work in `goldfish export`, and their values. See docs/export.md.
inside-summary: {strategy: all, conversation: all, summary: all}
race:
  conversation: all
  budget: [1000, 2000, 3000, 4000, 8000]
  cache: all
contest: {strategy: all, budget: all, free: all, keep: all, recent: all, summary: all}
model-summaries: {show: all, summary: all}
