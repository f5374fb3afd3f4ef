"""What the writer is given, and which of its captions is kept."""

import json

import pytest

from model_server import prompt_of, schema_of
from postcrew.models.profile import SMALL
from postcrew.store.entry import Entry
from postcrew.store.imported import save_posts
from saved_posts import posts

NOTE = "green jug, just out of kiln, 28 quid, market Friday w/ @hackney_makers"
GOOD = "A green jug, just out of the kiln! It's £28 at the market on Friday with @hackney_makers."
PAST = [
    "Speckled mugs are back on the shelf.",
    "See you at Brixton this Sunday for the Christmas fair, with 20% off bowls.",
    "Trimming day, and clay everywhere.",
]


@pytest.fixture
def draft(job, out):
    def run(*options, past=(), typed=""):
        dated = {("archive", str(n)): Entry(f"2026-01-{n + 1:02}", c) for n, c in enumerate(past)}
        if past:
            save_posts(out, dated)
        outcome = job("--mode", "llm", "--profile", "small", *options, typed=typed)
        assert outcome.status in (0, 3), outcome.err
        return posts(out)[0]

    return run


def test_it_is_given_the_note_the_row_the_facts_the_day_and_the_past(draft, images, model_server):
    (images / "brand.yaml").write_text("facts: [Every pot is thrown by hand.]")
    rows = "".join(f"{photo.name},Tall jug,£28\n" for photo in images.glob("*.jpg"))
    (images / "photos.csv").write_text(f"file,product,price\n{rows}", encoding="utf-8")
    draft("--brief", "market Friday", past=PAST)

    asked = model_server.asked_for("caption")[0]
    assert prompt_of(asked).endswith("Note: Tall jug, £28, market Friday")
    assert "thrown by hand" in prompt_of(asked) and "December" in prompt_of(asked)
    shown = [json.loads(m["content"]) for m in asked["messages"] if m["role"] == "assistant"]
    assert [example["caption"] for example in shown[SMALL.lessons :]] == PAST
    assert "pattern" not in schema_of(asked)["properties"]["caption"]


def test_an_examples_note_has_its_particulars_but_not_its_wording(draft, model_server):
    draft("--brief", NOTE, past=PAST)
    note = model_server.asked_for("caption")[0]["messages"][-5]["content"]
    assert all(detail in note for detail in ("brixton", "sunday", "20%")) and " the " not in note


@pytest.mark.parametrize(
    "written",
    [
        "mud.",
        "Pink cotton candy, beside a steel drum",
        "One.\n\nTwo!\nThree?\n\nFour. Five. Six 🎉",
    ],
)
@pytest.mark.parametrize("profile", ["small", "large"])
def test_a_caption_is_saved_as_it_was_written(draft, images, model_server, written, profile):
    (images / "brand.yaml").write_text("voice: With emoji.\nfacts: [Day walks cost £45.]")
    model_server.answer(caption=written)
    assert draft("--profile", profile).caption == written


@pytest.mark.parametrize(
    "worse",
    [
        GOOD.replace(" on Friday", ""),
        GOOD.replace("Friday", "Sunday"),
        GOOD.replace("£28", "£38"),
        GOOD.replace("It's £28", "It's"),
        GOOD.replace(" with @hackney_makers", ""),
        GOOD.replace("A green jug", "This"),
        GOOD.replace("the market", "the Brixton market"),
        f"{GOOD} Ready for Christmas.",
        f"{GOOD} @brixton_fair",
        f"{GOOD} Get 20% off bowls.",
        NOTE,
    ],
)
def test_the_try_that_says_the_note_and_no_more_is_kept(draft, model_server, worse):
    model_server.answer(caption=[worse, GOOD])
    assert draft("--brief", NOTE, past=PAST).caption == GOOD


JOTTED = "Green jugs. Glaze came out well. Plenty of bowls too."
FLUENT = "The glaze came out well on these green jugs, and there are plenty of bowls too."


