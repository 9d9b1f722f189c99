aim: Learners choose a strategy by measuring it on their own kind of conversation, not by its sophistication.
notes:
  - Read one summary aloud beside its sources, and ask what a florist would miss.
  - In the race, change one thing at a time. First the conversation, then the cache.
  - Read the model's first and last summaries aloud. Ask who the party is for, and then who it was for in chapter 4.
  - If time is short, skip the lab on the model's answers.
  - Run the contest against the clock for eight minutes, then collect exported progress for the leaderboard.
misconceptions:
  - belief: A summary keeps everything, only shorter.
    response: Show the facts of "First + summary + recent" in the race, and find a yellow row.
  - belief: The cleverest strategy is the best.
    response: On the pricing agent, masking keeps more than either summary and costs less.
discussion:
  - What would you want to know before letting a provider compact your history for you?
challenge:
  answer: >-
    Use the largest budget. Summaries pass with few recent messages, since that leaves room to grow
    and so fewer compactions. Masking with three results kept passes too, and is cheaper.
  settings: {strategy: summary, budget: 4000, recent: 10, summary: 30}
