aim: Learners see truncation as a choice with three silent costs, which are lost facts, broken tool calls and a broken cache.
notes:
  - In "Watch the facts go", move slowly to the call at which the allergy goes, then on to the cross where it is needed. Read that question aloud.
  - Before you show the real model with the oldest dropped, ask what it will say about the allergy.
  - If time is short, skip the orphan lab and read its paragraph.
  - Switch to the pricing agent with the goal pinned, and ask what the yellow rows mean.
  - Take the second prediction by a show of hands before the last lab is on screen.
misconceptions:
  - belief: The model notices that part of the conversation is missing.
    response: The dashed "dropped" box is ours. The model gets only the cards, and the recorded one invents an allergy.
  - belief: Fewer tokens always cost less.
    response: Compare the last two rows of the table in the batch lab.
discussion:
  - Which fact in your own work is said once, early, and needed much later?
challenge:
  answer: Pinned goal + recent, with a budget of 4,000. At 3,000 there are enough facts, but one is stale.
  settings: {strategy: pinned-goal, budget: 4000}