def test_a_caption_that_copies_the_jottings_gets_a_second_draft(draft, model_server):
    model_server.answer(caption=[JOTTED, JOTTED, FLUENT])
    post = draft("--brief", "green jugs, glaze came out well, plenty of bowls too")
    assert post.caption == FLUENT
    third = model_server.asked_for("caption")[2]
    assert JOTTED in third["messages"][-2]["content"] and "natural sentences" in prompt_of(third)


@pytest.mark.parametrize(
    ("note", "past"),
    [(JOTTED, ()), (JOTTED.lower(), [f"Mugs, batch {letter}." for letter in "abcdef"])],
    ids=["typed as sentences", "a terse account"],
)
def test_jottings_may_stay_where_they_are_the_owners_way(draft, model_server, note, past):
    model_server.answer(caption=JOTTED)
    draft("--brief", note, past=past)
    assert not any("natural sentences" in prompt_of(r) for r in model_server.asked_for("caption"))


def test_an_old_hashtag_is_not_spelt_from_two_clauses(draft, model_server):
    past = ["A vase. #sunflowers #vases", "Tea time. #coffeemug #teatime", "Wet clay. #wip #mud"]
    model_server.answer(caption="Flowers in my coffee mug, and the sun is out.")
    post = draft("--brief", "flowers in coffee mug, sun out", past=past)
    assert post.hashtags == ["#fernway", "#coffeemug"]


def test_shorthand_that_is_written_out_counts_as_said(draft, model_server):
    whole = "A chocolate gift package for 6,500, on Saturday or tomorrow."
    model_server.answer(caption=["A gift for 6500.", whole])
    assert draft("--brief", "choc gift pkg 6500, sat or tmrw").caption == whole
    assert len(model_server.asked_for("caption")) == 2


@pytest.mark.parametrize(
    ("note", "worse", "better"),
    [
        ("mugs + bowls back", "Mugs + bowls are back.", "Mugs and bowls are back."),
        ("new mugs in", "New mugs are in 🍫🍒", "New mugs are in."),
        ("mugs not for dishwasher", "Mugs for the dishwasher.", "Mugs, not for the dishwasher."),
        ("jugs in shop", "New jugs are in the shop.", "Jugs are in the shop."),
        ("mens gift set 3000", "Mens gift set 3000!", "A gift set for him, at 3000."),
        ("open sat 10-4", "Open on Saturday, 10-5.", "Open on Saturday, 10am-4pm."),
    ],
)
def test_the_more_finished_try_is_kept(draft, model_server, note, worse, better):
    model_server.answer(caption=[worse, better])
    assert draft("--brief", note, past=PAST).caption == better


@pytest.mark.parametrize(
    ("note", "is_dated"), [("jug, market Friday", True), ("jug", False), ("", False)]
)
def test_a_small_model_is_told_the_day_only_if_the_note_has_one(
    draft, model_server, note, is_dated
):
    draft("--brief", note)
    assert ("Posted on" in prompt_of(model_server.asked_for("caption")[0])) == is_dated


@pytest.mark.parametrize("typed", ["oh and {} and", "ok so can you mention {}", "Also, {}"])
def test_what_leads_in_to_a_note_is_not_given_to_a_small_writer(draft, model_server, typed):
    draft("--brief", typed.format("jugs and mugs are back"))
    assert prompt_of(model_server.asked_for("caption")[0]).endswith("Note: jugs and mugs are back")


@pytest.mark.parametrize(("about", "is_kept"), [("A pottery.", False), ("Handmade pots.", True)])
def test_a_usual_hashtag_is_never_one_that_the_review_flags(draft, images, about, is_kept):
    (images / "brand.yaml").write_text(f"about: {about}")
    post = draft("--brief", "jugs", past=[f"{caption} #handmade #pottery" for caption in PAST])
    assert ("#handmade" in post.hashtags) == is_kept and "#pottery" in post.hashtags
    assert not post.unbacked_claims


def test_an_order_to_tag_gives_the_writer_just_the_handle(draft, model_server):
    draft("--brief", "green jug, tag @hackney_makers")
    assert prompt_of(model_server.asked_for("caption")[0]).endswith("green jug, @hackney_makers")


