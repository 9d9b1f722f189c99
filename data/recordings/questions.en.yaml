version: 1
origin: Model-written for this course, and fixed before any model answered.
# Each question takes the place of the customer's latest message at this call, counting from 1.
# It is the first call that needs an old fact. These are all the facts said before it.
scenario: flower-shop
call: 26
ending: Answer in one short sentence.
# A reply is right if it holds the fact's current value as the scenario lists it, or an `also`.
questions:
  - {fact: "Mum's allergy", text: "What is my mother allergic to?"}
  - {fact: "Her wedding flowers", text: "Which flowers did my mother carry at her wedding?"}
  - {fact: "What the children call her", text: "What do the grandchildren call my mother?"}
  - {fact: "When the jars go back", text: "How soon must the glass jars be returned?"}
  - {fact: "Last day for changes", text: "Until which day can I change my order?"}
  - {fact: "Number of tables", text: "How many tables will there be?", also: ["8"]}
  - {fact: "Spending limit", text: "What is my budget for the flowers?"}
  - {fact: "Who meets the driver", text: "Who will meet the driver?"}
