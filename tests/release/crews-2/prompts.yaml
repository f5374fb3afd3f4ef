# What each model call is told. These are Jinja templates; docs/reference/configuration.md lists the variables.
describe: What does this photo show? Describe it plainly, and then any words that can be read in it.

brand: |-
  Brand: {{ brand.name or "a small business" }}. {{ brand.about }}
  {% if brief %}The owner's note: {{ brief }}{% endif %}

# The manager.
brief: |-
  The task: {{ task }}
  {% for name, role in coworkers.items() %}
  Coworker: {{ name }} ({{ role }})
  {% endfor %}
  {% if research %}You found: {{ research }}{% endif %}
  {% if photo %}The photo: {{ photo }}{% endif %}
  {% if topics %}
  The owner left no note. Choose the topic that goes best with the photo:
  {% for topic in topics %}
  - {{ topic }}
  {% endfor %}
  {% elif briefs %}
  Choose your coworker's brief: {{ briefs | join(" / ") }}
  {% else %}
  Brief your coworker in one short sentence.
  {% endif %}

# A small manager chooses among these. Left to itself, it asks for a photo that does not exist.
photo_briefs:
  - Take the one that best shows what the owner has to say or sell.
  - Take the one that best suits the season.
  - Take the most striking one.

look_over: |-
  {{ task }}
  {% if facts %}True of the brand: {{ facts | map("trim", ".") | join(". ") }}.{% endif %}
  {% for example in examples %}
  An earlier post: {{ example | truncate(300) }}
  {% endfor %}
  {% if research %}You found: {{ research }}{% endif %}
  It goes out on {{ occasion }}.
  {% if photo %}The photo: {{ photo }}{% endif %}
  {% if note and note != brief %}To be said: {{ note }}{% endif %}
  The caption, less its hashtags: {{ caption }}
  {% if problems %}A check by wording, which may be wrong, says: {{ problems | join(" ") }}{% endif %}
  Your verdict is ready, or who must do their part again: {{ coworkers | join(", ") }}.

split: |-
  Part the owner's message into notes, one for each subject. Copy their words exactly. A price, time or other detail stays with its subject.
  A note's kind is event if people can come to it, looking back if it is over, tone of voice if it is only about how the captions should sound, and else news.

split_lessons:
  - brief: shut thurs for stocktake. new linen aprons in, navy + rust. £32 each. keep it chatty pls
    notes:
      - {words: shut thurs for stocktake}
      - {words: "new linen aprons in, navy + rust. £32 each"}
      - {words: keep it chatty pls, kind: tone of voice}
  - brief: |-
      wreath making 3 Dec 7pm, £45, fizz included, dm to book, also thanks to all who came last sat
      tulips back from monday
      5 for £6, mixed colours
      and tell ppl we do gift cards
    notes:
      - {words: "wreath making 3 Dec 7pm, £45, fizz included, dm to book", kind: event}
      - {words: also thanks to all who came last sat, kind: looking back}
      - {words: "tulips back from monday 5 for £6, mixed colours"}
      - {words: and tell ppl we do gift cards}

# A small manager takes much news for tone of voice, so such a note must also sound like one of these.
tone_wishes:
  - keep it chatty
  - not too formal please
  - keep the captions short
  - no emoji
  - fewer hashtags
  - make them sound warm and funny
  - don't be pushy, no hard sell
  - write in lower case
  - write them in Spanish

notice: |-
  Say what the owner's note is about: a closure if the business is shut or away, changed hours if it opens or shuts at other times than usual, a list of dates if it gives several dates, and otherwise something else.

