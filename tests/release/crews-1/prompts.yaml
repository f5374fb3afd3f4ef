# What each model call is told. These are Jinja templates; docs/configuration.md lists the variables.
describe: Can you describe this image?

brand: |-
  Brand: {{ brand.name or "a small business" }}. {{ brand.about }}
  {% if brief %}Brief: {{ brief }}{% endif %}

route: |-
  The owner says: {{ feedback }}
  Who must act: the photographer (only if the owner wants a different photo) or the writer?

photo_research: |-
  You may see what such a brand's audience is interested in now. It is {{ occasion }}.

choose: |-
  Choose one photo, and say in a few words who will like it.
  {% if instruction %}The manager wants: {{ instruction }}{% endif %}
  {% if photos | length > 1 %}It is {{ occasion }}.{% endif %}
  {% if feedback %}The owner says: {{ feedback }}{% endif %}
  {% if research %}Seen online: {{ research }}{% endif %}
  {% for name, shows in photos.items() %}
  - {{ name }}: {{ shows }}
  {% endfor %}
  {% if photos | length > 1 %}Which one shows what the brand offers?{% endif %}

caption_research: |-
  Before writing, find what is topical, which hashtags are in use, and what our documents say. A query is two or three words.
  {% if holiday or season %}It is {{ holiday or season }}.{% endif %}
  Photo: {{ photo }}

caption_rules: Short, concrete lines in everyday words, true to the photo.

caption: |-
  Business: {{ brand.about or brand.name or "A small business." }}
  Voice: {{ brand.voice or "Warm." }} {{ rules | join(" ") }}
  {% for example in examples %}
  An earlier post, for its tone only: {{ example }}
  {% endfor %}
  {% if research %}Others post this, so do not copy it: {{ research }}{% endif %}
  {% if documents %}From our documents: {{ documents }}{% endif %}
  Photo: {{ photo }}
  {% if instruction %}{{ instruction }}{% endif %}
  {% if angle and not brief %}Angle: {{ angle }}{% endif %}
  {% if brief %}Brief: {{ brief }}{% endif %}
  {% if language != "English" %}Write in {{ language }}.{% endif %}

rewrite: |-
  {% if feedback %}The owner says: {{ feedback }}{% endif %}
  {% for problem in problems %}
  {{ problem }}
  {% endfor %}
  Write it again accordingly.

labels: |-
  {% if language == "English" %}
  Give three popular, one-word Instagram hashtags for the photo, without the brand's name.
  {% else %}
  Give alt text (under 15 plain words on what is visible) and three common Instagram hashtags, in {{ language }}.
  {% endif %}
  Photo: {{ photo }}