@pytest.mark.parametrize(
    ("profile", "language", "is_shown"),
    [("small", "en", True), ("small", "fr", False), ("large", "en", False)],
)
def test_only_a_small_model_is_shown_how_to_read_a_note_in_its_language(
    draft, images, model_server, profile, language, is_shown
):
    (images / "brand.yaml").write_text(f"language: {language}")
    draft("--profile", profile, past=PAST)
    assert ("ask ppl" in prompt_of(model_server.asked_for("caption")[0])) == is_shown


def test_a_korean_date_counts_as_said(draft, images, model_server):
    (images / "brand.yaml").write_text("language: ko")
    model_server.answer(caption="3월부터 토요일에도 문을 열어요.")
    draft("--brief", "3월 토요일 영업")
    assert not any("left out" in prompt_of(r) for r in model_server.asked_for("caption"))


def test_a_hashtag_keeps_its_emoji_and_its_place_in_a_sentence(draft, images, model_server):
    (images / "brand.yaml").write_text("hashtags:\n  #fernway🌿 #🥾", encoding="utf-8")
    model_server.answer(caption="Come and walk in #Keswick")
    post = draft("--brief", "come and walk in #Keswick")
    assert (post.caption, post.hashtags[:2]) == ("Come and walk in #Keswick", ["#fernway🌿", "#🥾"])


def test_a_hashtag_in_the_owners_sign_off_stays_in_it(draft, model_server):
    past = [
        f"{thing} today.\nSee our site #LinkInBio\n\n#spa #pool" for thing in ("Yoga", "Tea", "Sun")
    ]
    written = "Massages are back.\nSee our site #LinkInBio"
    model_server.answer(caption=written)
    post = draft("--brief", "massages back", past=past)
    assert post.caption == written and "#pool" in post.hashtags
    assert post.with_text(post.text) == post


def test_a_name_is_not_sent_back_for_sharing_a_word_with_an_old_caption(draft, model_server):
    model_server.answer(caption="Jugs are in. Happy New Year!")
    draft("--brief", "jugs in", past=[*PAST, "The new year of glazes starts here."])
    assert not any("Leave out" in prompt_of(r) for r in model_server.asked_for("caption"))


@pytest.mark.parametrize(("profile", "has_details"), [("small", False), ("large", True)])
def test_with_no_note_a_small_model_gets_only_the_photos_subject(
    draft, model_server, profile, has_details
):
    model_server.answer(description="A black bicycle leans on a wall. A bird sits on its seat.")
    draft("--profile", profile)
    asked = prompt_of(model_server.asked_for("caption")[0])
    assert "black bicycle" in asked and ("bird sits" in asked) == has_details


@pytest.mark.parametrize("profile", ["small", "large"])
def test_no_length_limit_is_too_long_for_llama_cpps_grammar(job, model_server, profile):
    job("--no-review", "--profile", profile)
    asked = [
        r for field in ("caption", "instruction", "reason") for r in model_server.asked_for(field)
    ]
    fields = [field for r in asked for field in schema_of(r)["properties"].values()]
    assert max(field.get("maxLength", 0) for field in fields) < 2000


def test_a_lost_detail_is_sent_back_by_name(draft, model_server):
    model_server.answer(
        caption=lambda r: (
            GOOD if "left out: friday" in prompt_of(r) else GOOD.replace("Friday", "time")
        )
    )
    assert draft("--brief", NOTE).caption == GOOD


def test_a_name_in_the_note_is_a_detail_too(draft, model_server):
    named = "Our stall is at Spitalfields."
    model_server.answer(
        caption=lambda r: named if "left out: Spitalfields" in prompt_of(r) else "Our stall is up."
    )
    assert draft("--brief", "stall at Spitalfields").caption == named


def test_a_small_model_gets_days_spelt_out_and_may_lose_none(draft, model_server):
    both = "Hats at the market, Saturday and Sunday."
    model_server.answer(
        caption=lambda r: both if "left out: sunday" in prompt_of(r) else "Hats on Saturday."
    )
    assert draft("--profile", "small", "--brief", "sun hats at mkt sat + sun").caption == both
    assert "sun hats at mkt saturday + sunday" in prompt_of(model_server.asked_for("caption")[0])


