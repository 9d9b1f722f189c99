aim: Learners expect the total to grow with the square of the length, and can name what breaks a cache.
notes:
  - Collect guesses for turn 50 aloud. Expect the linear answer.
  - In the first lab, set a tool result of 1,000 tokens and let the class watch tool results take over the bill.
  - In the cache lab, have the class find both ways to lose money, the clock and a long pause.
  - The challenge has a trap. Each of the two right changes saves nothing when tried alone.
misconceptions:
  - belief: The bill grows exponentially.
    response: Each prompt grows by a fixed step. Show the straight edge of the first chart and the curve of the second.
  - belief: With a cache, the history is no longer sent.
    response: It is sent in full and fills the window. Only its price changes.
discussion:
  - Where in your own prompts is there something that changes on every call?
challenge:
  answer: Move the time and call every 4 minutes. Only the two together let any call hit the cache.
  settings: {clock: true, pause: true}
  then: [check]
