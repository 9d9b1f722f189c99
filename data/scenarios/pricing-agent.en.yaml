version: 1
title: Prices for Valentine's week
description: The owner of Goldfish Flowers asks an agent to set Valentine's week prices from web searches, the shop's sheets and a calculator.
origin: Model-written for this course. The people, shops, replies and tool results are fictional.
tools:
  - name: search
    description: Search the web and return ten snippets.
    parameters:
      type: object
      properties:
        query: {type: string}
      required: [query]
  - name: read_sheet
    description: Read a spreadsheet from the shop's folder.
    parameters:
      type: object
      properties:
        name: {type: string}
      required: [name]
  - name: calculator
    description: Evaluate arithmetic. Separate several expressions with semicolons.
    parameters:
      type: object
      properties:
        expression: {type: string}
      required: [expression]
facts:
  - id: margin
    label: Lowest margin allowed
    kind: early
    subject: ["margin", "margins"]
    value: ["45%", "45 percent", "45 per cent", "forty-five"]
  - id: price-ending
    label: How prices must end
    kind: early
    subject: ["price", "prices"]
    value: ["end in a seven", "ends in a seven", "end in seven", "ending in seven", "ending in a seven", "end in 7", "ends in 7", "end in a 7", "ending in 7"]
  - id: chalkboard
    label: Who does the chalkboard
    kind: early
    subject: ["chalkboard", "board", "blackboard"]
    value: ["Wilf"]
  - id: ceiling
    label: Most to charge for a dozen
    kind: corrected
    subject: ["ceiling", "cap", "maximum", "upper limit"]
    value: ["80", "eighty"]
    superseded: ["90", "ninety"]
  - id: stem-cost
    label: Cost of a rose stem
    kind: corrected
    subject: ["Red Ember", "per stem", "a stem", "stem price", "stem cost"]
    value: ["2.10"]
    superseded: ["1.85"]
  - id: courier
    label: Courier's charge
    kind: corrected
    subject: ["courier", "couriers", "Dov"]
    value: ["11.50"]
    superseded: ["9.25"]
  - id: waste
    label: Roses wasted last year
    kind: buried
    subject: ["waste", "wasted", "wastage", "binned"]
    value: ["8%", "8 percent", "8 per cent", "eight percent"]
  - id: rival-price
    label: The nearest rival's dozen
    kind: buried
    subject: ["Thistle & Twine", "Thistle and Twine", "Thistle"]
    value: ["84"]
  - id: order-deadline
    label: Supplier's order deadline
    kind: buried
    subject: ["pre-book", "pre-books", "deadline", "order by", "orders close"]
    value: ["28 January", "28 Jan", "January 28"]
  - id: road-closure
    label: Works on Pond Street
    kind: buried
    subject: ["Pond Street", "Pond St"]
    value: ["resurfacing", "resurfaced", "closed to traffic", "roadworks"]
  - id: cooler
    label: Room in the cooler
    kind: late
    subject: ["cooler", "fridge", "cold room"]
    value: ["1,200", "1200", "twelve hundred"]
  - id: discount-code
    label: Early-order code
    kind: late
    subject: ["code", "discount", "coupon"]
    value: ["EARLYFISH"]
