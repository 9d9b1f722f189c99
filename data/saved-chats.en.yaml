version: 1
origin: Model-written for this course. The customer, the shop and the replies are fictional.
yesterday:
  - system: You are the chat assistant of Goldfish Flowers. Be warm and brief.
  - user: I need flowers for Mum's 70th. She is allergic to lilies.
  - assistant: No lilies, then. Shall we look at roses or at tulips?
  - user: Roses. What would they cost?
  - assistant: A dozen red roses is $47.
next: Please deliver them to the Old Boathouse.
instead: Let's try tulips instead.
question: What did I say Mum is allergic to?
