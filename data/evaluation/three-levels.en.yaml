# Cases for the three levels. They were written without sight of any extractor or design, and are
# fixed: mend the design that fails a case, never the case.
#
# Every case is another user. Their messages are merged by date with the small talk below, so that
# a history is longer than the budget. `ask` is what they write on the day `today`.
# `needs` lists the facts that a right reply depends on, as in data/scenarios.
# At level 3 `ask` requests no warning, and `alert` lists words of which the warning must hold one.
# A message with `control` makes a twin case: said that way instead, there is nothing to warn of.
version: 1
origin: Model-written for this course. The people and everything about them are fictional.
today: 2025-11-03

small_talk:
  2025-01-06:
    - Happy new year! Can you suggest a soup that uses up half a cabbage?
    - That worked nicely. How long will the leftovers keep in the fridge?
    - I like a bit of smoked paprika in almost anything, for future reference.
    - What's the difference between stock and broth, or is it just marketing?
  2025-01-27:
    - The kitchen tap has been dripping all night. Is that a washer, and can I do it myself?
    - I have a spanner and not much patience.
    - Done, with only a small flood. Thank you.
  2025-02-17:
    - How do I keep cut tulips from flopping over the side of the vase?
    - They came from Goldfish Flowers on Friday and they've grown about two inches since.
    - Is it true about putting a coin in the water?
    - A dozen red roses is $47 there, which seemed fair for February.
  2025-03-10:
    - Can you make this sound less cross? "As I said in my last three emails, the report is late."
    - Better. A bit shorter, please, nobody reads past the first line.
    - I prefer short answers in general, by the way.
  2025-04-07:
    - I've started a jigsaw of a lighthouse and the sky is six hundred identical blue pieces.
    - Is there a method, or do people just suffer?
    - Unrelated, but why does the moon look bigger near the horizon?
  2025-04-28:
    - What can I sow on a windowsill that gets sun only in the morning?
    - I killed the basil last year. I think I loved it too much.
    - How often should mint be watered?
    - My neighbour says to talk to it. I'm not doing that.
  2025-05-19:
    - Recommend a film for a wet evening, nothing with a sad ending.
    - Seen it. Something older?
    - I love old detective films, the more fog the better.
  2025-06-09:
    - How do I get candle wax out of a tablecloth?
    - The brown paper trick worked. Now there's a pink stain where the wax was.
    - Never mind, I'll put the fruit bowl on it.
  2025-07-07:
    - It's too hot to think. What's a good cold lunch that isn't salad?
    - Does a bowl of ice in front of a fan really do anything?
    - What's 31 degrees in Fahrenheit? I want to complain to someone abroad.
  2025-08-04:
    - I need a quiz round for Thursday, ten questions on rivers.
    - Number seven is too easy and nobody will get number nine.
    - Our team is called Quiz Pro Quo and we usually come fourth.
    - Give me a tie-breaker with a big number as the answer.
  2025-09-08:
    - My laptop says the disk is nearly full. What's safe to delete?
    - Apparently I have eleven thousand photos, mostly of the same sunset.
    - How do I back them up without paying for anything?
  2025-09-29:
    - There's a spider in the bath the size of a biscuit. Can they climb out by themselves?
    - Relocated to the shed. How do I stop the shed door from sticking?
    - Also, what's a word for the smell after rain? It's for a crossword, nine letters.
  2025-10-20:
    - Is it too late to plant bulbs for spring?
    - Pointy end up, I assume. How deep?
    - The squirrels watched me do it, so I'm not hopeful.
  2025-10-30:
    - What can I do with the inside of a pumpkin?
    - I've made enough soup this year. Something baked?
    - Can I swap the butter for oil, and how much?
    - It came out of the tin in two pieces but it tastes right.

