# Timed lesson plans, model-written. The steps of a meeting add up to its minutes.
# `who` is class, pairs or alone. `chapter` is a folder of lessons/.

45-minutes:
  title: One lesson of 45 minutes
  outcome: Learners can say why each call is larger than the last, and what is lost when a program makes it smaller.
  meetings:
    - title: What does it cost to remember?
      minutes: 45
      steps:
        - minutes: 4
          who: class
          do: >-
            Show the join link. While they join, ask: when a chat assistant remembers your name,
            where is the name kept? Write three guesses on the board and leave them there.
        - minutes: 9
          who: class
          chapter: 02-the-bill
          do: >-
            Everyone locks in the first prediction. Take a show of hands, then go through the four
            stages on the projector. Write up the rule: next input = last input + last output + what is new.
            In the token lab, point out each message's frame of 4 tokens, and switch the encoding.
        - minutes: 5
          who: pairs
          chapter: 02-the-bill
          do: Solve the challenge, on paper first. Ask a pair who missed it what they left out.
        - minutes: 8
          who: pairs
          chapter: 03-resend-cost
          do: >-
            Lock in the first prediction, then use the first lab. Each pair doubles the number of turns
            and reports what happened to one call, and what happened to the whole bill.
        - minutes: 10
          who: pairs
          chapter: 04-window-fills
          do: >-
            In the lab that follows facts, shrink the budget until a fact is lost, and find the call at which it went. Then send
            everyone a link to one such setting, and read that call's prompt together.
        - minutes: 5
          who: alone
          chapter: 02-the-bill
          do: Take the quiz.
        - minutes: 4
          who: class
          do: >-
            Go back to the three guesses. The name is in the prompt, and someone pays to send it
            every time. Learners export their progress and hand it in.
      if_late: Show chapter 3 on the projector instead of in pairs, and set the quiz as homework.
      afterwards: Chapter 1 names the other places where a fact can live. Chapter 5 has the contest.

90-minutes:
  title: One lesson of 90 minutes
  outcome: Learners can work out what a long conversation costs, and choose what to drop or summarise by measuring what is kept.
  meetings:
    - title: From one bill to the compaction contest
      minutes: 90
      steps:
        - minutes: 4
          who: class
          do: >-
            Show the join link. While they join, ask: a flower shop changes its price for roses.
            How does its chat assistant find out?
        - minutes: 11
          who: class
          chapter: 01-four-kinds
          do: >-
            Take the prediction about the new price by a show of hands. Change the price in each kind of
            memory on the projector. For each, ask how long the change takes and whether the answer can show its source.
        - minutes: 13
          who: pairs
          chapter: 02-the-bill
          do: >-
            Lock in the first prediction, go through the four stages, find the frames in the token lab and solve the challenge.
            Have one pair write the rule for the next prompt on the board.
        - minutes: 12
          who: pairs
          chapter: 03-resend-cost
          do: >-
            Predict, then double the number of turns and watch the total. Add a tool result to each turn.
            Then break the cache, in its own lab. Ask what each of the three did to the bill.
        - minutes: 5
          who: class
          do: Break.
        - minutes: 12
          who: pairs
          chapter: 04-window-fills
          do: >-
            Shrink the budget until a fact is lost, and find the call at which it went. Ask each pair
            for a rule that would have saved it, and for what their rule would lose instead.
        - minutes: 8
          who: class
          chapter: 05-compaction
          do: >-
            Take the prediction, then race the strategies on the projector. Switch the cache on
            and off, and ask whether the cheapest strategy is still the cheapest.
        - minutes: 14
          who: pairs
          chapter: 05-compaction
          do: >-
            Play the contest: the most facts for the least money. Each pair then
            exports its progress under a team name and hands it in.
        - minutes: 5
          who: alone
          chapter: 05-compaction
          do: Learners take the quiz while you run `goldfish class report` on the files.
        - minutes: 6
          who: class
          do: >-
            Show the leaderboard. Ask the winners why their settings work, and ask everyone else for
            a conversation on which those settings would fail.
      if_late: Show chapter 3 on the projector instead of in pairs. Keep the contest.
      afterwards: The quizzes of chapters 2 to 4. Learners who program can write a strategy of their own, in chapter 5 in JupyterLab.