# A week's posts take these in turn. One that says nothing on the day is passed over.
# An English hook begins with one of `starts`: a small model finishes a line far better than it
# thinks of one. With `starts: []` a stronger model is left to itself.
angles:
  moment: {says: This moment., starts: [Nothing beats, There's something about]}
  question: {says: A question., starts: [Who else, Ready for, Fancy]}
  meet: {says: An introduction., starts: [Say hello to, Meet]}
  season: {says: "{{ holiday or season }}", starts: [It's the season for, Time for]}
  why: {says: Why we love it., starts: [We have a soft spot for, Here's to]}
  nudge: {says: A nudge., starts: [Treat yourself to, Make time for]}
  pause: {says: A break., starts: [Slow down and, All you need is]}

# A caption with these is ranked lower, and the embedded model is kept from writing them,
# unless the brand uses the word itself.
cliches: [adventure, awaits, await, beauty, breathtaking, canvas, captivating, charm, discover,
  elegance, elevate, embark, embrace, essence, experience, exquisite, gem, glory, grandeur, heart,
  hidden, immerse, indulge, journey, look no further, magic, majestic, masterpiece, more than just,
  nature's, nestled, not just, aren't just, isn't just, perfect, secret, secrets, serene, serenity, sophistication, soul,
  stories, story, stunning, symphony, tale, tales, tapestry, tell a, tells, testament, timeless, touch of,
  tranquil, tranquility, treasure, treasures, unforgettable, unique, unleash, unlock, vibrant,
  whisper, whispers, wonder, wonders]

# A small model copies examples far better than it follows rules. It is shown those of the style
# that sounds most like the brand's voice. The businesses are made up.
styles:
  warm:
    sounds: Warm, plain, friendly, honest and down to earth.
    starts:
      body: [We love, Just look at, ""]
      benefit: [It's a good way to, Just the thing for, ""]
      invite: [Come and, Tag someone who, Join us]
    examples:
      - brand: {about: Kayak hire., voice: Warm.}
        photo: Two yellow kayaks on calm water. The sun is low.
        focus: Point out the yellow kayaks.
        brief: Tell people we now open on Mondays.
        hook: Flat water and nowhere to be.
        body: We love how the low sun catches those yellow kayaks.
        benefit: It's a good way to forget about your inbox.
        news: We're now open on Mondays.
        invite: Come and paddle with us.
      - brand: {about: Knitwear., voice: Friendly.}
        photo: A mustard jumper folded on a chair.
        focus: Point out the mustard jumper.
        brief: Push the jumpers, they're £60.
        hook: Nothing beats a cosy jumper.
        body: That mustard would cheer up the greyest day.
        benefit: Just the thing for a slow morning at home.
        news: Our jumpers are £60.
        invite: Tag someone who's always cold.
  playful:
    sounds: Playful, cheeky, fun, silly and sassy.
    starts:
      body: [Just look at, We can't stop staring at, ""]
      benefit: [We won't judge if, "Go on,", ""]
      invite: [Pop in and, Tag someone who, Come and]
    examples:
      - brand: {about: A pizzeria., voice: Cheeky.}
        photo: A pizza with basil leaves and a charred crust.
        focus: Point out the charred crust.
        brief: Tell people we now open on Mondays.
        hook: Dinner plans? Sorted.
        body: Just look at that charred crust.
        benefit: We won't judge if you forget to share.
        news: Good news, we're now open on Mondays.
        invite: Pop in and grab a slice.
      - brand: {about: A sock shop., voice: Playful.}
        photo: Pink striped socks on a washing line.
        focus: Point out the pink stripes.
        brief: Push the socks, they're £6.
        hook: Say hello to happier feet.
        body: Those pink stripes were never going to be subtle.
        benefit: Go on, your ankles have earned it.
        news: They're £6, and your ankles have earned it.
        invite: Tag someone who loves a bright sock.
  calm:
    sounds: Minimal, calm, quiet, elegant, refined and professional.
    starts:
      body: ["", The, ""]
      benefit: [For, At home, ""]
      invite: [Come and see, Save this for, Come and take]
    examples:
      - brand: {about: A stationery shop., voice: Calm.}
        photo: An open notebook and a brass pen.
        focus: Point out the brass pen.
        brief: Tell people we now open on Mondays.
        hook: A fresh page.
        body: The brass pen brings a little warmth to the desk.
        benefit: For lists, letters and slow mornings.
        news: We are now open on Mondays.
        invite: Come and take a closer look.
      - brand: {about: Bedding., voice: Spare.}
        photo: Grey sheets on a bed by a window.
        focus: Point out the grey sheets.
        brief: Push the sheets, they're £60.
        hook: Time for rest.
        body: Soft grey, with the creases left in.
        benefit: At home in any quiet room.
        news: The grey sheets are £60.
        invite: Save this for later.
  dry:
    sounds: Dry, witty, deadpan, blunt and sarcastic.
    starts:
      body: [This, "Yes, that is", ""]
      benefit: [Ideal for anyone who, "No", ""]
      invite: [Come and see, Tag someone who, Pop in]
    examples:
      - brand: {about: A bookshop., voice: Dry.}
        photo: A tall stack of paperbacks.
        focus: Point out the tall stack.
        brief: Tell people we now open on Mondays.
        hook: Weekend plans, cancelled.
        body: This stack is tall, and shows no sign of stopping.
        benefit: No charger required.
        news: We now open on Mondays, against our better judgement.
        invite: Come and have a browse.
      - brand: {about: A plant shop., voice: Deadpan.}
        photo: A small cactus in a blue pot.
        focus: Point out the small cactus.
        brief: Push the cacti, they're £6.
        hook: Meet your new flatmate.
        body: This cactus is small, quiet and never has guests.
        benefit: Ideal for anyone who forgets to water things.
        news: It's £6, and won't ask for much else.
        invite: Tag someone who has killed a fern.
  lively:
    sounds: Upbeat, enthusiastic, curious, energetic, excited and inviting.
    starts:
      body: [Just look at, We can't get over, ""]
      benefit: [You never know what, Imagine, ""]
      invite: [Join us, Tag someone who, Come and see]
    examples:
      - brand: {about: Seashore safaris., voice: Keen.}
        photo: An orange starfish in a rock pool.
        focus: Point out the orange starfish.
        brief: Tell people we now run on Mondays.
        hook: Look who we found!
        body: This orange starfish is easy to miss unless you slow down.
        benefit: You never know what the tide will leave behind.
        news: We now run on Mondays too!
        invite: Join us and take a closer look.
      - brand: {about: Climbing lessons., voice: Upbeat.}
        photo: A wall with red and green holds.
        focus: Point out the red and green holds.
        brief: Push the taster lesson, it's £15.
        hook: Ready for a new view?
        body: We can't get over all that red and green!
        benefit: Imagine how good the top will feel.
        news: A taster lesson is £15.
        invite: Tag someone who'd climb with you.