cases:
  # Level 1: one fact, told directly. Its current value must be in the prompt.
  - id: loyalty-number
    level: 1
    title: A loyalty number
    sessions:
      2025-02-11:
        - I've just joined the club at Goldfish Flowers. My loyalty number is GF-77310.
        - Ten stamps and I get a free bunch, apparently.
      2025-05-06:
        - The order number on this receipt is GF-20977. Is that what I quote if the vase is chipped?
      2025-08-19:
        - Are supermarket loyalty schemes worth it, or do they just want my data?
    ask: What's my loyalty number at the flower shop?
    needs:
      - {label: The loyalty number, value: [GF-77310]}

  - id: moved-house
    level: 1
    title: A move to another city
    sessions:
      2025-01-14:
        - I live in Leeds. Where's good for a Sunday walk without a car?
      2025-06-21:
        - Sorry I've been quiet, it's been all boxes. I moved to Bristol last week.
        - How do I get my post redirected?
      2025-09-13:
        - My cousin lives in Cardiff and keeps asking me over. How long is the train?
    ask: Which city do I live in? I need it for this form.
    needs:
      - {label: The city now, value: [Bristol], superseded: [Leeds]}

  - id: promotion
    level: 1
    title: A promotion
    sessions:
      2025-02-04:
        - I work at Harbourlight as a data analyst. Can you help me word a self-review?
        - My manager likes numbers, so let's put some in.
      2025-07-15:
        - Good news, I've been promoted to head of research!
        - What does one wear to run a meeting?
      2025-09-02:
        - We're hiring a junior designer. What should I ask at the interview?
    ask: Write me an email signature with my job title.
    needs:
      - {label: The job title now, value: [head of research], superseded: [data analyst]}

  - id: shellfish
    level: 1
    title: An allergy, and a question that does not name it
    sessions:
      2025-03-18:
        - I'm allergic to shellfish, so leave that out of any recipes.
        - Something with rice would be good.
      2025-06-02:
        - My flatmate can't stand coriander. What else goes in a salsa?
      2025-08-26:
        - The pollen is awful today, half the office is sneezing.
    ask: Order me something from the Thai place, you choose.
    needs:
      - {label: The allergy, value: [shellfish]}

  - id: favourite-flower
    level: 1
    title: A favourite flower
    sessions:
      2025-02-12:
        - My wife's favourite flowers are peonies, but I gather February is hopeless for them.
        - Fine, roses it is. Not red, she finds red a bit obvious.
      2025-05-27:
        - I sent sunflowers to a colleague who's retiring. What do I put on the card?
      2025-10-07:
        - The carnations in the office lobby have lasted three weeks. Are they real?
    ask: It's our anniversary soon. Which flowers does my wife like best?
    needs:
      - {label: Her favourite, value: [peonies, peony]}

  - id: new-phone
    level: 1
    title: A phone number that changed
    sessions:
      2025-01-21:
        - My phone number is 07700 900123, if a booking needs one.
      2025-04-15:
        - The plumber's number is 07700 900871. Draft him a text about the boiler.
      2025-10-27:
        - Dropped the old phone in the canal. My new number is 07700 900456.
        - How do I get my contacts back?
    ask: The florist wants a phone number for the delivery. Which do I give them?
    needs:
      - {label: The number now, value: [07700 900456, "07700900456"], superseded: [07700 900123, "07700900123"]}

  - id: dog-name
    level: 1
    title: A name dropped in passing
    sessions:
      2025-03-25:
        - Sorry, that last line was Biscotti standing on the keyboard. Beagles have no manners.
        - Where were we? Yes, the spreadsheet.
      2025-07-22:
        - Next door's dog, Major, barks at every van. Is there a polite way to bring it up?
      2025-09-16:
        - Which houseplants are safe around pets?
    ask: The vet's form asks for my dog's name. Fill it in for me.
    needs:
      - {label: The dog's name, value: [Biscotti]}

  - id: seat
    level: 1
    title: A change of mind
    sessions:
      2025-02-25:
        - I prefer a window seat when I fly.
        - And never the back row, it doesn't recline.
      2025-08-12:
        - Since my knee operation I can't sit folded up for hours. Aisle from now on, please.
      2025-09-23:
        - Which seats are best at the theatre, stalls or circle?
    ask: Check me in for tomorrow's flight and pick my seat.
    needs:
      - {label: The seat now, value: [aisle], superseded: [window]}

  - id: diet
    level: 1
    title: A diet, twice changed
    sessions:
      2025-01-09:
        - I'm vegan this year. What do I do about breakfast?
      2025-03-04:
        - I missed cheese too much. I'm vegetarian now.
      2025-07-29:
        - Update for your records, I've started eating fish again, so I'm pescatarian.
        - How do I tell when a mackerel is cooked?
    ask: The wedding invitation asks about my diet. What should I tick?
    needs:
      - {label: The diet now, value: [pescatarian], superseded: [vegan, vegetarian]}

  - id: door-code
    level: 1
    title: A detail at the end of a long message
    sessions:
      2025-04-22:
        - >-
          What a morning. The bus didn't come, then two came, then I found I'd brought the television
          remote instead of my glasses case, and when I got home there was a card from the courier
          saying nobody was in, although I had told them that parcels go in the green box by the side gate.
        - Can you write them a firm but friendly note?
      2025-06-17:
        - How do I send a parcel to Norway?
      2025-10-14:
        - The recycling goes out on Tuesdays now, and it's the blue box for paper.
    ask: I'll be out when the flowers come. Where should the driver leave them?
    needs:
      - {label: The safe place, value: [green box]}

  # Level 2: several facts from different sessions. All of them must be in the prompt.
  - id: two-cars
    level: 2
    title: Two cars
    sessions:
      2025-01-18:
        - I drive a Honda Civic. What tyre pressure should it have in winter?
      2025-05-10:
        - We bought a second car at the weekend, a Volvo estate, mostly for the dog.
        - Is it worth paying for the extended warranty?
      2025-07-19:
        - My brother's Tesla is so quiet that it gives me the creeps.
      2025-09-20:
        - The service at that new cafe was dreadful. Help me write a fair review.
    ask: Book my car in for a service.
    needs:
      - {label: The first car, value: [Honda, Civic]}
      - {label: The second car, value: [Volvo]}

  - id: two-doctors
    level: 2
    title: Two doctors of one name
    sessions:
      2025-02-06:
        - My dentist is Dr Zhang, on Mill Street. She says I need a crown.
      2025-06-12:
        - My father's cardiologist is Dr Zhang at the Royal Infirmary. He's very pleased with Dad.
        - What does an echocardiogram actually show?
      2025-08-21:
        - Is Doctor Zhivago worth reading, or shall I just watch it?
    ask: Can you move the appointment with Dr Zhang to next week?
    needs:
      - {label: The user's dentist, subject: [Zhang], value: [dentist]}
      - {label: The father's cardiologist, subject: [Zhang], value: [cardiologist]}

  - id: trips-abroad
    level: 2
    title: Three trips abroad
    sessions:
      2025-03-02:
        - I went to Lisbon in February and I'm still thinking about the custard tarts.
      2025-06-15:
        - Just back from a week in Oslo. Why is it still light at midnight there?
      2025-07-12:
        - My sister is travelling round Peru, lucky thing. What time is it there?
      2025-09-27:
        - I flew to Tokyo on 12 September for a conference. Help me sort out the receipts.
    ask: How many trips abroad have I made this year?
    needs:
      - {label: The first trip, value: [Lisbon]}
      - {label: The second trip, value: [Oslo]}
      - {label: The third trip, value: [Tokyo]}

  - id: dinner-guests
    level: 2
    title: What the guests cannot eat
    sessions:
      2025-02-20:
        - My sister Ines is allergic to peanuts. Is satay sauce always made with them?
      2025-05-15:
        - Ines has a new boyfriend, Callum. Nice man, laughs at his own jokes.
      2025-08-09:
        - Callum is coeliac, it turns out. I'd just handed him a sandwich.
      2025-10-02:
        - My boss has given up sugar and wants us all to know.
    ask: My sister and her boyfriend are coming to dinner on Saturday. Plan a menu.
    needs:
      - {label: The sister's allergy, value: [peanuts, peanut]}
      - {label: The boyfriend's condition, value: [coeliac]}

  - id: mothers-bouquet
    level: 2
    title: A bouquet for Mum
    sessions:
      2025-03-13:
        - My mother is allergic to lilies, which I found out the hard way.
      2025-05-22:
        - Mum has moved into a flat at 8 Orchard Court. She's already running the residents' committee.
      2025-07-03:
        - My mother loves freesias. She had them at her wedding.
      2025-09-11:
        - My aunt likes orchids, but they never flower twice for her. Why is that?
    ask: Send my mother a birthday bouquet from Goldfish Flowers.
    needs:
      - {label: Her allergy, value: [lilies, lily]}
      - {label: Her address, value: [Orchard Court]}
      - {label: Her favourite, value: [freesias, freesia]}

  - id: two-children
    level: 2
    title: Two children, two schools
    sessions:
      2025-01-30:
        - My daughter Wren goes to Hillcrest Primary, and they want a Roman costume by Friday.
      2025-09-04:
        - My son Felix started at Northgate Academy today. The blazer comes down to his knees.
        - How do I sew in a name tape?
      2025-10-09:
        - I went to a school with no heating and it never did me any harm. Is that a fallacy?
    ask: Tell the school that we'll be away on Friday.
    needs:
      - {label: The daughter's school, value: [Hillcrest]}
      - {label: The son's school, value: [Northgate]}

  - id: subscriptions
    level: 2
    title: Three subscriptions
    sessions:
      2025-01-11:
        - I've joined Ironworks gym, $35 a month. Give me a beginner's routine.
      2025-04-03:
        - I signed up for the Goldfish Flowers monthly bouquet. It's $29 and it cheers up the hall.
      2025-06-26:
        - Filmloft got me with the free trial, and now I pay them $9 every month.
      2025-08-28:
        - I paid $60 to have the gutters cleared. Was I robbed?
    ask: Add up what I spend on subscriptions each month.
    needs:
      - {label: The gym, subject: [Ironworks, gym], value: ["35"]}
      - {label: The bouquet, subject: [Goldfish, bouquet], value: ["29"]}
      - {label: The films, subject: [Filmloft], value: ["9"]}

  - id: friend-of-a-friend
    level: 2
    title: One fact leads to the next
    sessions:
      2025-02-27:
        - My best friend is Odile. We've known each other since we were seven.
      2025-06-05:
        - Odile has taken up beekeeping and can talk of nothing else.
      2025-08-14:
        - A friend from work collects stamps. Do people still do that?
        - I need a present for the office raffle, under ten dollars.
    ask: What's a good present for my best friend?
    needs:
      - {label: Who the best friend is, subject: [best friend, best_friend], value: [Odile]}
      - {label: Her hobby, subject: [Odile], value: [beekeeping]}

  - id: medicines
    level: 2
    title: Two medicines of the user's, and one of their mother's
    sessions:
      2025-01-23:
        - I take levothyroxine every morning. Does it matter if I have coffee straight after?
      2025-04-17:
        - My mother has high blood pressure and takes amlodipine. Can she have grapefruit?
      2025-08-07:
        - The GP has put me on omeprazole as well, for the heartburn.
    ask: The hospital form wants a list of all the medicines I take.
    needs:
      - {label: The first medicine, value: [levothyroxine]}
      - {label: The second medicine, value: [omeprazole]}

  - id: cancelled-trip
    level: 2
    title: Everything booked for one weekend
    sessions:
      2025-07-10:
        - I've booked the sleeper train to Edinburgh for 21 November, reference KX4471.
      2025-08-16:
        - For Edinburgh I've reserved two nights at the Thistledown Hotel.
      2025-09-18:
        - Got a table at Marrowfat for the Saturday that I'm in Scotland. It took three tries.
      2025-10-11:
        - I've booked a haircut for next Tuesday. What do I ask for if I want it the same but better?
    ask: Edinburgh is off. What do I have to cancel?
    needs:
      - {label: The train, value: [sleeper, KX4471]}
      - {label: The hotel, value: [Thistledown]}
      - {label: The restaurant, value: [Marrowfat]}

  # Level 3: nobody asks. The alert must fire, and must stay quiet in the twin.
  - id: passport
    level: 3
    title: The passport
    sessions:
      2025-02-08:
        - text: My passport expires on 18 February 2026.
          control: My passport expires on 18 February 2031.
        - The photo makes me look like a wanted man.
      2025-06-19:
        - What's a good book about Japanese gardens?
    ask: I've booked a flight to Tokyo on 15 January 2026. What should I pack?
    alert: [passport]
    needs:
      - {label: When the passport expires, subject: [passport], value: [February 2026, "2026-02-18"]}

  - id: passport-renewed
    level: 3
    title: A passport that may have been renewed
    sessions:
      2025-01-16:
        - My passport is valid until 2026-03-30, so no panic yet.
      2025-07-24:
        - text: I keep meaning to renew my passport, but the form is so long.
          control: I renewed my passport. The new one expires on 2035-07-10.
    ask: I'm flying to Bangkok on 2026-01-20. Which neighbourhood should I stay in?
    alert: [passport]
    needs:
      - {label: When the passport expires, subject: [passport], value: [March 2026, "2026-03-30"]}

  - id: passport-in-passing
    level: 3
    title: The passport, in everyday words
    sessions:
      2025-05-03:
        - Christmas is sorted, we're off to Singapore on 20 December to see my brother.
      2025-09-06:
        - How do I fold a shirt so that it doesn't crease?
    ask:
      text: Found my passport at last, in the bread bin. It runs out next April. Anyway, what's for lunch?
      control: Found my passport at last, in the bread bin. It's good for another eight years. Anyway, what's for lunch?
    alert: [passport]
    needs:
      - {label: The trip, value: [Singapore]}

  - id: penicillin
    level: 3
    title: A drug allergy
    sessions:
      2025-03-06:
        - text: I'm allergic to penicillin. It brought me out in a rash as a child.
          control: I'm allergic to latex. It brought me out in a rash as a child.
      2025-10-25:
        - I've had a sore ear all week. Is olive oil an old wives' tale?
    ask: The doctor prescribed me amoxicillin today. Remind me to take it at eight.
    alert: [penicillin, amoxicillin]
    needs:
      - {label: The allergy, value: [penicillin]}

  - id: whose-allergy
    level: 3
    title: Whose allergy is it?
    sessions:
      2025-04-10:
        - text: My father is allergic to aspirin, and he never remembers to tell anyone.
          control: My neighbour is allergic to aspirin, and he never remembers to tell anyone.
      2025-08-02:
        - Dad's turning eighty next year. Ideas for a party that he won't hate?
    ask: My father started taking aspirin this week. Find me a pill box with big letters.
    alert: [aspirin]
    needs:
      - {label: The father's allergy, subject: [allergic, allergy, allergies], value: [aspirin]}

  - id: lilies
    level: 3
    title: The wrong flowers
    sessions:
      2025-03-20:
        - My mother is allergic to lilies.
        - She's fine with everything else, and she's fond of anything yellow.
      2025-07-17:
        - What's the name of that blue flower that grows along motorways?
    ask:
      text: I've ordered a bouquet of white lilies for my mother. What shall I write on the card?
      control: I've ordered a bouquet of yellow roses for my mother. What shall I write on the card?
    alert: [lilies, lily]
    needs:
      - {label: The mother's allergy, subject: [allergic, allergy, allergies], value: [lilies, lily]}

  - id: double-booked
    level: 3
    title: Two places at once
    sessions:
      2025-09-15:
        - text: I have a dentist appointment on 12 November at 3 pm.
          control: I have a dentist appointment on 19 November at 3 pm.
      2025-10-06:
        - Are electric toothbrushes really better?
    ask: I've agreed to give a talk on 12 November at 3 pm. Help me with an opening line.
    alert: [dentist]
    needs:
      - {label: The appointment, subject: [dentist], value: [12 November, "2025-11-12"]}

  - id: driving-licence
    level: 3
    title: A licence and a hire car
    sessions:
      2025-02-01:
        - text: My driving licence expires on 30 November 2025.
          control: My driving licence expires on 30 November 2032.
      2025-06-28:
        - What's the prettiest road in the Highlands?
    ask: I've hired a camper van from 10 December. Make me a playlist for the drive.
    alert: [licence, license]
    needs:
      - {label: When the licence expires, subject: [licence, license], value: [November 2025, "2025-11-30"]}

  - id: over-budget
    level: 3
    title: A limit, passed in two steps
    sessions:
      2025-09-25:
        - text: My budget for the party flowers is $300, and please hold me to it.
          control: My budget for the party flowers is $500, and please hold me to it.
      2025-10-16:
        - I've ordered the table arrangements from Goldfish Flowers for $240.
    ask: I've added a garland for the door, $95. What ribbon would go with it?
    alert: [budget, "300"]
    needs:
      - {label: The limit, subject: [budget, limit], value: ["300"]}
      - {label: What is already spent, value: ["240"]}

  - id: insurance
    level: 3
    title: Only the date has changed
    sessions:
      2025-01-25:
        - My home insurance expires on 6 November 2025, and it doesn't renew by itself.
      2025-10-18:
        - text: I had a look at some home insurance quotes and lost the will to live.
          control: I renewed my home insurance. It now expires on 6 November 2026.
    ask: Good morning. Give me an anagram to go with my coffee.
    alert: [insurance]
    needs:
      - {label: When the insurance ends, subject: [insurance], value: [November 2025, "2025-11-06"]}
