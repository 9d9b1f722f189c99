# The controls that work in `goldfish export`, and their values. See docs/export.md.
price-change:
  kind: all
  price: [30, 35, 40, 45, 50, 55, 60, 70, 80, 90]
sort-cases:
  name: [weights, context, store]
  tulips: [weights, fine-tuning, store]
  order: [context, fine-tuning, store]
  voice: [weights, context, fine-tuning]
  hours: [weights, context, store]
  guess: [weights, context, store]
real-prices: {stage: all}