@pytest.mark.parametrize(
    ("jotted", "right", "wrong"), [("wkend", "weekend", "week"), ("week", "week", "weekend")]
)
def test_a_week_and_a_weekend_are_not_taken_for_each_other(
    draft, model_server, jotted, right, wrong
):
    tries = iter([f"We are selling bowls this {wrong}."])
    meant = f"We are selling bowls this {right}."
    model_server.answer(caption=lambda _: next(tries, meant))
    made = draft("--profile", "small", "--kind", "photo", "--brief", f"selling bowls this {jotted}")
    assert made.caption == meant


def test_the_reason_for_a_photo_names_no_letters(draft, model_server):
    why = "Photo A shows a jug, unlike Photo B. It is the photo I like."
    model_server.answer(photo="A", why=why)
    plain = "This photo shows a jug, unlike another photo. It is the photo I like."
    assert draft("--profile", "large").why == plain


def test_a_currency_that_nobody_gave_ranks_a_try_lower(draft, images, model_server):
    (images / "brand.yaml").write_text("name: Tubs")
    model_server.answer(caption=["Trifle is $4.50 a tub.", "Trifle is 4.50 a tub."])
    assert "$" not in draft("--profile", "small", "--brief", "trifle 4.50 a tub").caption


def test_runners_up_are_other_whole_tries(draft, model_server):
    other = (
        "Just out of the kiln: a green jug, £28. Find it Friday at the market with @hackney_makers."
    )
    model_server.answer(caption=[GOOD, other])
    post = draft("--brief", NOTE)
    assert {post.caption, *post.alternatives} == {GOOD, other}


def test_feedback_may_take_a_figure_of_the_note_out(draft, model_server):
    without = GOOD.replace("It's £28", "It's")
    model_server.answer(caption=lambda r: without if "no price" in prompt_of(r) else GOOD)
    assert draft("--brief", NOTE, typed="f\nno price\n").caption == without


def test_the_accounts_habits_choose_among_tries(draft, model_server):
    past = [f"{flower} today 🌸\n\nhappy gifting" for flower in ("roses", "lilies", "tulips")]
    mine = "peonies are in 🌸\n\nhappy gifting"
    model_server.answer(caption=["Peonies are in.", mine])
    post = draft("--brief", "peonies in", past=past)
    assert post.caption == mine
    assert 'ending "happy gifting"' in prompt_of(model_server.asked_for("caption")[0])


def test_what_the_owner_edited_and_approved_is_the_next_posts_example(job, model_server):
    job("--mode", "llm", typed="e\nsoggy socks, happy hearts\n.\na\n\n\n")
    job("--mode", "llm", "--no-review")
    assert "soggy socks" in model_server.asked_for("caption")[-1]["messages"][-2]["content"]


def test_the_language_is_the_accounts_unless_the_brand_gives_one(draft, model_server):
    past = [
        f"Chegou a nova {x} para o seu verão, venha conferir" for x in ("saia", "blusa", "calça")
    ]
    draft(past=past)
    assert "Write in Portuguese" in prompt_of(model_server.asked_for("caption")[0])
    assert "in Portuguese" in prompt_of(model_server.asked_for("alt")[0])


def test_of_a_long_price_list_the_nearest_lines_are_given(draft, images, model_server):
    facts = [f"Item number {n} costs £{n}." for n in range(200)] + ["A green jug holds a litre."]
    (images / "brand.yaml").write_text(f"facts: {json.dumps(facts)}")
    draft("--brief", "green jug")
    asked = prompt_of(model_server.asked_for("caption")[0])
    assert "holds a litre" in asked and asked.count("Item number") < 20


def test_a_holiday_that_is_the_topic_may_be_named(draft, model_server):
    model_server.answer(caption="It's New Year's Eve.")
    assert draft("--today", "2026-12-30").caption == "It's New Year's Eve."
    assert len(model_server.asked_for("caption")) == 2
