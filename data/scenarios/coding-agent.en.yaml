version: 1
title: The delivery-fee bug
description: A coding agent finds out why the website of Goldfish Flowers overcharges for delivery, fixes it and prepares the refunds.
origin: Model-written for this course. The people, shops, replies and tool results are fictional.
tools:
  - name: read_file
    description: Read a file in the repository.
    parameters:
      type: object
      properties:
        path: {type: string}
      required: [path]
  - name: edit_file
    description: Replace one exact piece of text in a file.
    parameters:
      type: object
      properties:
        path: {type: string}
        old: {type: string}
        new: {type: string}
      required: [path, old, new]
  - name: search
    description: Find lines that match a regular expression.
    parameters:
      type: object
      properties:
        pattern: {type: string}
      required: [pattern]
  - name: run
    description: Run a shell command and return its output.
    parameters:
      type: object
      properties:
        command: {type: string}
      required: [command]
facts:
  - id: ticket
    label: Ticket number
    kind: early
    subject: ["ticket", "tracker", "commit", "issue"]
    value: ["SHOP-212"]
  - id: reviewer
    label: Who reviews the change
    kind: early
    subject: ["review", "reviews", "reviewer", "reviewed"]
    value: ["Ines"]
  - id: till
    label: Folder to leave alone
    kind: early
    subject: ["till"]
    value: ["off limits", "off-limits", "not touch", "don't touch", "not edit", "not modify", "leave alone"]
  - id: threshold
    label: Free delivery threshold
    kind: corrected
    subject: ["free delivery", "free-delivery", "threshold", "FREE_DELIVERY_FROM"]
    value: ["120", "12000"]
    superseded: ["$100", "100 dollars"]
  - id: base-branch
    label: Branch to merge into
    kind: corrected
    subject: ["pull request", "PR", "branch"]
    value: ["spring-launch"]
    superseded: ["develop"]
  - id: refund-method
    label: How to pay people back
    kind: corrected
    subject: ["refund", "refunds", "refunded"]
    value: ["their cards", "their card", "to card", "to cards", "to the card", "by card", "card refunds", "original card"]
    superseded: ["in vouchers", "as vouchers", "with vouchers", "by voucher"]
  - id: bug-date
    label: When the bug went in
    kind: buried
    subject: ["zone lookup", "a41c9e7", "speed-up"]
    value: ["2026-03-09", "9 March", "March 9"]
  - id: staging
    label: Name of the staging slot
    kind: buried
    subject: ["staging"]
    value: ["minnow"]
  - id: refund-format
    label: Refund file separator
    kind: buried
    subject: ["refund", "refunds", "importer"]
    value: ["semicolons", "semicolon"]
  - id: phone
    label: The shop's phone number
    kind: late
    subject: ["ring", "phone", "number", "call"]
    value: ["555-0142"]
  - id: go-live
    label: When it can go live
    kind: late
    subject: ["live", "deploy", "release"]
    value: ["Thursday"]