four-meetings:
  title: A course of four meetings
  outcome: All twelve chapters, in four meetings of 90 minutes. Learners finish by auditing a real conversation and defending a recommendation.
  meetings:
    - title: 1. What memory is, and what it costs
      minutes: 90
      steps:
        - minutes: 6
          who: class
          do: >-
            Show the join link. Ask: when a chat assistant remembers your name, where is the name
            kept? Write the guesses on the board.
        - minutes: 22
          who: pairs
          chapter: 01-four-kinds
          do: Predict, work through the labs and solve the challenge. Then give each guess on the board its kind.
        - minutes: 8
          who: class
          chapter: 02-the-bill
          do: Take the first prediction by a show of hands, and go through the four stages on the projector.
        - minutes: 12
          who: pairs
          chapter: 02-the-bill
          do: Count tokens, starting with your own names, and solve the challenge on paper first.
        - minutes: 5
          who: class
          do: Break.
        - minutes: 23
          who: pairs
          chapter: 03-resend-cost
          do: >-
            Predict, then change one thing at a time: turns and tool results in the first lab, the clock and
            the pause in the cache lab. Each pair reports one surprise, and then tries the challenge.
        - minutes: 10
          who: alone
          do: Take the quizzes of chapters 1 to 3.
        - minutes: 4
          who: class
          do: Learners export their progress, hand it in and keep a copy.
      if_late: Set the quizzes as homework.
      afterwards: The code exercises of chapters 2 and 3, in JupyterLab. Run the class report before the next meeting.

    - title: 2. When it no longer fits
      minutes: 90
      steps:
        - minutes: 6
          who: class
          do: Put the two commonest misconceptions from the report to the class again, and let them argue.
        - minutes: 19
          who: pairs
          chapter: 04-window-fills
          do: Shrink the budget, find the call at which a fact is lost, and solve the challenge.
        - minutes: 10
          who: class
          chapter: 05-compaction
          do: Predict, then race the strategies with the cache on and off. Read one summary aloud, and ask what it left out.
        - minutes: 15
          who: pairs
          chapter: 05-compaction
          do: Play the contest. Each pair then exports its progress and hands it in.
        - minutes: 5
          who: class
          do: Break. Run the class report.
        - minutes: 5
          who: class
          do: Show the leaderboard. The winners explain their settings.
        - minutes: 21
          who: pairs
          chapter: 06-conversations-survive
          do: >-
            Kill the writer in the middle of a line, read the file and say exactly what was lost. Then find a word
            that is in the file but not in the prompt, make a branch, and read why the loop stops.
        - minutes: 9
          who: alone
          do: Take the quizzes of chapters 4 to 6, then export again and hand in.
      if_late: Show the crash on the projector, and set the rest of chapter 6 as homework.
      afterwards: Write a strategy in chapter 5's code exercise. Note three things that an assistant should still know about you next month.

    - title: 3. Remembering a person
      minutes: 90
      steps:
        - minutes: 5
          who: class
          do: Go over the two commonest misconceptions. Collect some things that an assistant should still know next month.
        - minutes: 17
          who: pairs
          chapter: 07-long-term-memory
          do: >-
            Follow a fact out of the window, into the store and back. Each pair finds one question that
            keyword search misses, and the point at which retrieval becomes cheaper than a static prefix.
        - minutes: 13
          who: pairs
          chapter: 07-long-term-memory
          do: Give each pair one of Letta, Mem0 and MemoryBank. They try it, and tell the class one way in which it fails.
        - minutes: 19
          who: pairs
          chapter: 08-four-formats
          do: Give each pair one of the four formats. They provoke its bug, and then show it to a pair that had another.
        - minutes: 5
          who: class
          do: Break.
        - minutes: 20
          who: pairs
          chapter: 09-memory-as-code
          do: >-
            Count the trips and get the passport alert. Break the reducer, mend it and replay the log.
            Ask which of the things collected at the start would suit code.
        - minutes: 11
          who: alone
          do: Take the quizzes of chapters 7 to 9, export and hand in.
      if_late: Show the four bugs on the projector, one after another.
      afterwards: Bring a long conversation or an agent's log of your own, with nothing in it that you would mind sending to the class's server.

    - title: 4. Forgetting, measuring and deciding
      minutes: 90
      steps:
        - minutes: 5
          who: class
          do: "Ask: you tell an assistant to forget your address. What would have to be true for you to believe it had?"
        - minutes: 22
          who: pairs
          chapter: 10-forgetting
          do: Delete the address, list on paper where copies may remain, and then hunt them down and erase them.
        - minutes: 20
          who: pairs
          chapter: 11-measuring-memory
          do: Compare recall at a small budget and a large one. Each pair opens one failure and explains it.
        - minutes: 5
          who: class
          do: Break.
        - minutes: 22
          who: alone
          chapter: 12-your-own-agent
          do: Load your own log, or a sample, and leave with a one-page recommendation.
        - minutes: 11
          who: pairs
          chapter: 12-your-own-agent
          do: Defend your recommendation to your partner. What does it save, what does it lose, and which of its numbers are only estimates?
        - minutes: 5
          who: class
          do: Learners export, hand in and erase their progress. Ask which copies still exist, and tell them when you will delete yours.
      if_late: Show chapter 11's chart on the projector. Keep the time for chapter 12.
      afterwards: The quizzes of chapters 10 to 12, then the final quiz, with the decision sheet at hand. Delete the handed-in files and the report when you said you would.
