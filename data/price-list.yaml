# Model-written for this course. The shop is fictional.
version: 1
instructions: You are the chat assistant of Goldfish Flowers. Answer briefly.
question: How much is a dozen red roses?
asked_about: A dozen red roses
prices:
  A dozen red roses: 47
  A bunch of tulips: 27
  A bunch of freesias: 19
  Five sunflowers: 22
  Three peonies: 33
  A potted orchid: 38
  A jar of ranunculus: 24
  A bunch of daffodils: 9
  Three Casablanca lilies: 29
  A eucalyptus wreath: 55
  A buttonhole: 8
  A bridal bouquet: 140
  A glass vase: 16
  Delivery in Millbrook: 14
