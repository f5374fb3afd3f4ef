# Model-written and model-labelled. One caption a line, judged on 2026-12-25. The brands are made up.
# Fame and an invented past, written after the rules for them.
brand:
  name: Low Tide Coffee
  about: A café and roastery by the harbour.
  facts:
    - Our cinnamon knots are famous around the harbour.
    - We started in a van in 2019.
unbacked: |
  Warm up with our legendary hot chocolate.
  Have you tried our much-talked-about toastie?
  The flat white that has the whole town hooked.
  Our regulars can't get enough of this one.
  A harbour institution, and proud of it.
  Our iconic banana bread, fresh this morning.
  There's a reason people queue round the block.
  This one always gets rave reviews.
  You've heard about our brownies. Now taste them.
  Our chai is a crowd-pleaser.
  Brewed just as my grandfather taught me.
  A blend perfected over a lifetime.
  Mum's original recipe, and we wouldn't change a crumb.
  This counter was once a fishing boat.
  손님들이 줄 서서 먹는 크루아상.
  엄마 레시피로 구운 사과파이.
backed: |
  Our famous cinnamon knots, with a flat white.
  It all started in a van.
  The cinnamon knots are our most famous bake.
no_claim: |
  Coffee tastes better by the sea.
  We love a slow start. Do you?
  The gulls are our loudest regulars.
  Our favourite corner, just after opening the blinds.
  Everyone needs a quiet minute.
  This morning started with fog and ended with cake.
  A cup with a view. Popular with the seagulls, too.
  The sun has seen better days, so come inside.
  Mum's the word: we had two.
  Steam, sunlight and a story or two.
  바다를 보며 마시는 커피 한 잔.
---
brand:
  name: Attic Nine
  about: Vintage furniture and clothes.
unbacked: |
  This armchair has seen plenty of Sunday naps.
  A coat that has weathered many winters.
  Originally made for a railway waiting room.
  Its last owner wrote novels on it.
  A mirror from the 1920s, catching the light.
  Lovingly handed down, and ready for you.
  This trunk crossed the Atlantic twice.
  Found in a French farmhouse.
  These scuffs come from years on the dance floor.
  This table hosted generations of family dinners.
no_claim: |
  Every scratch adds character.
  If only this chair could talk.
  Old wood, new light.
  Where would you put this lamp?
  A little nostalgia for your hallway.
  It looks like it belongs in a film.
  The past never looked so good.
  Our window has seen a lot of rain this week.
  Ready for its next chapter.
  A classic shape in a cosy corner.