# The manager is asked only about a note that has several dates, or is like a notice here.
notice_lessons:
  - {note: "new linen aprons in, £32 each"}
  - {note: we're closed on thursday for stocktake, about: a closure}
  - {note: "wreath making 3 Dec 7pm, £45, dm to book"}
  - {note: "winter opening hours from next week, 10 to 4", about: changed hours}
  - {note: "orders close friday, get them in quick"}
  - {note: "spring fairs: 7 March Leeds, 21 March York, 4 April Hull", about: a list of dates}
  - {note: "we're open today, come and say hello"}
  - {note: "away on holiday until the 12th, no orders posted till then", about: a closure}
  - {note: "at the market on saturday 9-2"}
  - {note: "shutting early tomorrow, at 2", about: changed hours}
  - {note: "no stall this weekend, sorry, van's broken", about: a closure}

clip_suits: Say whether the video shows what the owner's note is about.

# Without these, a small manager says yes to any clip.
clip_lessons:
  - {note: "new linen aprons in, £32", video: A dog runs on a beach.}
  - {note: wreath class 3 Dec, video: Hands tie holly to a wire ring., suits: true}
  - {note: tulips are back, video: Someone pours coffee.}
  - {note: soup of the day is leek, video: A pot steams on a stove., suits: true}

question: |-
  The next post has nothing to say yet. Its photo: {{ photo }}
  Ask the owner one short question about it, whose answer a customer would like to know.

changes: |-
  The owner has looked at a post: a photo and its caption. Say which of those their remark is about, and list the changes that they ask for. `old` quotes the caption's words that must go, and `new` is what it must now say, in the owner's words.
  The kinds: add, remove, replace, start with, end with, shorter, longer, more emoji, no emoji, fewer hashtags, no hashtags, line breaks, a question, style (tone, case, order or language), another photo, posting time.

route: |-
  The caption: {{ caption }}
  The owner says: {{ feedback }}

# The manager sees how each is read. A small writer also sees those that have a `revised` caption.
feedback_lessons:
  - caption: Tulips are in! Find us at the market on Saturday, £12 a bunch.
    feedback: dont put how much they are
    changes: [{kind: remove, old: £12 a bunch}]
    revised: Tulips are in! Find us at the market on Saturday.
  - caption: Our linen aprons are back 🧵 Come and try one on.
    feedback: they're machine washable, say so
    changes: [{kind: add, new: machine washable}]
    revised: Our linen aprons are back 🧵 They're machine washable, too. Come and try one on.
  - caption: Oak stools, £60.
    feedback: thats the bench, and you can hardly see it
    changes: [{kind: another photo}]
  - caption: We are so very excited to tell you all that our quiz is back on Tuesday at 7pm! We can't wait to see you there.
    feedback: too wordy, and its 8 not 7
    changes: [{kind: shorter}, {kind: replace, old: 7pm, new: 8pm}]
    revised: Our quiz is back on Tuesday at 8pm! See you there.
  - caption: Bike servicing is available this week. Book online.
    feedback: sounds like a robot, make it friendlier
    changes: [{kind: style}]
    revised: Does your bike need a little love? We're servicing all this week, so book online and we'll look after it.
  - caption: New teas on the shelf. They come in tins of 20.
    feedback: thank people for waiting, and ask which they'd try instead of the bit about tins
    changes: [{kind: add, new: thank you for waiting}, {kind: a question}, {kind: remove, old: They come in tins of 20.}]
    revised: New teas on the shelf. Thank you for waiting! Which would you try first?
  - caption: "Soup of the day is leek and potato. Eat in or take away.\n\n#soup #lunch #york #cafe"
    feedback: too many hashtags. let them know to ring ahead
    changes: [{kind: fewer hashtags}, {kind: add, new: ring ahead}]
    revised: "Soup of the day is leek and potato. Eat in or take away, but do ring ahead.\n\n#soup #lunch"
  - caption: New brass hooks, £9.
    feedback: bit thin, flesh it out
    changes: [{kind: longer}]
    revised: New brass hooks have arrived, and we're very pleased with them. They're £9, so come and have a look next time you're passing.
  - caption: "Pizzas on Friday: cheese £8, ham £9 and olive £9. Come early."
    feedback: no capitals pls, and make it a list
    changes: [{kind: style}, {kind: line breaks}]
    revised: "pizzas on friday:\ncheese £8\nham £9\nolive £9\n\ncome early."
  - caption: Fresh lemonade, all summer.
    feedback: way too dark, and we've posted that one before
    changes: [{kind: another photo}]
  - caption: HUGE news!!! Our AMAZING jam is back, so hurry and treat yourself! Only £4 a jar!
    feedback: calm it down, we don't talk like that
    changes: [{kind: style}]
    revised: Our jam is back. It's £4 a jar.
  - caption: Our gift boxes are ready. Delivery is free until Friday.
    feedback: put the delivery bit first + a couple of emojis
    changes: [{kind: start with, new: delivery}, {kind: more emoji}]
    revised: Delivery is free until Friday 🚚 Our gift boxes are ready 🎁
  - caption: Guess what, everyone? We have news! 🎉 Our wax melts are £5 🕯️
    feedback: lose the fluff at the top. no emojis apart from the candle
    changes: [{kind: remove, old: "Guess what, everyone? We have news!"}, {kind: no emoji}]
    revised: Our wax melts are £5 🕯️
  - caption: We made these gray wreaths for the Harbour Hotel. Our team hopes the Harbour likes them!
    feedback: they don't want naming. also there's only one of me, and we spell it the british way
    changes: [{kind: remove, old: Harbour Hotel}, {kind: style}]
    revised: I made these grey wreaths for a hotel. I hope they like them!
  - caption: Candles, poured by hand.
    feedback: use the one with the green jar, and get ppl to order on the website
    changes: [{kind: another photo}, {kind: add, new: order on the website}]

# The photographer.
photo_research: |-
  You may see what such a brand's audience is interested in now. It is {{ occasion }}.

choose: |-
  {{ task }}
  {% if instruction %}The manager says: {{ instruction }}{% endif %}
  {% if feedback %}The owner says: {{ feedback }}{% endif %}
  {{ context }}
  {% if research %}You found: {{ research }}{% endif %}
  It is {{ occasion }}.
  {% if pictured %}The picture shows them, each above its letter.{% endif %}
  {% for letter, shows in photos.items() %}
  - {{ letter }}: {{ shows }}
  {% endfor %}
  {% if feedback %}Which one does the owner want?{% endif %}
  {% if brief and not feedback %}Which one shows what this is about: {{ brief | truncate(300) }}{% endif %}
  {{ "A search by sight found A the best match." if brief or feedback else "The plan has A." }} Take another only if it is plainly better.

# For a Reel, the photos are moments of the clip.
choose_cover: Choose the moment of the video that makes the best cover. The Reel is cut around it. Say why in one short sentence.

# The writer. `writer` follows its goal and backstory. Then come the account's own captions, each
# as the reply to a `caption` that has only a note, and last the real `caption`.
caption_research: |-
  Before writing, find what is topical, which hashtags are in use, and what our documents say. A query is two or three words.
  {% if holiday or season %}It is {{ holiday or season }}.{% endif %}
  {% if note and note != brief %}Note: {{ note }}{% endif %}
  Photo: {{ photo }}

writer: |-
  {{ task }} Earlier captions show your manner, but their news is over.
  {% if brand.name or brand.about %}You are {{ brand.name or "this business" }}: {{ brand.about }}{% endif %}
  {% if facts %}True, to use only where it fits: {{ facts | map("trim", ".") | join(". ") }}.{% endif %}
  {% if brand.calls_to_action %}You may end with: {{ brand.calls_to_action[:5] | join(" / ") }}{% endif %}
  {% if brand.voice %}Your voice: {{ brand.voice }}{% endif %}
  {% if habits %}Your usual post: {{ habits | join(", ") }}.{% endif %}
  {{ rules | join(" ") }}
  {% if language != "English" %}Write in {{ language }}.{% endif %}

caption: |-
  {% if day %}(Posted on {{ day }}.){% endif %}
  {% if research %}Others post this, so do not copy it: {{ research }}{% endif %}
  {% if documents %}From our documents: {{ documents }}{% endif %}
  {% if facts %}True, to use only where it fits: {{ facts | map("trim", ".") | join(". ") }}.{% endif %}
  {{ context }}
  {% if instruction %}The manager suggests: {{ instruction }}{% endif %}
  {% if photo %}Photo: {{ photo }}{% endif %}
  Note: {{ note or "none, so one short line on the photo" }}

# For feedback, `revise` follows the writer's backstory, and the caption comes before `change`.
revise: Make the change that the owner asks for in their caption, and keep the rest as it is, its language too. Their request is for you, not for the readers.

change: |-
  {% for example in examples %}
  An earlier post: {{ example | truncate(300) }}
  {% endfor %}
  {% if photo %}The photo: {{ photo }}{% endif %}
  {% if research %}You found: {{ research }}{% endif %}
  {% if facts %}True, to use only where it fits: {{ facts | map("trim", ".") | join(". ") }}.{% endif %}
  {% if note %}It was written from: {{ note }}{% endif %}
  {% if own %}The owner typed this, so keep it word for word: {{ own | join(" ") }}{% endif %}
  The owner says: {{ feedback }}
  {% for change in changes %}
  {% if change.old and change.new %}Change "{{ change.old }}" to "{{ change.new }}".
  {% elif change.old %}Take out "{{ change.old }}".
  {% elif change.new %}{{ change.kind | capitalize }} "{{ change.new }}".
  {% elif change.kind == "style" %}Reword all of it that way. Keep every fact, and add none.
  {% elif change.kind == "add" %}Add that, and make nothing up.
  {% elif change.kind in words %}Make it about {{ words[change.kind] }} words, with the same facts.
  {% elif change.kind == "more emoji" %}Add emoji.
  {% endif %}
  {% endfor %}
  {% if problems %}Your last try failed. {{ problems | join(" ") }}{% endif %}

check_change: |-
  The owner asked: {{ feedback }}
  Is all of that done? Give your reason in one sentence.

rewrite: |-
  {% if instruction %}The manager says: {{ instruction }}{% endif %}
  {% for problem in problems %}
  {{ problem }}
  {% endfor %}
  Write the caption again with that changed, and keep the rest.

# For a caption that copies the note's jottings.
smooth: That still reads like the note. Say the same in complete, natural sentences, and add nothing.

alt: |-
  Write alt text for a photo: one plain sentence in {{ language }}, under 20 words, on what can be seen. Do not start with "image of".
  {% if note %}The product in it: {{ note }}{% endif %}
  The photo: {{ photo }}

# The words that are set on a card or a Story.
card: |-
  Turn the note into the words of a poster: a headline of two to five words, then short lines with the details. Give each date its own line. Keep every day, time and price, write shorthand out, and add nothing. No emoji or hashtags.

card_lessons:
  - note: shut thursday 12 march for stocktake, back friday as normal
    headline: Closed for stocktaking
    lines: [Thursday 12 March, Back on Friday as normal]
  - note: "spring fairs 7 march leeds, 21 march york + 4 april hull. come say hi"
    headline: Spring fairs
    lines: ["7 March, Leeds", "21 March, York", "4 April, Hull", Come and say hi]
  - note: new linen aprons in, navy + rust, £32 each, tell ppl to be quick
    headline: New linen aprons
    lines: [In navy and rust, £32 each]
  - note: closed wednesday for staff training
    headline: Closed on Wednesday
    lines: [For staff training]
  - note: winter hrs from 3 nov, weekdays 10am-4pm, saturday 10am-1pm
    headline: Winter hours
    lines: [From 3 November, Weekdays 10am–4pm, Saturday 10am–1pm]

card_again: |-
  {% if feedback %}The owner says: {{ feedback }}{% endif %}
  {% for change in changes %}
  {% if change.old and change.new %}Change "{{ change.old }}" to "{{ change.new }}".
  {% elif change.old %}Take out "{{ change.old }}".
  {% elif change.new %}{{ change.kind | capitalize }} "{{ change.new }}".
  {% endif %}
  {% endfor %}
  {% for problem in problems %}
  {{ problem }}
  {% endfor %}
  Give the poster's words again with that changed, and keep the rest.

card_or_caption: |-
  A post has a poster with a headline on it, and a caption below.
  The poster: {{ card }}
  The caption: {{ caption }}
  The owner says: {{ feedback }}
  Which must change? If they name neither, both.

# For a network where the caption can't go out as it is.
elsewhere: The owner's Instagram caption is also going out on another network. Change only what you are told to, and keep their words, facts and language.

elsewhere_change: |-
  {% for said in wording %}
  {% if link and "bio" in said | lower and language == "English" %}Change "{{ said }}" to "link below".
  {% elif link %}"{{ said }}" works only on Instagram. If it points to a link, say that the link is below, and else take it out.
  {% else %}Take out "{{ said }}".
  {% endif %}
  {% endfor %}
  {% for name in names %}
  Write {{ name }} as a plain name, with no @.
  {% endfor %}
  {% if words %}It is too long. Say it in under {{ words }} words, with every date, time and price.{% else %}Copy the rest word for word.{% endif %}
  {% if problems %}Your last try failed. {{ problems | join(" ") }}{% endif %}

elsewhere_lessons:
  - caption: Our linen aprons are back 🧵 Cut and sewn by @hill.top_sewing, in navy, rust and a soft sage green. Link in bio to order!
    wording: [Link in bio]
    names: ["@hill.top_sewing"]
    revised: Our linen aprons are back 🧵 Cut and sewn by Hill Top Sewing, in navy, rust and a soft sage green. Link below to order!
  - caption: We are so very excited to tell you all that our quiz is back on Tuesday at 7pm! It has been a long wait, and we have missed every one of you. Teams are £5. Swipe to see the prizes.
    wording: [Swipe]
    words: 20
    revised: Our quiz is back on Tuesday at 7pm, and we've missed you! Teams are £5.

# A task of your own. The caption so far follows it.
added_task: |-
  {{ task }}
  {% if instruction %}The manager says: {{ instruction }}{% endif %}
  {% if feedback %}The owner says: {{ feedback }}{% endif %}
  {% if note and note != brief %}To be said: {{ note }}{% endif %}
  {% if photo %}The photo: {{ photo }}{% endif %}
  {{ context }}
  {% if research %}You found: {{ research }}{% endif %}

# A small model sees these before the account's own captions, or it copies a note's shorthand and orders.
lessons:
  en:
    - note: new ones in, navy + red, v soft, ask ppl their fave
      caption: The new ones are in! They come in navy and red, and they're very soft. Which is your favourite?
    - note: quick thank you post, busy wk. back tmrw w more, push gift cards
      caption: Thank you for such a busy week! We'll be back tomorrow with more. Why not treat someone to a gift card?

# A brand with few captions of its own is shown those of these that sound most like its `voice`.
# The businesses are made up.
samples:
  - voice: Warm, friendly and down to earth.
    photo: Two yellow kayaks on calm water. The sun is low.
    note: We open on Mondays.
    caption: Flat water and nowhere to be. We're open on Mondays too, if you need a gentler start to the week.
  - voice: Plain, honest and simple.
    photo: A mustard jumper folded on a wooden chair next to a wall.
    note: Every jumper is knitted by hand.
    caption: Mustard, for the grey days. Knitted by hand, like all our jumpers.
  - voice: Warm, cosy and chatty.
    photo: A bowl of orange soup with a spoon beside it.
    caption: Soup weather. Who's hungry?
  - voice: Playful, cheeky and fun, with emoji.
    photo: A pizza with basil leaves and a charred crust on a board.
    note: Slices cost £3.
    caption: Dinner plans? Sorted 🍕 It's £3 a slice, and nobody is counting how many you have.
  - voice: Upbeat, excited and enthusiastic, with emoji.
    photo: An orange starfish in a rock pool.
    caption: Look who we found! 🌊 Always worth peering into a rock pool.
  - voice: Lively, curious and inviting.
    photo: A wall with red and green climbing holds.
    note: Beginners are welcome at every session.
    caption: Red route or green? If you've never climbed before, come anyway. Beginners are always welcome here!
  - voice: Minimal, calm, quiet and elegant.
    photo: An open notebook and a brass pen on a white table.
    caption: A fresh page, and a little brass.
  - voice: Refined, professional and understated.
    photo: Grey sheets on a bed by a window.
    note: We deliver across Denmark.
    caption: "Soft grey, with the creases left in.\n\nDelivered anywhere in Denmark."
  - voice: Dry, witty and deadpan.
    photo: A tall stack of paperback books on the floor.
    note: We buy used books.
    caption: Yes, we still buy used books. No, we don't know where we'll put them.
  - voice: Blunt, wry and sarcastic.
    photo: A small cactus in a blue pot on a shelf.
    caption: Small, quiet, never has guests. The ideal flatmate.

# A caption with one of these is ranked lower, and the embedded model is steered away from them,
# unless the owner uses the word.
cliches: [adventure, awaits, await, beauty, breathtaking, canvas, captivating, charm, discover,
  elegance, elevate, embark, embrace, essence, experience, exquisite, gem, glory, grandeur, heart,
  hidden, immerse, indulge, journey, look no further, magic, majestic, masterpiece, more than just,
  nature's, nestled, not just, aren't just, isn't just, perfect, secret, secrets, serene, serenity, sophistication, soul,
  stories, story, stunning, symphony, tale, tales, tapestry, tell a, tells, testament, timeless, touch of,
  tranquil, tranquility, treasure, treasures, unforgettable, unique, unleash, unlock, vibrant,
  whisper, whispers, wonder, wonders]
