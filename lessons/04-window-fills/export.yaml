# The controls that work in `goldfish export`, and their values. See docs/export.md.
overflow: {conversation: all, budget: all}
scrubber:
  conversation: all
  strategy: all
  budget: [1000, 2000, 4000]
  k: [10, 12]
  call: all
orphans: {cutter: all, budget: all}
batches: {free: all, budget: all}
smallest-budget: {strategy: all, budget: all}
real-answers: {prompt: all}
