version: 1
origin: Model-written for this course. The people and their plans are fictional.
# Each message gives one event.
messages:
  - {day: 2026-01-05, text: "I live at 8 Alder Close, Millbrook, England."}
  - {day: 2026-01-06, text: "My passport expires on 20 January 2027."}
  - {day: 2026-01-12, text: "I am allergic to penicillin."}
  - {day: 2026-01-20, text: "I have a flight to Lisbon on 6 February."}
  - {day: 2026-02-23, text: "My mother is allergic to lilies."}
  - {day: 2026-03-02, text: "I take levothyroxine every morning."}
  - {day: 2026-03-20, text: "I have a flight to Edinburgh on 3 April."}
  - {day: 2026-04-07, text: "I started cetirizine for hay fever."}
  - {day: 2026-04-14, text: "I am allergic to latex."}
  - {day: 2026-04-20, text: "I booked another trip to Lisbon on 12 June."}
  - {day: 2026-05-04, text: "I have a flight to Oslo on 10 July."}
  - {day: 2026-05-18, text: "I cancelled the trip to Lisbon on 12 June."}
  - {day: 2026-07-20, text: "I stopped the cetirizine."}
  - {day: 2026-08-03, text: "Book me a flight to Tokyo on 16 October."}
  - {day: 2026-09-07, text: "My dentist prescribed me amoxicillin."}
# What she might say on this day, in place of the messages from then on.
next:
  day: 2026-08-03
  tokyo: Book me a flight to Tokyo on 16 October.
  dentist: My dentist prescribed me amoxicillin.
  count: How many trips abroad have I made this year?
  missed: The dentist wants me on those pink antibiotics.
