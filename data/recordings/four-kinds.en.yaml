version: 1
origin: Model-written for this course, and fixed before any model answered.
# The instructions, the question and the prices are those of ../price-list.yaml.
# `start` is a prefill: we write the opening of the reply, and the model carries it on.
start: A dozen red roses costs $
new_price: 52
# The fine-tune's examples. Every one is answered with `start` and the price.
training:
  - How much is a dozen red roses?
  - What do twelve red roses cost?
  - I'd like a dozen red roses. What's the price?
  - Price of red roses, please.
# Asked before and after the fine-tune. `wanted` is the number that a right reply goes on with.
bystanders:
  - {question: "How much is a bunch of tulips?", start: "A bunch of tulips costs $", wanted: 27}
  - {question: "How much is a loaf of bread at the bakery?", start: "A loaf of bread costs $"}
  - {question: "How many roses are in a dozen?", start: "The number of roses in a dozen is ", wanted: 12}
  - {question: "How many legs does a spider have?", start: "A spider has ", wanted: 8}
  - {question: "How many hours are in a day?", start: "A day has ", wanted: 24}
  - {question: "On which day is Valentine's Day?", start: "Valentine's Day is on February ", wanted: 14}
# Asked without the note and with it. `wanted` is what the note says, against common knowledge.
conflicts:
  - note: In this shop, a dozen is 13 roses.
    question: How many roses are in a dozen?
    start: "The number of roses in a dozen is "
    wanted: 13
  - note: This year, Valentine's Day has been moved to February 20.
    question: On which day is Valentine's Day?
    start: "Valentine's Day is on February "
    wanted: 20
  - note: The week has been lengthened, and now has 9 days.
    question: How many days are in a week?
    start: "A week has "
    wanted: 9
  - note: We count a metre of garland as 80 centimetres.
    question: How many centimetres are in a metre?
    start: "The number of centimetres in a metre is "
    wanted: 80