messages:
  - role: system
    text: >-
      You are a coding agent working in goldfish-web, the repository behind the website of Goldfish
      Flowers, a small flower shop. Read code before you change it, keep changes small, and run the
      tests after each fix. When you fix a bug, add a test that would have caught it. Never deploy
      to the live site or move money yourself. The person you are talking to looks after the site in
      her spare time and is not a professional programmer, so explain what you found in plain words
      and say what you have not checked.
  - role: user
    after: 0
    text: >-
      Hi, the site is overcharging some people for delivery and my aunt is getting it in the neck at
      the counter. Latest is order GF-20533, a dozen roses to Weir Lane: the page said $14 and she
      got billed $22. I've tried it five times and it's always right for me. Can you find it and fix
      it? It's ticket SHOP-212, put that in the commit or the tracker nags me. When you're done open
      a pull request against develop, and Ines should review it, she's the only one of us who did
      this at college. The till folder is off limits by the way, the printer company maintains that
      and they get very sniffy.
  - role: assistant
    after: 4
    text: >-
      I'll get my bearings and find where the fee is worked out.
    tool_calls:
      - {id: c1, name: read_file, arguments: '{"path": "README.md"}'}
      - {id: c2, name: search, arguments: '{"pattern": "delivery_fee\\(|zone_for\\("}'}
  - role: tool
    after: 1
    tool_call_id: c1
    text: |-
      # goldfish-web

      The website and checkout of Goldfish Flowers. Python 3.11, SQLite, no build step.

      ## Running it

          make dev        # port 8040, with 30 sample products
          pytest -q       # run before every commit

      Money is always whole cents. Format it with `dollars()` only when it is shown.
      `data/orders.db` is last night's copy of the live orders, without names or card details.

      ## Layout

      - `shop/` basket, checkout and delivery
      - `web/` templates and scripts
      - `till/` receipts for the counter printer (58 mm paper, 32 columns)
      - `scripts/` one-off jobs

      ## Releasing

      `shopctl deploy SLOT` copies the working tree to a slot and restarts it, which takes about
      40 seconds. Slot `carp` is the live site. For staging use `minnow`; `guppy` still exists but
      points at the 2024 database. The last 5 releases are kept, and `shopctl rollback` restores one.

      ## Odds and ends

      Product photographs are 1200 x 1500 and under 300 kB. The certificate renews itself every
      60 days. If order emails stop, the mailbox is probably full again.
  - role: tool
    after: 1
    tool_call_id: c2
    text: |-
      shop/api.py:5:    quote = delivery_fee(query["postcode"], int(query["subtotal"]))
      shop/checkout.py:32:    quote = delivery_fee(form["postcode"], goods, exact_time="exact_time" in form)
      shop/fees.py:24:def delivery_fee(postcode, subtotal, exact_time=False):
      shop/fees.py:25:    zone = zone_for(postcode)
      shop/fees.py:34:def redelivery_fee(attempts):
      shop/zones.py:25:def zone_for(postcode):
      tests/test_fees.py:11:    assert delivery_fee(postcode, 4700).total == fee
      tests/test_fees.py:15:    assert delivery_fee("ZZ9 9ZZ", 4700).zone == "C"
      tests/test_fees.py:19:    assert delivery_fee("MB4 2QT", 18900).total == 0
      tests/test_fees.py:23:    assert delivery_fee("MB4 2QT", 12900).total == 1400
      tests/test_fees.py:27:    assert delivery_fee("MB2 6PW", 21000, exact_time=True).total == 1200
      tests/test_fees.py:31:    assert [redelivery_fee(n) for n in (1, 2, 3)] == [0, 1400, 2800]
      12 matches
  - role: assistant
    after: 3
    tool_calls:
      - {id: c3, name: read_file, arguments: '{"path": "shop/fees.py"}'}
  - role: tool
    after: 1
    tool_call_id: c3
    text: |-
      """What we charge to deliver an order."""

      from dataclasses import dataclass

      from shop import settings
      from shop.zones import zone_for


      @dataclass(frozen=True)
      class Quote:
          zone: str
          base: int
          extras: int

          @property
          def total(self):
              return self.base + self.extras


      def dollars(cents):
          return f"${cents // 100}.{cents % 100:02d}"


      def delivery_fee(postcode, subtotal, exact_time=False):
          zone = zone_for(postcode)
          base = settings.ZONE_FEES[zone]
          if subtotal > settings.FREE_DELIVERY_FROM:
              base = 0
          # An exact time ties up the van, so it is charged even on big orders.
          extras = settings.EXACT_TIME_FEE if exact_time else 0
          return Quote(zone, base, extras)


      def redelivery_fee(attempts):
          # TODO: waive this when the mistake was ours
          return max(0, attempts - 1) * settings.SECOND_ATTEMPT_FEE
  - role: assistant
    after: 3
    tool_calls:
      - {id: c4, name: read_file, arguments: '{"path": "shop/settings.py"}'}
  - role: tool
    after: 1
    tool_call_id: c4
    text: |-
      """Values that the shop changes from time to time. Money is in cents."""

      SHOP_NAME = "Goldfish Flowers"
      SITE_URL = "https://goldfish-flowers.example"

      OPENING_HOUR = 8
      CLOSING_HOUR = 18
      SAME_DAY_CUTOFF_HOUR = 13
      MAX_DAYS_AHEAD = 90
      SLOT_CAPACITY = 6

      ZONE_FEES = {"A": 800, "B": 1400, "C": 2200}
      DEFAULT_ZONE = "C"
      EXACT_TIME_FEE = 1200
      SECOND_ATTEMPT_FEE = 1400
      FREE_DELIVERY_FROM = 15000

      MINIMUM_ORDER = 2000
      GIFT_MESSAGE_LENGTH = 180
      BASKET_LIFETIME_MINUTES = 45
      PAYMENT_TIMEOUT_SECONDS = 20
  - role: assistant
    after: 4
    text: >-
      $22 is the zone C fee, and C is also the default. I'll see what the server recorded for that
      order.
    tool_calls:
      - {id: c5, name: run, arguments: '{"command": "grep -B7 -A5 GF-20533 logs/web.log"}'}
  - role: tool
    after: 1
    tool_call_id: c5
    text: |-
      2026-03-23 10:41:02 INFO http GET /products/dozen-red-roses 200 38ms 14211B
      2026-03-23 10:41:19 INFO http POST /basket 303 12ms basket=b91f items=1 goods=4700
      2026-03-23 10:41:20 INFO http GET /checkout 200 21ms 6034B
      2026-03-23 10:41:44 WARN http GET /apple-touch-icon.png 404 2ms
      2026-03-23 10:42:07 INFO http GET /api/quote?postcode=MB4+2QT&subtotal=4700 200 4ms zone=B total=1400
      2026-03-23 10:43:31 INFO shop.zones no zone for 'mb4 2qt', using default
      2026-03-23 10:43:33 INFO payments pay_9Kd4 authorised amount=6900 in 1840ms
      2026-03-23 10:43:33 INFO orders GF-20533 created goods=4700 delivery=2200 zone=C slot=2026-03-24/2
      2026-03-23 10:43:33 INFO http POST /checkout 303 1912ms
      2026-03-23 10:43:35 INFO mail confirmation queued id=55120 queue=1
      2026-03-23 10:44:10 INFO http GET /robots.txt 200 1ms 68B
      2026-03-23 10:45:00 INFO jobs expired 3 baskets, 17 open
      2026-03-23 10:46:52 INFO http GET /products?colour=yellow&page=2 200 64ms 22907B
  - role: assistant
    after: 4
    text: >-
      The quote used capitals, but the order arrived in lower case and found no zone.
    tool_calls:
      - {id: c6, name: read_file, arguments: '{"path": "shop/zones.py"}'}
      - {id: c7, name: read_file, arguments: '{"path": "data/zones.csv"}'}
  - role: tool
    after: 1
    tool_call_id: c6
    text: |-
      """Which delivery zone a postcode is in."""

      import csv
      import logging
      from functools import cache
      from pathlib import Path

      from shop import settings

      log = logging.getLogger(__name__)
      ZONES_FILE = Path(__file__).parent.parent / "data" / "zones.csv"


      @cache
      def _zones():
          with ZONES_FILE.open(newline="") as file:
              return {row["district"]: row["zone"] for row in csv.DictReader(file)}


      def district(postcode):
          """'MB4 2QT' -> 'MB4'"""
          return postcode.split(" ")[0]


      def zone_for(postcode):
          zone = _zones().get(district(postcode))
          if zone is None:
              log.info("no zone for %r, using default", postcode)
              return settings.DEFAULT_ZONE
          return zone
  - role: tool
    after: 1
    tool_call_id: c7
    text: |-
      district,zone,area,km,minutes
      MB1,A,Town centre,0.8,4
      MB2,A,Abbey and station,1.9,7
      MB3,A,Northfield,2.7,9
      MB4,B,Weir and Mill Road,7.4,19
      MB5,B,Hospital,5.2,14
      MB6,B,Ring Road estates,6.1,15
      MB7,B,Little Millbrook,8.8,21
      MB10,C,Upper valley,14.5,31
      MB11,C,Colliers Green,16.0,34
      MB12,C,Reservoir farms,19.3,42
      EW1,C,Eastwick centre,13.2,26
      EW2,C,Eastwick Hall,15.7,30
  - role: assistant
    after: 3
    text: >-
      Now why the page and the order disagree.
    tool_calls:
      - {id: c8, name: read_file, arguments: '{"path": "web/quote.js"}'}
  - role: tool
    after: 1
    tool_call_id: c8
    text: |-
      // Shows the delivery fee while the customer types.
      const field = document.getElementById("postcode");
      const output = document.getElementById("delivery-fee");
      const goods = document.getElementById("goods").dataset.cents;
      let timer;

      function tidy(text) {
        const compact = text.toUpperCase().replace(/\s+/g, "");
        return compact.slice(0, -3) + " " + compact.slice(-3);
      }

      async function refresh() {
        if (field.value.trim().length < 5) return;
        const query = new URLSearchParams({ postcode: tidy(field.value), subtotal: goods });
        const response = await fetch("/api/quote?" + query);
        if (!response.ok) {
          output.textContent = "Worked out at the next step";
          return;
        }
        const quote = await response.json();
        output.textContent = quote.total === 0 ? "Free" : "$" + (quote.total / 100).toFixed(2);
      }

      field.addEventListener("input", () => {
        clearTimeout(timer);
        timer = setTimeout(refresh, 250);
      });
  - role: assistant
    after: 3
    tool_calls:
      - {id: c9, name: read_file, arguments: '{"path": "web/checkout.html"}'}
  - role: tool
    after: 1
    tool_call_id: c9
    text: |-
      {% extends "base.html" %}
      {% block content %}
      <h1>Where are they going?</h1>
      <p class="banner">Free delivery on orders over $150</p>
      <form method="post" action="/checkout" novalidate>
        <label>Recipient <input name="recipient" autocomplete="off" maxlength="60"></label>
        <label>Street <input name="street" maxlength="80"></label>
        <label>Postcode
          <input name="postcode" id="postcode" size="9" style="text-transform: uppercase">
        </label>
        {% if error %}<p class="error" data-field="{{ error.field }}">{{ error }}</p>{% endif %}
        <label>Date <input name="date" type="date" min="{{ first_day }}" max="{{ last_day }}"></label>
        <label><input name="exact_time" type="checkbox"> At an exact time (+$12)</label>
        <label>Card message <textarea name="message" rows="4" maxlength="180"></textarea></label>
        <dl class="totals">
          <dt>Flowers</dt><dd id="goods" data-cents="{{ goods }}">{{ dollars(goods) }}</dd>
          <dt>Delivery</dt><dd id="delivery-fee">Enter a postcode</dd>
        </dl>
        <button>Pay now</button>
      </form>
      <script src="/static/quote.js?v=17" defer></script>
      {% endblock %}
  - role: assistant
    after: 3
    tool_calls:
      - {id: c10, name: run, arguments: '{"command": "git log -12 --date=short --format=''%h %ad %s''"}'}
  - role: tool
    after: 1
    tool_call_id: c10
    text: |-
      e07b3d2 2026-03-20 Add Easter wreaths, hide until the 27th
      91fa6c0 2026-03-18 Shrink hero photo from 2.4 MB to 280 kB
      5c2d81b 2026-03-16 Fix typo: ranunculus has three u's
      b38e4f9 2026-03-12 Raise slot capacity from 5 to 6
      a41c9e7 2026-03-09 Speed up zone lookup
      77d0a15 2026-03-05 Bump quote.js to v17
      0be92c4 2026-03-02 Sort products by popularity
      d6f1378 2026-02-23 Add MB12 (reservoir farms)
      3a95e60 2026-02-16 Dozen roses back to $47
      c84b7aa 2026-02-08 End the early-order offer
      2f60d93 2026-01-27 Valentine's prices and banner
      8e1c05f 2026-01-12 Update copyright year, only 12 days late
  - role: assistant
    after: 3
    tool_calls:
      - {id: c11, name: run, arguments: '{"command": "git show --format=%b a41c9e7"}'}
  - role: tool
    after: 1
    tool_call_id: c11
    text: |-
      Read the file once and use a dict. Quotes drop from 31 ms to 4 ms.

      diff --git a/shop/zones.py b/shop/zones.py
      index 6d1e0b4..f92a7c3 100644
      --- a/shop/zones.py
      +++ b/shop/zones.py
      @@ -12,9 +13,17 @@
      -def zone_for(postcode):
      -    compact = postcode.upper().replace(" ", "")
      -    with ZONES_FILE.open(newline="") as file:
      -        for row in csv.DictReader(file):
      -            if compact[:-3] == row["district"]:
      -                return row["zone"]
      -    return settings.DEFAULT_ZONE
      +@cache
      +def _zones():
      +    with ZONES_FILE.open(newline="") as file:
      +        return {row["district"]: row["zone"] for row in csv.DictReader(file)}
      +
      +
      +def district(postcode):
      +    """'MB4 2QT' -> 'MB4'"""
      +    return postcode.split(" ")[0]
      +
      +
      +def zone_for(postcode):
      +    zone = _zones().get(district(postcode))
      +    if zone is None:
      +        log.info("no zone for %r, using default", postcode)
      +        return settings.DEFAULT_ZONE
      +    return zone
  - role: assistant
    after: 6
    text: >-
      Found it. She typed her postcode in lower case. The page tidies it before asking for a quote,
      but the form sends it as typed, and since a recent speed-up the server no longer tidies it. It
      finds no match and silently charges for the farthest zone. Leaving out the space does the
      same. The box even displays capitals whatever you type, so nobody could have seen a
      difference. Shall I go ahead with the fix?
  - role: user
    after: 510
    text: >-
      Oh no. The speed-up was me. I was so proud of that. And I always type it properly because I
      know it's a test! Yes please fix it. We'll have to do something for the people who overpaid, I
      expect we'll refund them in vouchers, I'll ask. While you're in there my aunt has been on
      about free delivery starting at $100, since hardly anyone gets to the current amount. But do
      the bug first.
  - role: assistant
    after: 3
    text: >-
      It's an easy one to miss. I'll start with a test that fails.
    tool_calls:
      - {id: c12, name: read_file, arguments: '{"path": "tests/test_fees.py"}'}
  - role: tool
    after: 1
    tool_call_id: c12
    text: |-
      import pytest

      from shop.fees import delivery_fee, dollars, redelivery_fee


      @pytest.mark.parametrize(
          "postcode, fee",
          [("MB1 1AA", 800), ("MB4 2QT", 1400), ("MB7 9LD", 1400), ("MB11 3RS", 2200), ("EW1 5HH", 2200)],
      )
      def test_fee_follows_zone(postcode, fee):
          assert delivery_fee(postcode, 4700).total == fee


      def test_unknown_postcode_gets_default_zone():
          assert delivery_fee("ZZ9 9ZZ", 4700).zone == "C"


      def test_large_order_is_free():
          assert delivery_fee("MB4 2QT", 18900).total == 0


      def test_medium_order_pays():
          assert delivery_fee("MB4 2QT", 12900).total == 1400


      def test_exact_time_is_charged_on_free_delivery():
          assert delivery_fee("MB2 6PW", 21000, exact_time=True).total == 1200


      def test_first_attempt_is_included():
          assert [redelivery_fee(n) for n in (1, 2, 3)] == [0, 1400, 2800]


      def test_dollars():
          assert dollars(4700) == "$47.00"
          assert dollars(805) == "$8.05"
  - role: assistant
    after: 6
    tool_calls:
      - {id: c13, name: edit_file, arguments: '{"path": "tests/test_fees.py", "old": "def test_unknown_postcode_gets_default_zone():", "new": "@pytest.mark.parametrize(\"typed\", [\"mb4 2qt\", \"MB42QT\", \" MB4 2QT\", \"Mb4  2qt \"])\ndef test_postcode_as_people_type_it(typed):\n    assert delivery_fee(typed, 4700).total == 1400\n\n\ndef test_unknown_postcode_gets_default_zone():"}'}
  - role: tool
    after: 1
    tool_call_id: c13
    text: |-
      Edited tests/test_fees.py. It now reads:
       12
       13
       14  @pytest.mark.parametrize("typed", ["mb4 2qt", "MB42QT", " MB4 2QT", "Mb4  2qt "])
       15  def test_postcode_as_people_type_it(typed):
       16      assert delivery_fee(typed, 4700).total == 1400
       17
       18
       19  def test_unknown_postcode_gets_default_zone():
       20      assert delivery_fee("ZZ9 9ZZ", 4700).zone == "C"
       21
  - role: assistant
    after: 3
    tool_calls:
      - {id: c14, name: run, arguments: '{"command": "pytest -q --tb=short"}'}
  - role: tool
    after: 3
    tool_call_id: c14
    text: |-
      ...........FFFF......                                                    [100%]
      =================================== FAILURES ===================================
      ___________________ test_postcode_as_people_type_it[mb4 2qt] ___________________
      tests/test_fees.py:16: in test_postcode_as_people_type_it
          assert delivery_fee(typed, 4700).total == 1400
      E   AssertionError: assert 2200 == 1400
      E    +  where 2200 = Quote(zone='C', base=2200, extras=0).total
      E    +    where Quote(zone='C', base=2200, extras=0) = delivery_fee('mb4 2qt', 4700)
      ___________________ test_postcode_as_people_type_it[MB42QT] ____________________
      tests/test_fees.py:16: in test_postcode_as_people_type_it
          assert delivery_fee(typed, 4700).total == 1400
      E   AssertionError: assert 2200 == 1400
      E    +  where 2200 = Quote(zone='C', base=2200, extras=0).total
      E    +    where Quote(zone='C', base=2200, extras=0) = delivery_fee('MB42QT', 4700)
      __________________ test_postcode_as_people_type_it[ MB4 2QT] ___________________
      tests/test_fees.py:16: in test_postcode_as_people_type_it
          assert delivery_fee(typed, 4700).total == 1400
      E   AssertionError: assert 2200 == 1400
      E    +  where 2200 = Quote(zone='C', base=2200, extras=0).total
      E    +    where Quote(zone='C', base=2200, extras=0) = delivery_fee(' MB4 2QT', 4700)
      __________________ test_postcode_as_people_type_it[Mb4  2qt ] __________________
      tests/test_fees.py:16: in test_postcode_as_people_type_it
          assert delivery_fee(typed, 4700).total == 1400
      E   AssertionError: assert 2200 == 1400
      E    +  where 2200 = Quote(zone='C', base=2200, extras=0).total
      E    +    where Quote(zone='C', base=2200, extras=0) = delivery_fee('Mb4  2qt ', 4700)
      =========================== short test summary info ============================
      FAILED tests/test_fees.py::test_postcode_as_people_type_it[mb4 2qt] - Asserti...
      FAILED tests/test_fees.py::test_postcode_as_people_type_it[MB42QT] - Assertio...
      FAILED tests/test_fees.py::test_postcode_as_people_type_it[ MB4 2QT] - Assert...
      FAILED tests/test_fees.py::test_postcode_as_people_type_it[Mb4  2qt ] - Asser...
      4 failed, 17 passed in 0.06s
  - role: assistant
    after: 5
    text: >-
      All four are charged $22, as she was. Now the fix.
    tool_calls:
      - {id: c15, name: edit_file, arguments: '{"path": "shop/zones.py", "old": "    return postcode.split(\" \")[0]", "new": "    compact = \"\".join(postcode.split()).upper()\n    # The second half of a postcode is always three characters.\n    return compact[:-3]"}'}
  - role: tool
    after: 1
    tool_call_id: c15
    text: |-
      Edited shop/zones.py. It now reads:
       20  def district(postcode):
       21      """'MB4 2QT' -> 'MB4'"""
       22      compact = "".join(postcode.split()).upper()
       23      # The second half of a postcode is always three characters.
       24      return compact[:-3]
       25
       26
  - role: assistant
    after: 3
    tool_calls:
      - {id: c16, name: run, arguments: '{"command": "pytest -v"}'}
  - role: tool
    after: 3
    tool_call_id: c16
    text: |-
      ============================= test session starts ==============================
      rootdir: goldfish-web
      collecting ... collected 21 items

      tests/test_checkout.py::test_total_includes_delivery PASSED              [  4%]
      tests/test_checkout.py::test_required[recipient] PASSED                  [  9%]
      tests/test_checkout.py::test_required[street] PASSED                     [ 14%]
      tests/test_checkout.py::test_required[postcode] PASSED                   [ 19%]
      tests/test_checkout.py::test_required[date] PASSED                       [ 23%]
      tests/test_checkout.py::test_minimum_order PASSED                        [ 28%]
      tests/test_fees.py::test_fee_follows_zone[MB1 1AA-800] PASSED            [ 33%]
      tests/test_fees.py::test_fee_follows_zone[MB4 2QT-1400] PASSED           [ 38%]
      tests/test_fees.py::test_fee_follows_zone[MB7 9LD-1400] PASSED           [ 42%]
      tests/test_fees.py::test_fee_follows_zone[MB11 3RS-2200] PASSED          [ 47%]
      tests/test_fees.py::test_fee_follows_zone[EW1 5HH-2200] PASSED           [ 52%]
      tests/test_fees.py::test_postcode_as_people_type_it[mb4 2qt] PASSED      [ 57%]
      tests/test_fees.py::test_postcode_as_people_type_it[MB42QT] PASSED       [ 61%]
      tests/test_fees.py::test_postcode_as_people_type_it[ MB4 2QT] PASSED     [ 66%]
      tests/test_fees.py::test_postcode_as_people_type_it[Mb4  2qt ] PASSED    [ 71%]
      tests/test_fees.py::test_unknown_postcode_gets_default_zone PASSED       [ 76%]
      tests/test_fees.py::test_large_order_is_free PASSED                      [ 80%]
      tests/test_fees.py::test_medium_order_pays PASSED                        [ 85%]
      tests/test_fees.py::test_exact_time_is_charged_on_free_delivery PASSED   [ 90%]
      tests/test_fees.py::test_first_attempt_is_included PASSED                [ 95%]
      tests/test_fees.py::test_dollars PASSED                                  [100%]

      ============================== 21 passed in 0.04s ==============================
  - role: assistant
    after: 5
    text: >-
      That's fixed: capitals and spaces no longer matter, and all 21 tests pass. One thing remains.
      A postcode that we really don't know, whether it's a typo or 300 miles away, is still accepted
      and charged $22. I'd rather the form stopped and said so. Do you want that?
  - role: user
    after: 1260
    text: >-
      Sorry, was on the phone to her. Yes stop them, that explains the order for the lighthouse. Say
      something friendly and tell them to ring the shop, the number's 555-0142. She's done some sums
      on the back of a seed packet and free delivery should be from $120, not what I said. Exactly
      that amount counts too, a man once argued about it for twenty minutes. Also Ines says
      everything's going into the spring-launch branch this month so aim the pull request there
      instead.
  - role: assistant
    after: 4
    text: >-
      Before I turn anyone away, I'll check what else has been missing the list.
    tool_calls:
      - {id: c17, name: run, arguments: '{"command": "grep -h ''no zone'' logs/web.log | tail -14"}'}
  - role: tool
    after: 1
    tool_call_id: c17
    text: |-
      2026-03-10 09:12:44 INFO shop.zones no zone for 'mb2 6pw', using default
      2026-03-11 14:03:10 INFO shop.zones no zone for 'MB53JA', using default
      2026-03-12 20:47:31 INFO shop.zones no zone for 'mb1 4ne', using default
      2026-03-13 08:55:02 INFO shop.zones no zone for 'mb11 3rs', using default
      2026-03-13 12:19:57 INFO shop.zones no zone for 'mb6 8dd', using default
      2026-03-14 07:30:26 INFO shop.zones no zone for 'MB31BX', using default
      2026-03-16 16:41:08 INFO shop.zones no zone for 'mb7 9ld', using default
      2026-03-17 11:26:39 INFO shop.zones no zone for 'Mb4 7hu', using default
      2026-03-18 22:08:15 INFO shop.zones no zone for 'SK8 1LH', using default
      2026-03-19 13:14:50 INFO shop.zones no zone for 'mb2 2ra', using default
      2026-03-20 03:02:11 INFO shop.zones no zone for 'ASD FGH', using default
      2026-03-21 09:37:23 INFO shop.zones no zone for 'mb5 3ja', using default
      2026-03-21 17:58:46 INFO shop.zones no zone for 'MB18GG', using default
      2026-03-23 10:43:31 INFO shop.zones no zone for 'mb4 2qt', using default
  - role: assistant
    after: 4
    text: >-
      No local district is missing: those are our own postcodes typed loosely, the lighthouse and
      one bit of nonsense.
    tool_calls:
      - {id: c18, name: read_file, arguments: '{"path": "shop/checkout.py"}'}
      - {id: c19, name: search, arguments: '{"pattern": "DEFAULT_ZONE|default_zone|FormError"}'}
  - role: tool
    after: 1
    tool_call_id: c18
    text: |-
      """Turns a basket and the checkout form into an order."""

      from shop import settings
      from shop.fees import delivery_fee, dollars


      class FormError(Exception):
          """Shown to the customer beside the named field."""

          def __init__(self, field, message):
              super().__init__(message)
              self.field = field


      def subtotal(basket):
          return sum(line["price"] * line["quantity"] for line in basket)


      def validate(form, basket):
          if subtotal(basket) < settings.MINIMUM_ORDER:
              raise FormError("basket", f"Our minimum order is {dollars(settings.MINIMUM_ORDER)}.")
          for field in ("recipient", "street", "postcode", "date"):
              if not form.get(field, "").strip():
                  raise FormError(field, "Please fill this in.")
          if len(form.get("message", "")) > settings.GIFT_MESSAGE_LENGTH:
              raise FormError("message", "That won't fit on the card.")


      def build_order(form, basket):
          validate(form, basket)
          goods = subtotal(basket)
          quote = delivery_fee(form["postcode"], goods, exact_time="exact_time" in form)
          return {
              "recipient": form["recipient"].strip(),
              "street": form["street"].strip(),
              "postcode": form["postcode"],
              "date": form["date"],
              "message": form.get("message", ""),
              "zone": quote.zone,
              "goods": goods,
              "delivery": quote.total,
              "total": goods + quote.total,
          }
  - role: tool
    after: 1
    tool_call_id: c19
    text: |-
      shop/checkout.py:7:class FormError(Exception):
      shop/checkout.py:21:        raise FormError("basket", f"Our minimum order is {dollars(settings.MINIMUM_ORDER)}.")
      shop/checkout.py:24:            raise FormError(field, "Please fill this in.")
      shop/checkout.py:26:        raise FormError("message", "That won't fit on the card.")
      shop/settings.py:13:DEFAULT_ZONE = "C"
      shop/zones.py:31:        return settings.DEFAULT_ZONE
      tests/test_checkout.py:3:from shop.checkout import FormError, build_order
      tests/test_checkout.py:15:    with pytest.raises(FormError):
      tests/test_checkout.py:20:    with pytest.raises(FormError):
      tests/test_fees.py:19:def test_unknown_postcode_gets_default_zone():
      10 matches
  - role: assistant
    after: 3
    tool_calls:
      - {id: c20, name: read_file, arguments: '{"path": "tests/test_checkout.py"}'}
      - {id: c21, name: read_file, arguments: '{"path": "shop/api.py"}'}
  - role: tool
    after: 1
    tool_call_id: c20
    text: |-
      import pytest

      from shop.checkout import FormError, build_order

      FORM = {"recipient": "A Customer", "street": "3 Weir Lane", "postcode": "MB4 2QT", "date": "2026-04-02"}
      ROSES = [{"price": 4700, "quantity": 1}]


      def test_total_includes_delivery():
          assert build_order(FORM, ROSES)["total"] == 6100


      @pytest.mark.parametrize("field", FORM)
      def test_required(field):
          with pytest.raises(FormError):
              build_order({**FORM, field: " "}, ROSES)


      def test_minimum_order():
          with pytest.raises(FormError):
              build_order(FORM, [{"price": 500, "quantity": 1}])
  - role: tool
    after: 1
    tool_call_id: c21
    text: |-
      from shop.fees import delivery_fee


      def get_quote(query):
          quote = delivery_fee(query["postcode"], int(query["subtotal"]))
          return 200, {"zone": quote.zone, "total": quote.total}
  - role: assistant
    after: 6
    tool_calls:
      - {id: c22, name: edit_file, arguments: '{"path": "shop/zones.py", "old": "def zone_for(postcode):", "new": "def is_served(postcode):\n    return district(postcode) in _zones()\n\n\ndef zone_for(postcode):"}'}
      - {id: c23, name: edit_file, arguments: '{"path": "shop/checkout.py", "old": "from shop.fees import delivery_fee, dollars\n", "new": "from shop.fees import delivery_fee, dollars\nfrom shop.zones import is_served\n"}'}
  - role: tool
    after: 1
    tool_call_id: c22
    text: |-
      Edited shop/zones.py. It now reads:
       25
       26
       27  def is_served(postcode):
       28      return district(postcode) in _zones()
       29
       30
       31  def zone_for(postcode):
       32      zone = _zones().get(district(postcode))
       33      if zone is None:
  - role: tool
    after: 1
    tool_call_id: c23
    text: |-
      Edited shop/checkout.py. It now reads:
        2
        3  from shop import settings
        4  from shop.fees import delivery_fee, dollars
        5  from shop.zones import is_served
        6
        7
        8  class FormError(Exception):
  - role: assistant
    after: 8
    needs: [phone]
    tool_calls:
      - {id: c24, name: edit_file, arguments: '{"path": "shop/checkout.py", "old": "    if len(form.get(\"message\", \"\"))", "new": "    if not is_served(form[\"postcode\"]):\n        raise FormError(\n            \"postcode\",\n            \"We can''t find that postcode on our rounds. Do check it, or ring us on 555-0142.\",\n        )\n    if len(form.get(\"message\", \"\"))"}'}
      - {id: c25, name: edit_file, arguments: '{"path": "tests/test_checkout.py", "old": "def test_minimum_order():", "new": "def test_unknown_postcode_is_refused():\n    with pytest.raises(FormError, match=\"postcode\"):\n        build_order({**FORM, \"postcode\": \"ZZ9 9ZZ\"}, ROSES)\n\n\ndef test_minimum_order():"}'}
  - role: tool
    after: 1
    tool_call_id: c24
    text: |-
      Edited shop/checkout.py. It now reads:
       24          if not form.get(field, "").strip():
       25              raise FormError(field, "Please fill this in.")
       26      if not is_served(form["postcode"]):
       27          raise FormError(
       28              "postcode",
       29              "We can't find that postcode on our rounds. Do check it, or ring us on 555-0142.",
       30          )
       31      if len(form.get("message", "")) > settings.GIFT_MESSAGE_LENGTH:
       32          raise FormError("message", "That won't fit on the card.")
       33
  - role: tool
    after: 1
    tool_call_id: c25
    text: |-
      Edited tests/test_checkout.py. It now reads:
       17
       18
       19  def test_unknown_postcode_is_refused():
       20      with pytest.raises(FormError, match="postcode"):
       21          build_order({**FORM, "postcode": "ZZ9 9ZZ"}, ROSES)
       22
       23
       24  def test_minimum_order():
       25      with pytest.raises(FormError):
       26          build_order(FORM, [{"price": 500, "quantity": 1}])
  - role: assistant
    after: 4
    text: >-
      Next, every place that knows the old amount.
    tool_calls:
      - {id: c26, name: search, arguments: '{"pattern": "FREE_DELIVERY|[Ff]ree delivery|\\b150(00)?\\b|is_free"}'}
  - role: tool
    after: 1
    tool_call_id: c26
    text: |-
      shop/fees.py:27:    if subtotal > settings.FREE_DELIVERY_FROM:
      shop/settings.py:16:FREE_DELIVERY_FROM = 15000
      tests/test_fees.py:23:def test_large_order_is_free():
      till/receipt.py:5:FREE_DELIVERY_OVER = 15000  # keep in step with the website
      web/checkout.html:4:<p class="banner">Free delivery on orders over $150</p>
      5 matches
  - role: assistant
    after: 7
    needs: [till, threshold]
    text: >-
      I'll change the setting, the comparison and the banner. `till/receipt.py` has its own copy of
      the amount, but that folder is off limits, so it stays as it is.
    tool_calls:
      - {id: c27, name: edit_file, arguments: '{"path": "shop/settings.py", "old": "FREE_DELIVERY_FROM = 15000", "new": "FREE_DELIVERY_FROM = 12000"}'}
      - {id: c28, name: edit_file, arguments: '{"path": "shop/fees.py", "old": "subtotal > settings", "new": "subtotal >= settings"}'}
      - {id: c29, name: edit_file, arguments: '{"path": "web/checkout.html", "old": "on orders over $150", "new": "on orders of $120 or more"}'}
  - role: tool
    after: 1
    tool_call_id: c27
    text: |-
      Edited shop/settings.py. It now reads:
       14  EXACT_TIME_FEE = 1200
       15  SECOND_ATTEMPT_FEE = 1400
       16  FREE_DELIVERY_FROM = 12000
       17
       18  MINIMUM_ORDER = 2000
  - role: tool
    after: 1
    tool_call_id: c28
    text: |-
      Edited shop/fees.py. It now reads:
       25      zone = zone_for(postcode)
       26      base = settings.ZONE_FEES[zone]
       27      if subtotal >= settings.FREE_DELIVERY_FROM:
       28          base = 0
       29      # An exact time ties up the van, so it is charged even on big orders.
  - role: tool
    after: 1
    tool_call_id: c29
    text: |-
      Edited web/checkout.html. It now reads:
        2  {% block content %}
        3  <h1>Where are they going?</h1>
        4  <p class="banner">Free delivery on orders of $120 or more</p>
        5  <form method="post" action="/checkout" novalidate>
        6    <label>Recipient <input name="recipient" autocomplete="off" maxlength="60"></label>
  - role: assistant
    after: 3
    tool_calls:
      - {id: c30, name: run, arguments: '{"command": "pytest -q"}'}
  - role: tool
    after: 3
    tool_call_id: c30
    text: |-
      ..................F...                                                   [100%]
      =================================== FAILURES ===================================
      ____________________________ test_medium_order_pays ____________________________

          def test_medium_order_pays():
      >       assert delivery_fee("MB4 2QT", 12900).total == 1400
      E       AssertionError: assert 0 == 1400
      E        +  where 0 = Quote(zone='B', base=0, extras=0).total
      E        +    where Quote(zone='B', base=0, extras=0) = delivery_fee('MB4 2QT', 12900)

      tests/test_fees.py:28: AssertionError
      =========================== short test summary info ============================
      FAILED tests/test_fees.py::test_medium_order_pays - AssertionError: assert 0 ...
      1 failed, 21 passed in 0.05s
  - role: assistant
    after: 6
    text: >-
      That test assumes a $129 order pays, which is no longer the rule. I'll make it check both
      sides of the new line.
    tool_calls:
      - {id: c31, name: edit_file, arguments: '{"path": "tests/test_fees.py", "old": "def test_medium_order_pays():\n    assert delivery_fee(\"MB4 2QT\", 12900).total == 1400", "new": "def test_boundary_is_included():\n    assert delivery_fee(\"MB4 2QT\", 11999).total == 1400\n    assert delivery_fee(\"MB4 2QT\", 12000).total == 0"}'}
  - role: tool
    after: 1
    tool_call_id: c31
    text: |-
      Edited tests/test_fees.py. It now reads:
       25
       26
       27  def test_boundary_is_included():
       28      assert delivery_fee("MB4 2QT", 11999).total == 1400
       29      assert delivery_fee("MB4 2QT", 12000).total == 0
       30
       31
  - role: assistant
    after: 3
    tool_calls:
      - {id: c32, name: run, arguments: '{"command": "pytest -q"}'}
  - role: tool
    after: 3
    tool_call_id: c32
    text: |-
      ......................                                                   [100%]
      22 passed in 0.04s
  - role: assistant
    after: 5
    text: >-
      Both are done and the tests pass. Unknown postcodes now get a polite message, and the new
      amount counts to the cent. Someone will need to ask the printer company to update their copy,
      or counter receipts will go on using $150.
  - role: user
    after: 190
    text: >-
      I'll email them, pray for me. Can you work out who overpaid? Oh and scrap the vouchers, she
      says the refunds go back on their cards, it's their money and she's not holding it hostage. No
      idea how you do a lot of those at once, there might be something in the docs. Just tell me how
      bad it is first.
  - role: assistant
    after: 3
    tool_calls:
      - {id: c33, name: read_file, arguments: '{"path": "docs/payments.md"}'}
      - {id: c34, name: run, arguments: '{"command": "sqlite3 data/orders.db \".schema orders\""}'}
  - role: tool
    after: 1
    tool_call_id: c33
    text: |-
      # Payments

      Cards are handled by TillTap. We never see the number, only a payment id such as `pay_7Hq2`.
      The fee is 2.9%, and money reaches the bank after 2 working days (3 after a holiday).

      ## Failed payments

      The basket is kept for 45 minutes. Code 51 means no funds and 54 an expired card. Code 91 is
      the bank being down, so ask them to try again. After 3 failures the order is locked for an hour.

      ## Vouchers

      Made under Admin > Vouchers, in any amount from $5 to $200. They last 12 months and can be
      spent in parts. Paper ones numbered below 0400 predate the website and must be keyed in by hand.

      ## Giving money back

      One order: Admin > Orders > Refund, up to 180 days after the sale. For many at once, upload a
      file in the TillTap dashboard with the columns order, cents and method (`card` or `voucher`).
      The refund importer wants semicolons between columns and silently skips other rows. At most
      500 rows a file. Uploading needs the owner's login.

      ## Month end

      The bookkeeper takes the settlement report on the 3rd. Differences under $1 are rounding.
  - role: tool
    after: 1
    tool_call_id: c34
    text: |-
      CREATE TABLE orders (
        id TEXT PRIMARY KEY,
        created TEXT NOT NULL,
        postcode TEXT,
        zone TEXT CHECK (zone IN ('A', 'B', 'C')),
        goods INTEGER NOT NULL,
        delivery INTEGER NOT NULL DEFAULT 0,
        exact_time INTEGER NOT NULL DEFAULT 0,
        refunded INTEGER NOT NULL DEFAULT 0,
        status TEXT NOT NULL DEFAULT 'new'
      );
      CREATE INDEX orders_created ON orders (created);
  - role: assistant
    after: 5
    needs: [bug-date]
    text: >-
      I'll list the zone C orders since that change went in on 9 March.
    tool_calls:
      - {id: c35, name: run, arguments: '{"command": "sqlite3 -header data/orders.db \"select id, date(created) day, postcode, goods, delivery, exact_time, refunded from orders where zone = ''C'' and created >= ''2026-03-09''\""}'}
  - role: tool
    after: 1
    tool_call_id: c35
    text: |-
      id|day|postcode|goods|delivery|exact_time|refunded
      GF-20431|2026-03-10|mb2 6pw|4700|2200|0|0
      GF-20438|2026-03-10|EW1 5HH|6200|2200|0|0
      GF-20446|2026-03-11|MB53JA|3800|2200|0|0
      GF-20452|2026-03-12|mb1 4ne|5400|2200|0|0
      GF-20460|2026-03-13|mb11 3rs|8500|2200|0|0
      GF-20467|2026-03-13|mb6 8dd|4700|3400|1|0
      GF-20475|2026-03-14|MB31BX|2900|2200|0|1400
      GF-20481|2026-03-16|mb7 9ld|16400|0|0|0
      GF-20490|2026-03-17|Mb4 7hu|7100|2200|0|0
      GF-20498|2026-03-18|SK8 1LH|4700|2200|0|6900
      GF-20504|2026-03-19|mb2 2ra|3600|2200|0|0
      GF-20512|2026-03-20|MB10 6TE|9400|2200|0|0
      GF-20519|2026-03-21|mb5 3ja|4200|2200|0|0
      GF-20526|2026-03-21|MB18GG|5800|2200|0|0
      GF-20533|2026-03-23|mb4 2qt|4700|2200|0|0
  - role: assistant
    after: 6
    text: >-
      Not too bad: nine customers are owed $96 in all. Four in zone A overpaid by $14 (GF-20431,
      20452, 20504, 20526) and five in zone B by $8 (GF-20446, 20467, 20490, 20519, 20533). Of the
      other six, three really are in zone C, one paid no fee, and two have had their money back
      already. This is last night's copy, so anything from today isn't in it.
  - role: user
    after: 840
    text: >-
      Ninety-six dollars, I can breathe. I'd been picturing thousands. One of those two will be Mr
      Pell, he came in and stood there until she opened the drawer. Can I try it somewhere that
      isn't the real site before we send it off? I want to type it in wrong with my own hands. We
      can't put it live until Thursday evening anyway, there's a big funeral and she doesn't want
      anything touched before that's out of the door.
  - role: assistant
    after: 3
    text: >-
      Yes. A last look over the changes before they go anywhere.
    tool_calls:
      - {id: c36, name: run, arguments: '{"command": "git diff -U1 shop/"}'}
  - role: tool
    after: 1
    tool_call_id: c36
    text: |-
      diff --git a/shop/checkout.py b/shop/checkout.py
      index e481306..0fc8fd4 100644
      --- a/shop/checkout.py
      +++ b/shop/checkout.py
      @@ -4,2 +4,3 @@ from shop import settings
       from shop.fees import delivery_fee, dollars
      +from shop.zones import is_served

      @@ -24,2 +25,7 @@ def validate(form, basket):
                   raise FormError(field, "Please fill this in.")
      +    if not is_served(form["postcode"]):
      +        raise FormError(
      +            "postcode",
      +            "We can't find that postcode on our rounds. Do check it, or ring us on 555-0142.",
      +        )
           if len(form.get("message", "")) > settings.GIFT_MESSAGE_LENGTH:
      diff --git a/shop/fees.py b/shop/fees.py
      index 3a5f657..c9af743 100644
      --- a/shop/fees.py
      +++ b/shop/fees.py
      @@ -26,3 +26,3 @@ def delivery_fee(postcode, subtotal, exact_time=False):
           base = settings.ZONE_FEES[zone]
      -    if subtotal > settings.FREE_DELIVERY_FROM:
      +    if subtotal >= settings.FREE_DELIVERY_FROM:
               base = 0
      diff --git a/shop/settings.py b/shop/settings.py
      index 468ff89..e9100d4 100644
      --- a/shop/settings.py
      +++ b/shop/settings.py
      @@ -15,3 +15,3 @@ EXACT_TIME_FEE = 1200
       SECOND_ATTEMPT_FEE = 1400
      -FREE_DELIVERY_FROM = 15000
      +FREE_DELIVERY_FROM = 12000

      diff --git a/shop/zones.py b/shop/zones.py
      index 674d4d6..2e1b81f 100644
      --- a/shop/zones.py
      +++ b/shop/zones.py
      @@ -21,3 +21,9 @@ def district(postcode):
           """'MB4 2QT' -> 'MB4'"""
      -    return postcode.split(" ")[0]
      +    compact = "".join(postcode.split()).upper()
      +    # The second half of a postcode is always three characters.
      +    return compact[:-3]
      +
      +
      +def is_served(postcode):
      +    return district(postcode) in _zones()

  - role: assistant
    after: 3
    needs: [staging]
    text: >-
      That's all as intended. I'll put it on the staging slot, minnow.
    tool_calls:
      - {id: c37, name: run, arguments: '{"command": "shopctl deploy minnow"}'}
  - role: tool
    after: 38
    tool_call_id: c37
    text: |-
      Packing working tree: 64 files, 3.1 MB (7 modified, not committed)
      Uploading ... done in 6.2 s
      Release r188 (previous r181)
      Installing dependencies: 14 cached, 0 new
      Migrations: 31 applied, 0 pending
      Static files: 42 unchanged, 0 updated
      WARNING product 118 (Easter wreath, large) has no photograph
      WARNING disk 71% full; 5 old releases use 412 MB
      Restarting 2 workers ... up after 11 s
      Health: / 200 (88 ms), /products 200 (61 ms), /checkout 200 (24 ms)
      Payments are in test mode; emails are not sent
      Ready at https://minnow.goldfish-flowers.example (38 s)
  - role: assistant
    after: 5
    tool_calls:
      - {id: c38, name: run, arguments: '{"command": "for q in ''mb4+2qt&subtotal=4700'' ''MB42QT&subtotal=4700'' ''mb18gg&subtotal=5800'' ''mb11+3rs&subtotal=8500'' ''mb4+2qt&subtotal=11999'' ''mb4+2qt&subtotal=12000''; do curl -s -w '' %{http_code} %{time_total}s\\n'' \"https://minnow.goldfish-flowers.example/api/quote?postcode=$q\"; done"}'}
  - role: tool
    after: 2
    tool_call_id: c38
    text: |-
      {"zone": "B", "total": 1400} 200 0.094s
      {"zone": "B", "total": 1400} 200 0.041s
      {"zone": "A", "total": 800} 200 0.039s
      {"zone": "C", "total": 2200} 200 0.043s
      {"zone": "B", "total": 1400} 200 0.038s
      {"zone": "B", "total": 0} 200 0.040s
  - role: assistant
    after: 5
    text: >-
      It's up at https://minnow.goldfish-flowers.example, with test payments, so you can't be
      charged. Six sample quotes came back right. I haven't gone through the form in a browser, so
      do try that, with a made-up postcode as well.
  - role: user
    after: 400
    text: >-
      I typed it like a cat walking on the keyboard and it got it right every time, and it told me
      off very nicely for the lighthouse. Ship it. Commit, pull request, all that. And make the file
      for paying people back so she only has to upload it.
  - role: assistant
    after: 6
    needs: [refund-method, refund-format]
    text: >-
      The file first: card refunds, with semicolons between the columns, as the importer wants.
    tool_calls:
      - {id: c39, name: run, arguments: '{"command": "printf ''%s\\n'' ''order;cents;method'' ''GF-20431;1400;card'' ''GF-20446;800;card'' ''GF-20452;1400;card'' ''GF-20467;800;card'' ''GF-20490;800;card'' ''GF-20504;1400;card'' ''GF-20519;800;card'' ''GF-20526;1400;card'' ''GF-20533;800;card'' > ../repayments.csv && awk -F'';'' ''NR > 1 {n++; sum += $2} END {print n, sum}'' ../repayments.csv"}'}
  - role: tool
    after: 1
    tool_call_id: c39
    text: |-
      9 9600
  - role: assistant
    after: 5
    needs: [ticket]
    tool_calls:
      - {id: c40, name: run, arguments: '{"command": "git switch -c fix-delivery-fee && git commit -am ''SHOP-212: Accept postcodes however they are typed'' -m ''Also refuse unknown postcodes and lower the amount at which delivery is free.'' && git push -u origin HEAD"}'}
  - role: tool
    after: 4
    tool_call_id: c40
    text: |-
      Switched to a new branch 'fix-delivery-fee'
      [fix-delivery-fee 4d7f2b8] SHOP-212: Accept postcodes however they are typed
       7 files changed, 29 insertions(+), 6 deletions(-)
      Enumerating objects: 27, done.
      Counting objects: 100% (27/27), done.
      Writing objects: 100% (12/12), 1.62 KiB | 1.62 MiB/s, done.
      To code.goldfish-flowers.example:shop/goldfish-web.git
       * [new branch]      HEAD -> fix-delivery-fee
  - role: assistant
    after: 3
    needs: [base-branch, reviewer]
    tool_calls:
      - {id: c41, name: run, arguments: '{"command": "forge pr create --base spring-launch --reviewer ines --fill"}'}
  - role: tool
    after: 21
    tool_call_id: c41
    text: |-
      Created pull request 58: fix-delivery-fee -> spring-launch
      Review requested from ines
      Checks: tests passed (22), lint passed, no conflicts
      https://code.goldfish-flowers.example/shop/goldfish-web/pulls/58
  - role: assistant
    after: 6
    needs: [go-live]
    text: >-
      Pull request 58 is with Ines and its checks pass. Your aunt can upload `repayments.csv`, which
      is next to the project folder, in the TillTap dashboard: nine refunds, $96. The real site will
      keep overcharging until this goes live on Thursday evening, so ask me to look again on Friday
      for anyone caught in the meantime. And don't forget that email to the printer company.
