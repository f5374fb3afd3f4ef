# What each model call is told. These are Jinja templates; docs/configuration.md lists the variables.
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

route: |-
  The owner says: {{ feedback }}
  Who must act: the photographer (only if the owner wants a different photo) or the writer?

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
  {% if brief and not feedback %}Which one shows what this is about: {{ brief | truncate(300) }}{% endif %}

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

rewrite: |-
  {% if feedback %}The owner says: {{ feedback }}{% endif %}
  {% if instruction %}The manager says: {{ instruction }}{% endif %}
  {% for problem in problems %}
  {{ problem }}
  {% endfor %}
  Write the caption again with that changed, and keep the rest.

alt: |-
  Write alt text for a photo: one plain sentence in {{ language }}, under 20 words, on what can be seen. Do not start with "image of".
  {% if note %}The product in it: {{ note }}{% endif %}
  The photo: {{ photo }}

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