messages:
  - role: system
    text: >-
      You are a research and pricing agent for Goldfish Flowers, a small flower shop at 12 Pond
      Street, Millbrook. You work for the owner. Search the web for market prices, and read the
      shop's own sheets for costs: valentines-last-year, supplier-february and shop-costs, plus any
      that the owner adds. Use the calculator for arithmetic. Say which figures come from the
      shop's records and which are estimates. You cannot change prices or place orders yourself.
      Keep replies short, because the owner reads them between customers.
  - role: user
    after: 0
    text: >-
      Morning. I need prices for Valentine's week, 9 to 14 February: the dozen red roses, the half
      dozen, a tulip bunch, and delivery. Last year I left the dozen at the usual $47, worked seventy
      hours and made about enough for a takeaway, so my accountant says nothing goes out under a 45%
      margin this time. But I have to live in this town, so call $90 the ceiling. Bouquet prices
      always end in a seven here, my dad started it and I'm not going to be the one who stops. Our
      van can't cope that week so Dov's couriers take it all, at $9.25 a drop. I'd like it settled
      today because Wilf is coming to letter the chalkboard tomorrow. Start with what everyone
      else is doing.
  - role: assistant
    after: 5
    text: I'll get last year's sales as a baseline, then look at the market.
    tool_calls:
      - {id: c1, name: read_sheet, arguments: '{"name": "valentines-last-year"}'}
  - role: tool
    after: 1
    tool_call_id: c1
    text: |-
      valentines-last-year (edited 17 Feb)
      day,dozens,halves,singles,tulip bunches,deliveries,staff hours
      Sun 9,0,0,0,0,0,0
      Mon 10,2,1,3,6,2,16
      Tue 11,3,2,4,5,3,16
      Wed 12,7,4,9,8,6,24
      Thu 13,19,11,22,14,17,38
      Fri 14,43,23,58,25,49,46
      TOTAL,74,41,96,58,77,140

      item,price,takings
      dozen,47,3478
      half,27,1107
      single,5,480
      tulips,27,1566
      delivery,14,1078

      notes
      red stems bought 1337 / sold 1230 / waste 8% (bent necks, one box arrived warm)
      sold out of red 15:20 Fri, turned away maybe 15 people
      ran out of brown paper, used the posh tissue, NEVER AGAIN
      2 refunds (wrong Mill Road), 1 card mix-up (resolved, they are still together)
      card machine down 25 min Thu
  - role: assistant
    after: 3
    tool_calls:
      - {id: c2, name: search, arguments: '{"query": "Millbrook florist dozen red roses Valentine price"}'}
  - role: tool
    after: 2
    tool_call_id: c2
    text: |-
      1. Valentine's collection | Maison Verbena (maisonverbena.example/valentine)
      Twelve long-stemmed roses in our signature hatbox, $129. Twenty-four, $235. Hand delivered across Eastwick and Millbrook by uniformed driver. Limited to 60 boxes ...
      2. The 7 best florists near Millbrook (townlist.example/millbrook/florists)
      Ranked from 412 reviews. Number 3, Goldfish Flowers, 4.8 stars: "a dozen roses for $47 and they lasted a fortnight". Parking can be difficult ...
      3. Flowers | Pennywise Market (pennywise.example/flowers)
      12 red roses, 40 cm, $22 with your Pennywise card or $28 without. In store from 11 February while stocks last. Two per customer ...
      4. Pre-order for the 14th | Thistle & Twine, Market Square (thistletwine.example/love)
      Our classic dozen, hand-tied with eucalyptus, is $84 this year. Collect from the shop, two minutes from the bridge, or choose delivery at checkout ...
      5. Roses | Bloom Barn Garden Centre (bloombarn.example/cut-flowers)
      Dozen reds in cellophane $59, with vase $74. Collection only, Ring Road exit 4. Cafe open until 4. Bare-root roses now 3 for 2 ...
      6. Where do you get flowers that aren't a rip-off? (millbrookchat.example/t/8812)
      Paid 95 in Eastwick last year and they were drooping by Monday. Reply: the stall at the station does them for 35 but cash only ...
      7. Petal Pushers (petalpushers.example)
      After 19 happy years we have retired. Thank you to all our customers. Our last price list remains below for reference: dozen roses $52, half dozen $30 ...
      8. Millbrook same-day flowers (bloomrelay.example/millbrook)
      Your local Millbrook florist! Roses from $39.99*. *Standard size has 8 stems. Service charge and peak date supplement are added at checkout ...
      9. Fern & Fable studio (fernfable.example/february)
      We don't do red roses. Instead, a wild armful of anemones, hellebores and blossom in three sizes: $55, $75 and $110. Orders by message only ...
      10. Dinner for two | The Red Rose Inn (redroseinn.example/events)
      Four courses and a glass of fizz, $68 a head. Add a dozen roses waiting at your table for $72. Sittings at 6 and 8:30 ...
  - role: assistant
    after: 4
    text: Local prices are spread widely. Next, what wholesale is doing this year.
    tool_calls:
      - {id: c3, name: search, arguments: '{"query": "wholesale red rose prices February outlook"}'}
  - role: tool
    after: 2
    tool_call_id: c3
    text: |-
      1. Cold nights slow the red crop (stemtrade.example/news/cold-nights)
      Highland growers report flowering 6 to 9 days behind schedule after a cool December. Importers expect 60 cm reds to be shortest, and warn that quotes may be revised ...
      2. Weekly auction averages, week 2 (clockprices.example/w2)
      Rose, large-headed red: 0.94, up 0.07. Rose, spray: 0.61. Tulip, single: 0.33, down 0.02. Gerbera: 0.41. Prices exclude freight, duty and handling ...
      3. Why roses cost more in February (askaflorist.example/why-february)
      A farm cuts its plants back in early December, giving up weeks of sales so that they all flower at once. Add extra pickers and planes that fly home empty ...
      4. Air cargo rates climb ahead of flower season (freightwire.example/perishables)
      Spot rates reached $3.35 a kilo, 14% above last January. Two carriers have added 38 charter flights between them, but cold storage on arrival remains tight ...
      5. Bulk roses to your door (boxofblooms.example/bulk)
      100 red roses, 50 cm, $189 with free shipping. Holiday pricing applies from 1 to 15 February: $279. Allow 48 hours to hydrate. No trade account needed ...
      6. Standing order or spot market? (floristforum.example/t/5521)
      I gambled on spot last year and paid 2.95 on the 11th for stuff I wouldn't put on a grave. Book early, and take the ribbing from whoever got lucky ...
      7. Cut flower market forecast (reportmill.example/cut-flowers)
      The market is projected to grow at a compound rate of 5.3% over the forecast period. Download a sample of our 240-page report. Single-user licence $4,250 ...
      8. Does length matter? A buyer's guide (stemtrade.example/guides/grades)
      Each extra 10 cm adds roughly a fifth to the price, mostly because the head is larger too. For hand-tied work, 50 or 60 cm is ample ...
      9. Pink gains on red (petalpress.example/trends)
      Red's share of holiday rose orders slipped from 71% to 64% in five years, wholesalers say, with blush and toffee shades taking most of the difference ...
      10. Rose prices set to fall (stemtrade.example/archive/glut)
      From our archive: a warm winter has brought the crop in early, and traders fear a glut. Some lots sold for as little as 0.38 on Tuesday ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c4, name: read_sheet, arguments: '{"name": "supplier-february"}'}
  - role: tool
    after: 1
    tool_call_id: c4
    text: |-
      supplier-february: Harbour Lane Wholesale, holiday list, issued 6 Jan
      code,item,length,box,usual,holiday
      R401,rose Scarlet Penny,40 cm,150,$0.72,$1.35
      R502,rose Cardinal Waltz,50 cm,125,$0.88,$1.60
      R603,rose Red Ember (your regular),60 cm,125,$1.05,$1.85
      R704,rose Grand Duchess,70 cm,100,$1.45,$2.70
      R611,rose Blush Hour,60 cm,125,$0.98,$1.40
      R612,rose Snow Goose,60 cm,125,$0.98,$1.25
      S220,spray rose red,50 cm,100,$0.90,$1.55
      T100,tulip single red or pink,38 cm,250,$0.62,$0.78
      T140,tulip double,36 cm,200,$0.84,$1.02
      G010,gypsophila,70 cm,100,$0.80,$1.15
      E017,eucalyptus,60 cm,100,$0.55,$0.55
      W030,waxflower,60 cm,100,$0.70,$0.85
      F002,flower food sachets,-,1000,$0.04,$0.04

      terms
      Prices are for one stem, before tax. Whole boxes only. Free carriage over $400, otherwise $35.
      Holiday vans run 9, 11 and 12 Feb, 05:00-07:00. Pre-books close at noon on 28 January; later
      requests are filled at the day's market rate. Claims within 24 hours, with photographs.
      Buckets remain our property, $3 each if not returned. Payment 30 days.
  - role: assistant
    after: 4
    text: The 14th falls on a Saturday this year, which may change demand.
    tool_calls:
      - {id: c5, name: search, arguments: '{"query": "Valentine on a Saturday effect on florist sales"}'}
  - role: tool
    after: 2
    tool_call_id: c5
    text: |-
      1. The weekend dip is real (petalpress.example/business/weekend-dip)
      Across 310 independent shops, orders were about 15% lower when the day fell on a Saturday than on a Friday. Nobody sends flowers to an empty office ...
      2. Saturday Valentine's, how much are you cutting back? (floristforum.example/t/6034)
      Going down 20% on reds. Reply: we were flat last time, but we're next to a butcher and a wine shop so we get all the men at once ...
      3. Restaurants cheer a Saturday 14th (tabletalk.example/news)
      Bookings are already 31% ahead of last year, and many kitchens plan to run their set menu on three nights. Average spend is expected to reach $142 a couple ...
      4. Make Friday the big day (shopcoach.example/florists/friday)
      Remind customers that half the fun is having colleagues see the bouquet arrive. One shop moved 40% of its deliveries to the 13th with a single email ...
      5. Holiday spending survey (retailpulse.example/february)
      Of 7,800 adults asked, 37% plan to buy flowers, 56% sweets and 21% jewellery. Nearly a third will buy something for a pet ...
      6. Which weekday is best for florists? (askaflorist.example/best-day)
      Wednesday or Thursday, most would say: there is time to prepare, and everyone is at work to sign for things. Sunday is the one they dread ...
      7. Staffing the rush (shopcoach.example/florists/staffing)
      Allow one pair of hands for every 5 hand-tieds an hour, and keep your fastest maker away from the phone. Feed everybody. Weekend temps cost around $19 an hour ...
      8. Walk-ins took over last time (floristforum.example/t/2217)
      Deliveries were down by a third but we had a queue from 9 until 2. Have plenty made up and priced so they can point, pay and go ...
      9. What day is Valentine's Day? (datefinder.example/valentines)
      Valentine's Day is on 14 February every year. It is not a public holiday, and businesses keep their normal hours. See a table of the next 25 years ...
      10. Snow cost us the holiday (petalpress.example/stories/snow)
      With 28 cm on the ground and 190 orders to go, the owner called a friend with a tractor. Weather, she says, matters far more than the calendar ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c6, name: search, arguments: '{"query": "online flower delivery dozen roses Valentine total cost with fees"}'}
  - role: tool
    after: 2
    tool_call_id: c6
    text: |-
      1. We ordered roses from six websites (fairbuyer.example/tests/roses)
      Advertised prices averaged $54, but we paid $86 on average once shipping and holiday supplements were added. Two boxes came a day late and one came frozen ...
      2. The Romantic | Posy Post (posypost.example/romantic)
      Twelve red roses in bud, packed flat to fit through the letterbox. $58 plus $12 shipping. Guaranteed arrival on the 14th is a further $9.99 ...
      3. Two dozen for the price of one (bloomrelay.example/offers)
      Today only, 24 roses for $69.99. Vase not included. Offer excludes deliveries on 12, 13 and 14 February. Colours may vary from those shown ...
      4. What your florist gets from a relay order (askaflorist.example/relay)
      On a $100 order the website keeps its service charge and about 27% of the rest. The shop has to make and deliver something with what's left ...
      5. Roses that last a year | Everbox (everbox.example)
      Nine preserved roses in a suede case, $179. Sixteen, $299. No water or light needed. Pay in four instalments. Monogram available for $25 ...
      6. Average price of a dozen roses by region (retailpulse.example/roses)
      Florists charged a mean of $88 last February, from $69 in rural districts to $124 in the largest cities. The same bouquet averaged $61 in August ...
      7. Farm direct (highfieldroses.example/shop)
      Cut to order and with you in four days. One dozen $64, two dozen $92, shipping included. Stems arrive with thorns and guard petals for you to remove ...
      8. Bloom Relay reviews (trustnote.example/bloomrelay)
      2.1 stars from 9,406 reviews. "The picture showed a huge bouquet. My wife received what I can only call a sample." The company replied: We are sorry ...
      9. Groceries and gifts in 30 minutes (zipcart.example/flowers)
      Dozen roses $34.99, plus $5.99 delivery, service charge and tip. Busy pricing may apply. We don't deliver to Millbrook yet; join the waiting list ...
      10. Skip the middleman (fairbuyer.example/advice/local)
      Check that a florist has a real street address, then ring them. In our test, local shops gave visibly better flowers for about the same final bill ...
  - role: assistant
    after: 8
    text: >-
      Proper florists nearby are asking from about $60 to $130 for a dozen, and the websites come to
      about $86 once their fees are in. The supermarket is far cheaper, but those are short stems
      and a different customer. Your regular Red Ember goes from $1.05 to $1.85 a stem that week,
      which is why last year hurt. With the 14th on a Saturday, I'd estimate 15% fewer orders.
      There's clearly room to raise the dozen. Shall I look at the smaller items before I cost it?
  - role: user
    after: 1140
    text: >-
      Sorry, funeral order. A hundred and thirty dollars! Is that the hatbox people? It's a cardboard
      box. Yes, do the half dozen and the tulips, I'd honestly rather sell tulips, they don't bite.
      And see what people charge for delivery. Is anything on in town that weekend? One year there
      was a fun run and nobody told me.
  - role: assistant
    after: 4
    text: Yes, that's the hatbox. Half dozens first.
    tool_calls:
      - {id: c7, name: search, arguments: '{"query": "half dozen red roses Valentine price florist"}'}
  - role: tool
    after: 2
    tool_call_id: c7
    text: |-
      1. Le Petit | Maison Verbena (maisonverbena.example/petit)
      Six roses in a miniature hatbox, finished with grosgrain ribbon, $79. Add four champagne truffles for $16 or a scented candle for $42 ...
      2. Why six roses aren't half the price of twelve (askaflorist.example/six)
      The paper, the ribbon, the card and most of the work are the same. Expect to pay 58 to 65% of the price of a dozen at most shops ...
      3. Six of the best | Eastwick Flower Room (eastwickflowers.example/six)
      Half a dozen velvety reds with seasonal foliage, $52. Presented in water in a recyclable gift bag. Order before 6 pm on the 12th ...
      4. What does the number of roses mean? (lovenotes.example/rose-numbers)
      One for love at first sight, three for an anniversary, six for "I want to be yours". Fifteen is said to be an apology, and 108 a proposal ...
      5. Small bunches | Bloom Barn Garden Centre (bloombarn.example/small)
      Six reds with gypsophila $36. Three in a bud vase $21. Potted miniature rose $12.99, which can be planted out after the last frost ...
      6. Is it worth offering a half? (floristforum.example/t/4790)
      It's my best earner. The young ones come in, go white at the price of twelve and leave happy with six. Without it they'd be off to the supermarket ...
      7. Good, better, best (shopcoach.example/pricing/three-tiers)
      Offered three sizes, about 6 in 10 shoppers take the middle one. A large option that seldom sells can still earn its place by making the rest look reasonable ...
      8. Sweet Six | Posy Post (posypost.example/sweet-six)
      Six letterbox roses and a bar of salted caramel chocolate, $41 plus shipping. Rated 4.3 by 1,872 customers. Sold out for 13 February ...
      9. Half dozen rose cupcakes (crumbcorner.example/valentine)
      Vanilla sponge piped with red buttercream roses, boxed to look like a bouquet, $26. Contains egg, milk and wheat. Collect from Bridge Street ...
      10. Is six roses cheap for a first Valentine's? (millbrookchat.example/t/9140)
      Been seeing her since November. Reply: six is perfect, twelve is a lot to carry round all evening. Reply: just take the price sticker off ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c8, name: search, arguments: '{"query": "tulip bouquet February retail price 15 stems"}'}
  - role: tool
    after: 2
    tool_call_id: c8
    text: |-
      1. Tulips by the armful | Fern & Fable (fernfable.example/tulips)
      Fifteen doubles in sherbet shades, tied with plant-dyed silk, $48. Thirty for $88. Grown 20 miles away and picked the day before ...
      2. Tulips | Pennywise Market (pennywise.example/tulips)
      Bunch of 8, assorted colours, $7.50 or two for $13. Guaranteed for five days. Colour cannot be chosen for online orders ...
      3. The case against roses (weekendpaper.example/living/tulips)
      They are in season, they cost a third as much, and they carry on moving in the vase. Our columnist on why she hopes for tulips this year ...
      4. Forced tulip supply strong (stemtrade.example/news/tulips)
      Good bulb quality has lifted output by 11%, and no shortage is expected before Easter. Reds and pinks will carry a modest premium in week 7 ...
      5. Spring bunch | Eastwick Flower Room (eastwickflowers.example/tulips)
      Fifteen red or pink tulips wrapped in kraft paper, $39. Twenty-five, $60. Add a striped jug for $24. Available from January until April ...
      6. Getting customers off red roses (floristforum.example/t/5873)
      We put the tulips by the door with a sign saying "what florists take home". Sold 90 bunches against 50 the year before. Takes three minutes to wrap one ...
      7. Tulip bulbs, pack of 15 (bloombarn.example/bulbs)
      Clearance, $3.99, was $9.99. Best planted by December, 15 cm deep, in free-draining soil. Flowers April to May. Protect from squirrels ...
      8. Letterbox tulips (posypost.example/tulips)
      Twenty mixed stems, $36 plus shipping. They'll look sleepy on arrival: trim 2 cm, leave them wrapped and stand them in cold water overnight ...
      9. Are tulips safe for cats? (petwise.example/plants/tulip)
      No. All parts can cause drooling and stomach upset, and the bulb is the most harmful. Roses are a safer gift for a home with pets ...
      10. Real-touch artificial tulips (homeheap.example/p/77310)
      Set of 15 latex stems, 34 cm, $18.49. Choose from 22 colours. "My mother-in-law watered them for a month," writes one buyer ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c9, name: search, arguments: '{"query": "florist local delivery charge 14 February Millbrook Eastwick"}'}
  - role: tool
    after: 2
    tool_call_id: c9
    text: |-
      1. Delivery | Eastwick Flower Room (eastwickflowers.example/delivery)
      $12 in town and $18 to the villages. On 13 and 14 February we deliver between 8 and 7 and can't promise a time, however nicely you ask ...
      2. Our service | Maison Verbena (maisonverbena.example/service)
      Complimentary on orders above $150, otherwise $25. A one-hour window may be reserved for $40. Our driver will telephone the recipient on approach ...
      3. Stop losing money on the van (shopcoach.example/florists/delivery)
      Count wages, fuel, insurance and second attempts, and the typical drop costs a small shop $13.20. Yet 4 in 10 shops charge less than $10 ...
      4. Holiday surcharge, yes or no? (floristforum.example/t/6102)
      Added $5 last year and got more grief about that than about the roses going up by thirty. People understand flowers costing more, but the road is the same road ...
      5. Why shoppers abandon baskets (cartlab.example/research)
      Extra charges at the last step were the main reason for 48% of those who left. Showing the delivery price on the product page cut losses by a fifth ...
      6. Drivers wanted, 13-14 Feb (millbrookjobs.example/4471)
      Own car and phone needed. $7 a parcel, 25 to 35 parcels a day. Must be cheerful and able to keep a vase upright. Immediate start ...
      7. Questions | Fern & Fable (fernfable.example/faq)
      We deliver by cargo bike within 5 km for $10, on Thursdays, Fridays and Saturdays. If nobody is in we'll find a shady spot or a kind neighbour ...
      8. Parcel prices (swiftparcel.example/rates)
      Next day up to 2 kg, $10.95. Saturday supplement $8.50. Flowers and other perishables travel at the sender's risk and must not contain water ...
      9. Sending flowers to a patient (millbrookhospital.example/visiting)
      Deliveries are accepted at main reception from 10 to 4. Please give the full name and ward. Flowers are not allowed on wards 3 and 9 ...
      10. Route planning for small fleets (dropwise.example/florists)
      Fit up to 30% more stops into each run, with photo proof and live tracking. From $39 a driver each month. Try it free for 14 days ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c10, name: search, arguments: '{"query": "Millbrook events and notices 13 14 February"}'}
  - role: tool
    after: 2
    tool_call_id: c10
    text: |-
      1. What's on in February (visitmillbrook.example/february)
      Snowdrop walks at the abbey every weekend, $6. Farmers' market on the 7th and 21st. Half-term pottery for ages 5 to 11 begins on the 16th ...
      2. Sweethearts' dance (oldboathouse.example/events)
      Saturday 14th, 7:30 until late, with the Weir Lane Swing Band. Tickets $22, including supper. Beginners' lesson at 7. Only 30 places left ...
      3. Millbrook 10K and fun run (millbrookharriers.example/10k)
      This year's race moves to Sunday 19 April after two icy winters. Entries are limited to 600. The route again starts and ends at the bridge ...
      4. Rovers fixtures (millbrookrovers.example/fixtures)
      7 Feb, home to Eastwick Town. 14 Feb, away to Saltby United, coach leaves at 11:15, $15 return. 21 Feb, home to Colliers ...
      5. Winter films | The Regal (regalmillbrook.example)
      A weekend of black-and-white romances, Friday to Sunday at 5 and 8. Sofa seats for two $34. The lift is out of order until March ...
      6. Public notices, week 3 (millbrookcouncil.example/notices)
      Application 0117, rear extension, 8 Abbey Close. Pond Street, resurfacing, no vehicles 14 Feb from 13:00, footway open. Bin collections move by one day from 16 Feb ...
      7. Blind date with a book (millbrooklibrary.example/news)
      From the 9th to the 14th, borrow a novel wrapped in brown paper with only three clues on the front. Last year 212 books found a reader ...
      8. Millbrook long-range forecast (skywatch.example/millbrook)
      Mid-February is typically 2 to 8 degrees, with rain on 11 days of the month. Forecasts more than ten days ahead are a rough guide only ...
      9. Wedding fair at Eastwick Hall (eastwickhall.example/fair)
      Sunday 15 February, 11 to 3. Meet over 40 suppliers. Free entry for couples who register. A few stands are still available at $120 ...
      10. Millbrook Winter Carnival (millbrooklakes.example/carnival)
      Ice fishing, sled dogs and a chilli contest, 13 to 15 February at Millbrook Lakes, North Province. Day pass $18. Shuttle from the ski lodge ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c11, name: read_sheet, arguments: '{"name": "shop-costs"}'}
  - role: tool
    after: 1
    tool_call_id: c11
    text: |-
      shop-costs (edited 3 Nov)
      product,stems,wrap and ribbon,foliage,labour,everything but flowers
      dozen roses,12,3.40,2.20,5.50,11.10
      half dozen roses,6,2.40,1.40,4.00,7.80
      single rose,1,0.60,0.00,0.70,1.30
      tulip bunch,15,2.40,0.00,3.00,5.40
      seasonal hand-tied,18,3.40,3.30,7.50,14.20
      table posy,9,0.30,1.10,4.50,5.90
      welcome jug,30,12.00,4.40,11.00,27.40

      overhead,monthly
      rent,1650
      electricity,310
      van lease and insurance,425
      website and till,89
      green bin,36
      radio licence (ask if we still need this),14

      card fees 2.9% of takings, not included above
      labour at 22.00 an hour including tea
  - role: assistant
    after: 7
    text: >-
      Half dozens nearby run from $36 to $52, leaving out the hatbox, and usually sit at about 60% of
      the dozen. Florists want $39 to $48 for fifteen tulips, and supply is good. Delivery is mostly
      $10 to $18, so your $14 is in the middle, and holiday surcharges seem to annoy people more
      than dearer flowers do. The fun run has moved to April. There's a dance at the Old Boathouse
      on the Saturday night, which may bring a few late buyers. I have your making costs now too.
  - role: user
    after: 420
    text: >-
      Good. Two things. Harbour Lane have just emailed a new list with the word "regrettably" in it,
      I've saved it as supplier-february-revised and I can't face opening it. And I was telling Mrs
      Abara about all this while I did her carnations and you should have seen her face. Bring the
      ceiling down to $80. Do people really hold it against you when it goes up? Would it help to
      knock something off for ordering early? Then give me actual numbers.
  - role: assistant
    after: 4
    text: I'll open it for you.
    tool_calls:
      - {id: c12, name: read_sheet, arguments: '{"name": "supplier-february-revised"}'}
  - role: tool
    after: 1
    tool_call_id: c12
    text: |-
      supplier-february-revised: Harbour Lane Wholesale, issued 19 Jan
      Regrettably, cold weather at the farms and higher air freight oblige us to amend the lines
      below. All other lines and our terms stand as issued on 6 Jan.

      code,item,length,box,holiday,availability
      R401,rose Scarlet Penny,40 cm,150,$1.50,good
      R502,rose Cardinal Waltz,50 cm,125,$1.95,limited
      R603,rose Red Ember (your regular),60 cm,125,$2.10,fair
      R704,rose Grand Duchess,70 cm,100,$3.25,waiting list
      R611,rose Blush Hour,60 cm,125,$1.45,good
      S220,spray rose red,50 cm,100,$1.70,fair
      G010,gypsophila,70 cm,100,$1.30,good
      T100,tulip single red or pink,38 cm,250,$0.78,good (no change)

      We thank you for your understanding. Our office closes at 14:00 on Fridays.
  - role: assistant
    after: 4
    text: Roses are up again, though it could be worse. Now, how customers take a rise.
    tool_calls:
      - {id: c13, name: search, arguments: '{"query": "do customers resent holiday price rises small shop fairness"}'}
  - role: tool
    after: 2
    tool_call_id: c13
    text: |-
      1. When is a price rise fair? (cartlab.example/research/fairness)
      In our panel of 1,140 shoppers, 72% accepted a rise when told that the shop's own costs had gone up. Only 24% did when the reason given was high demand ...
      2. I doubled my prices and nobody left (shopcoach.example/stories/doubled)
      A candle maker explains how she found the courage to charge her worth. Her six-week course is now open for enrolment at $349 ...
      3. Regulars and the February price (floristforum.example/t/3318)
      Mine don't buy roses that week anyway, they know better. The ones who grumble are the once-a-year men, and they come back next year to grumble again ...
      4. Cafe drops surge pricing after a week (weekendpaper.example/business/cafe)
      Charging 60 cents more for coffee before nine seemed clever until the reviews came in. "We've learnt our lesson," said the owner, whose rating fell to 3.2 ...
      5. Put it back down promptly (petalpress.example/business/after)
      What customers remember is whether the price returned to normal. Shops that said in advance when it would had half as many complaints ...
      6. Florist accused of cashing in (eastwickecho.example/news/roses)
      A shopper was "stunned" to be asked $140 for a bouquet that cost $65 in January. The shop said its own bill had more than doubled. 87 comments ...
      7. Price elasticity explained (econbasics.example/elasticity)
      If a 10% rise in price cuts sales by less than 10%, demand is called inelastic. Gifts tied to a fixed date are a textbook example ...
      8. Always have something for a ten-dollar bill (askaflorist.example/small-budgets)
      The schoolboy buying one stem today is the bridegroom of ten years' time. Keep one thing in the shop that anyone can afford, and wrap it just as carefully ...
      9. Shrinking packs anger shoppers most (fairbuyer.example/news/shrink)
      Two thirds would rather pay more than find they had quietly been given less. Shorter stems and thinner bunches were among the examples sent in ...
      10. Letter templates for a price increase (formdrawer.example/price-letter)
      Dear valued customer, as part of our ongoing commitment to excellence ... Choose from 15 free templates. Sign up to remove the watermark ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c14, name: search, arguments: '{"query": "florist early order discount Valentine results"}'}
  - role: tool
    after: 2
    tool_call_id: c14
    text: |-
      1. Small carrots work (petalpress.example/business/early-orders)
      Shops offering $5 off took 34% of their holiday orders by the first week of February, against 19% for those offering nothing. Ten dollars off did barely better, at 37% ...
      2. Early bird was a flop for us (floristforum.example/t/5940)
      Gave 20% off and the only takers were the organised people who always order early. Cost me about $600 to change nobody's behaviour ...
      3. Dollars off or percent off? (cartlab.example/research/framing)
      On cheap items a percentage sounds larger, and on dear ones the cash amount does. In a gift shop trial, the difference in take-up was under 2 points ...
      4. Order by 1 February and save (posypost.example/early)
      Take 15% off everything in the Valentine's range with CUPID15. New customers only. Not valid on shipping, subscriptions or gift cards ...
      5. Give something instead (shopcoach.example/florists/add-value)
      A box of chocolates that costs you $3 feels like $10 to the customer. Free extras protect your headline price and help a neighbouring business ...
      6. When do people order? (retailpulse.example/timing)
      Some 46% of Valentine's flower orders are placed on the 13th or 14th. The busiest single hour online is 11 am on the 13th ...
      7. Take payment up front (floristforum.example/t/4466)
      Had eleven uncollected dozens one year, all reserved by phone, and at least two of the couples had split up. Now it's paid for or it isn't an order ...
      8. Three emails that fill your order book (mailmoth.example/florists)
      Send the first three weeks ahead, the second when the offer ends, and the last on the 12th. Florists on our platform see 41% of them opened ...
      9. Rules on "was" and "now" prices (tradingrules.example/discounts)
      A saving must be measured against a price that you really charge. For an advance offer, state the end date and the price that applies afterwards ...
      10. Early bird menu (redroseinn.example/early)
      Two courses for $24 when you are seated by 6, Monday to Thursday. Not available from 12 to 14 February. Children eat for $8 ...
  - role: assistant
    after: 6
    needs: [stem-cost, waste]
    text: >-
      Now the cost of each bouquet, with roses at the revised $2.10 and an allowance for the 8% that
      you had to throw away last year.
    tool_calls:
      - {id: c15, name: calculator, arguments: '{"expression": "12 * 2.10 / 0.92 + 11.10; 6 * 2.10 / 0.92 + 7.80; 15 * 0.78 + 5.40"}'}
  - role: tool
    after: 1
    tool_call_id: c15
    text: 38.4913; 21.4957; 17.1
  - role: assistant
    after: 3
    needs: [margin]
    text: Next, the lowest prices that leave your accountant's 45%.
    tool_calls:
      - {id: c16, name: calculator, arguments: '{"expression": "38.49 / (1 - 0.45); 21.50 / (1 - 0.45); 17.10 / (1 - 0.45)"}'}
  - role: tool
    after: 1
    tool_call_id: c16
    text: 69.9818; 39.0909; 31.0909
  - role: assistant
    after: 8
    needs: [price-ending, ceiling]
    text: >-
      The dozen costs you $38.49 to make and can't go below $69.98. Only one figure between that and
      your $80 will end in a seven, so the dozen is $77. By the same rule the half dozen is $47 and
      the tulips $37. Customers mostly accept a rise when you tell them your own costs went up and
      say when it comes back down. For early orders I'd take $5 off the dozen: bigger offers don't
      seem to do much more, and $72 still clears the floor.
  - role: user
    after: 1320
    text: >-
      So six roses will cost what twelve normally do. I feel faint, but fine. Yes to the five dollars
      off, until the 7th. Dov dropped in for a chat, which is never free, and it's $11.50 a drop now
      because of the Saturday. Can you find me a decent way to word a sign about the prices? And is
      it safe to take the roses on the Monday van or will they be over by the weekend? Mainly I
      want to know I'm not dearer than that lot on Market Square.
  - role: assistant
    after: 4
    tool_calls:
      - {id: c17, name: search, arguments: '{"query": "shop sign wording explain Valentine rose prices to customers"}'}
  - role: tool
    after: 2
    tool_call_id: c17
    text: |-
      1. Say it once, plainly (petalpress.example/business/signs)
      The best signs we saw gave the reason in one sentence and the date when things go back to normal. The worst ran to 200 words and began "Due to circumstances" ...
      2. Show us your signs (floristforum.example/t/6155)
      Ours says "Roses cost us double this week. We don't like it either." Haven't had an argument at the counter since. Reply: stealing this, thank you ...
      3. Stop apologising for your prices (shopcoach.example/pricing/sorry)
      Every "unfortunately" tells the customer that something is wrong. State the number, then be quiet. Practise in front of a mirror until it feels ordinary ...
      4. 50 funny florist signs (gigglefeed.example/florist-signs)
      Number 12 shows three bouquets of increasing size under the words "How much trouble are you in?" Number 31 got one shop a visit from the vicar ...
      5. From farm to vase in 96 hours (stemtrade.example/posters)
      A free A3 poster for members, following one rose through 9 pairs of hands, two lorries and an aeroplane. Print it and hang it by the till ...
      6. Displaying prices: a guide for retailers (tradingrules.example/display)
      Prices must be easy to see without asking and must include any charge that the buyer cannot avoid. Delivery may be shown separately if collection is offered ...
      7. How much can a passer-by read? (signsmith.example/advice)
      About eight words at walking pace. Letters 5 cm high can be read from 15 metres. Use two colours at most, and leave a third of the space empty ...
      8. Pavement sign permits (millbrookcouncil.example/a-frames)
      One sign for each business, no taller than 1.1 m, leaving 1.8 m of clear footway. The yearly fee is $65. Signs must be taken in overnight ...
      9. A note about February | Eastwick Flower Room (eastwickflowers.example/note)
      The whole world wants the same flower on the same day, and growers charge accordingly. If you'd like more for your money, ask us what's in season ...
      10. Liquid chalk pens, set of 8 (homeheap.example/p/20984)
      Rain-resistant, with a reversible 6 mm tip, $13.99. For non-porous surfaces only. One reviewer warns that the red dries closer to salmon ...
  - role: assistant
    after: 3
    tool_calls:
      - {id: c18, name: search, arguments: '{"query": "how many days can florists hold cut roses in cold storage before sale"}'}
  - role: tool
    after: 2
    tool_call_id: c18
    text: |-
      1. Holding roses for the holiday (stemtrade.example/guides/holding)
      At 1 to 2 degrees, five days in store takes about a day off vase life. At 6 degrees the same wait takes three. Check with your own thermometer, not the dial ...
      2. Monday or Wednesday delivery? (floristforum.example/t/6071)
      They were all cut the same week anyway, so the only question is whose fridge they sit in. I split mine so that we aren't stripping thorns until midnight ...
      3. Grey mould in cut roses (growerlab.example/botrytis)
      Spores germinate within 4 to 8 hours on wet petals. Avoid swings in temperature, which cause condensation inside the sleeve, and leave space between buckets ...
      4. Processing, step by step (askaflorist.example/processing)
      Cut 3 cm from each stem and stand them in clean, cold solution with the collars still on. Give them at least 4 hours to drink before you arrange them ...
      5. Refrigerated trailer hire (chillhire.example/rates)
      A 2.4 m trailer runs from an ordinary socket. $95 a day or $380 a week, plus $60 delivery. February is almost fully booked ...
      6. Can I keep a bouquet in the fridge overnight? (homehints.example/bouquet)
      Yes, if you take out the apples first and keep it away from the back wall, where it may freeze. An unheated garage often does just as well ...
      7. What causes bent neck? (growerlab.example/bent-neck)
      Air or bacteria block the stem just below the head. In trials, dirty buckets shortened vase life from 11 days to 6, whatever the variety ...
      8. Don't overfill it (petalpress.example/business/cold-chain)
      Made-up bouquets take around three times the room of bunched stems. Every year some shop discovers this at ten at night on the 13th ...
      9. Dry storage for up to two weeks (growerlab.example/dry-storage)
      Boxed stems held at 0.5 degrees and high humidity opened normally after 14 days. Few retail units can hold so steady a temperature ...
      10. How to dry your Valentine's roses (lovenotes.example/drying)
      Hang them upside down somewhere dark and airy for 2 to 3 weeks. Reds darken almost to black. A little hairspray helps to keep the petals on ...
  - role: assistant
    after: 7
    needs: [rival-price]
    text: >-
      You're not dearer. Thistle & Twine on Market Square are asking $84, so you're $7 under them.
      Monday's roses will be fine on Saturday if you hold them at 1 to 2 degrees, but I'd split the
      order between the Monday and Wednesday vans to spread the work. For the sign: "Growers charge
      us double for roses this week. Back to normal on Monday 16th. The tulips are lovely."
  - role: user
    after: 260
    text: >-
      Ha! Under them AND ours have heads on. Love the sign. Right, how many boxes of red do I get?
      Singles as well, remember, we always do a bucket of those. I don't want to run out at three
      o'clock again but I'm not hiring a trailer, and the cooler takes 1,200 roses at the very most
      once the tulips are in, and that's with my lunch on the windowsill. My niece is setting up
      the website bit tonight and she's made the code EARLYFISH, she thinks that's hilarious.
  - role: assistant
    after: 4
    text: I'll start from last year's sales, and see how other shops allow for a higher price.
    tool_calls:
      - {id: c19, name: calculator, arguments: '{"expression": "74 * 12 + 41 * 6 + 96"}'}
      - {id: c20, name: search, arguments: '{"query": "how many red roses to order Valentine small florist after raising prices"}'}
  - role: tool
    after: 1
    tool_call_id: c19
    text: "1230"
  - role: tool
    after: 1
    tool_call_id: c20
    text: |-
      1. Buy from your records, not your nerves (petalpress.example/business/buying)
      Start with what you sold last year, adjust for the day of the week, and add your usual losses. Selling out in the last two hours means you got it about right ...
      2. Went from 55 to 79, here's what happened (floristforum.example/t/5712)
      Dozens dropped by about a tenth, halves went up, and the stem count came out nearly the same. I'd been sick with worry for nothing ...
      3. Rose order calculator (shopcoach.example/tools/roses)
      Enter three years of sales to get a suggested order. A typical shop with two staff buys between 900 and 1,600 reds. Members only, $29 a month ...
      4. 400 left on the 15th (floristforum.example/t/3904)
      The rep talked me into four extra boxes. We did a half-price weekend, then the care home, then confetti. I can still smell them ...
      5. The newsvendor problem (econbasics.example/newsvendor)
      How much stock should you buy when it's worthless tomorrow? Weigh the profit lost on a missed sale against the cost of an unsold item ...
      6. When the reds run out (askaflorist.example/sold-out)
      By late afternoon, 7 in 10 customers will take whatever is wrapped and pretty. Have pink and mixed bunches ready, and take the roses off your website first ...
      7. Record imports expected (freightwire.example/flowers)
      Inspectors expect to clear 940 million stems in the six weeks before the holiday, up 3%. About 1,800 shipments were held for pests last season ...
      8. Sharing a box (floristforum.example/t/6120)
      Anyone near Saltby want to go halves on 70 cm reds? I only need 50 for one customer who does this every year and I daren't ask why ...
      9. Count them in (stemtrade.example/guides/claims)
      Open every box on arrival and photograph the label with any damage. Wholesalers say that 6 in 10 refused claims were simply made too late ...
      10. How many roses fill a room? (lovenotes.example/proposal)
      For a hotel proposal, planners suggest 300 stems and 2,000 loose petals. Ask about the cleaning charge first, which can be as much as $250 ...
  - role: assistant
    after: 4
    text: Taking off the Saturday dip, adding back the losses, then dividing into boxes.
    tool_calls:
      - {id: c21, name: calculator, arguments: '{"expression": "1230 * 0.85 / 0.92; 1230 * 0.85 / 0.92 / 125"}'}
  - role: tool
    after: 1
    tool_call_id: c21
    text: 1136.4130; 9.0913
  - role: assistant
    after: 2
    tool_calls:
      - {id: c22, name: calculator, arguments: '{"expression": "9 * 125; 10 * 125; 9 * 125 * 2.10"}'}
  - role: tool
    after: 1
    tool_call_id: c22
    text: 1125; 1250; 2362.5
  - role: assistant
    after: 6
    needs: [cooler]
    text: >-
      Nine boxes: 1,125 stems for $2,362.50. I estimate that you'll need about 1,136, so it's close,
      but ten boxes would be 1,250 and you only have room for 1,200. If the reds do go late on
      Saturday, most people will take tulips by then, so have plenty wrapped.
  - role: user
    after: 540
    text: >-
      Nine it is. Two thousand three hundred dollars of roses, dear God. Last bit and then I must do
      the buckets. Does delivery still wash its face at $14 with the card fees, or can I pass those
      on? Roughly what do I clear on the week? Then put it all in one note I can print, with who
      needs what from me and by when, and anything that's going to bite me on the day.
  - role: assistant
    after: 4
    tool_calls:
      - {id: c23, name: search, arguments: '{"query": "small shop pass card fees to customers surcharge rules"}'}
  - role: tool
    after: 2
    tool_call_id: c23
    text: |-
      1. Card surcharges (tradingrules.example/surcharges)
      Whether you may add a charge depends on where you trade and on your agreement with the card processor. Where allowed, it must be shown before the customer orders ...
      2. Merchant terms, section 14 (tilltap.example/terms)
      You shall not impose a fee or a minimum spend for card payments without 30 days' written notice to us. Refunds do not return the original processing charge ...
      3. Shoppers hate the last 3% (cartlab.example/research/surcharge)
      Given the same total, 61% rated a shop lower when part of it appeared as a card fee. One in five said that they would not go back ...
      4. Do you add card fees? (floristforum.example/t/4981)
      Tried it for a month and spent longer explaining the 90 cents than making the bouquet. Just build it in, like the paper and the rent ...
      5. Compare card readers (bizpicker.example/readers)
      Rates run from 1.6% to 3.4%, with readers from $19 to $249. Shops taking more than $15,000 a month can often negotiate. We may earn a commission ...
      6. Cash is down to one sale in eight (retailpulse.example/payments)
      Small shops took 12% of payments in cash last year, down from 33% a decade ago. Market stalls and barbers remain the main exceptions ...
      7. Watch for holiday fraud (petalpress.example/business/fraud)
      Be wary of a large phone order from a new customer who tries several cards. Each disputed payment can cost $25 on top of the lost flowers ...
      8. Taking payments offline (tilltap.example/help/offline)
      If the connection drops, your reader can store up to 200 payments for 24 hours. Turn this on beforehand in Settings. Declined payments are at your own risk ...
      9. Are bank charges deductible? (ledgerlamp.example/expenses)
      Processing fees are an ordinary business expense. Record the full sale as income and the fee separately, rather than entering only what reaches the bank ...
      10. Bakery's 50-cent fee divides village (eastwickecho.example/news/bakery)
      The owner says that cards cost her $4,100 last year. One customer has begun paying for his daily loaf in pennies as a protest ...
  - role: assistant
    after: 4
    needs: [courier]
    text: Passing on the fees isn't worth the bother. Here's what $14 leaves after them and the new $11.50 a drop.
    tool_calls:
      - {id: c24, name: calculator, arguments: '{"expression": "14 * (1 - 0.029) - 11.50"}'}
  - role: tool
    after: 1
    tool_call_id: c24
    text: "2.094"
  - role: assistant
    after: 4
    text: Now the week's bouquets, at 85% of last year's numbers, with a third of the dozens ordered early.
    tool_calls:
      - {id: c25, name: calculator, arguments: '{"expression": "42 * 77 + 21 * 72 + 35 * 47 + 49 * 37; 63 * 38.49 + 35 * 21.50 + 49 * 17.10"}'}
  - role: tool
    after: 1
    tool_call_id: c25
    text: 8204; 4015.27
  - role: assistant
    after: 2
    tool_calls:
      - {id: c26, name: calculator, arguments: '{"expression": "8204 * (1 - 0.029) - 4015.27"}'}
  - role: tool
    after: 1
    tool_call_id: c26
    text: "3950.814"
  - role: assistant
    after: 10
    needs: [chalkboard, order-deadline, road-closure, discount-code]
    text: |-
      Valentine's week, 9 to 14 February

      Dozen red roses $77. Half dozen $47. Fifteen tulips $37. Delivery stays at $14, which leaves about $2 a drop. I estimate that the bouquets clear about $3,950 before overheads.

      - Tonight: your niece sets up EARLYFISH, $5 off the dozen until 7 February.
      - Tomorrow: give Wilf the prices and the sign wording for the chalkboard.
      - By noon on 28 January: pre-book nine boxes of Red Ember and your tulips with Harbour Lane, split between the 9 and 11 February vans.
      - Monday 16th: the dozen goes back to $47.

      One thing could bite, and I should have raised it sooner. A council notice says Pond Street is shut to vehicles for resurfacing from 1 pm on the 14th. People can still walk in, but ask Dov to collect everything that morning.
