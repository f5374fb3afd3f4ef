"""Feedback changes what it asks for, keeps the rest, and is never ignored in silence."""

import pytest

from model_server import prompt_of
from saved_posts import posts
from shoot import events

NOTE = "bread class 9 Jan, £35"
FIRST = "Our bread class is on 9 January. It costs £35."
NO_PRICE = "Our bread class is on 9 January."


@pytest.fixture
def revise(job, cli, out, model_server):
    """Drafts FIRST. The manager then reads the feedback as `changes`; the writer has `tries`."""

    def run(feedback, changes, tries, *options, edit="", brief=NOTE, about="caption"):
        model_server.answer(caption=FIRST)
        job("--no-review", "--profile", "small", "--brief", brief, *options)
        fields = (zip(("kind", "old", "new"), change, strict=False) for change in changes)
        read = [{key: said for key, said in each if said} for each in fields]
        model_server.answer(about=about, changes=lambda _: read, caption=list(tries) or FIRST)
        run.before = posts(out)[0]
        typed = (f"e\n{edit}\n.\n" if edit else "") + f"f {feedback}\n"
        run.result = cli("review", "--out", out, "--today", "2026-12-25", typed=typed)
        assert run.result.status == 3, run.result.err
        return posts(out)[0]

    return run


@pytest.mark.parametrize(
    ("feedback", "change", "wrong", "right"),
    [
        ("don't mention the price", ("remove", "It costs £35."), f"{NO_PRICE} Just £35.", NO_PRICE),
        ("lose the price", ("remove", "£35"), "Our bread class is coming.", NO_PRICE),
        ("it's vegan, say so", ("add", "", "vegan"), f"{FIRST} Vegan, say so.", f"{FIRST} Vegan!"),
        ("say it's vegan", ("add", "", "it's vegan"), f"{FIRST} Come.", f"{FIRST} It's vegan."),
        ("price first", ("start with", "", "£35"), f"Hi. {FIRST}", f"£35! {NO_PRICE}"),
        ("a bread emoji", ("add", "", "🥐"), f"{FIRST} Bread.", f"{FIRST} 🍞"),
        ("shorter", ("shorter",), f"{FIRST} Yes.", "Bread class, 9 January: £35."),
        ("one sentence max", ("shorter",), "Class, 9 January. £35.", "Class, 9 January, £35."),
        ("say max 6 people, and warmer", ("style",), f"Hi! {FIRST}", f"Hi! {FIRST} Max 6 people."),
        (
            "say how we teach",
            ("add", "", "we teach with great patience"),
            FIRST[4:],
            f"{FIRST} Come.",
        ),
        ("add an emoji", ("more emoji",), f"{FIRST}!", f"{FIRST} 🍞"),
        ("end by asking", ("a question",), f"{FIRST} Come.", f"{FIRST} Coming?"),
        ("make it warmer", ("style",), f"{FIRST} Make it warmer.", f"Hello! {FIRST}"),
        ("make it warmer", ("style",), FIRST, f"Hello! {FIRST}"),
    ],
)
def test_a_try_that_fails_the_request_is_followed_by_another(
    revise, feedback, change, wrong, right
):
    post = revise(feedback, [change], [wrong, right])
    assert post.caption == right and not post.unmet and not post.unbacked_claims
    assert post.hashtags == revise.before.hashtags and post.photos == revise.before.photos


def test_what_could_not_be_done_is_admitted(revise):
    post = revise("don't mention the price", [("remove", "£35")], [f"Hello! {FIRST}"])
    assert post.unmet == ['It still says "£35".']
    assert "could not do" in revise.result.err


@pytest.mark.parametrize("change", [("add", "", "gluten free"), ("style",)])
def test_what_the_owner_states_is_a_fact_for_that_post(revise, change):
    post = revise("say that it's gluten free", [change], [f"{FIRST} It's gluten free."])
    assert "gluten free" in post.caption and not post.unbacked_claims and not post.unmet


def test_what_the_owner_bars_is_no_fact(revise):
    post = revise("don't say it's organic", [("remove", "organic")], [f"{FIRST} It's organic."])
    assert [note.text for note in post.notes] == [NOTE]


@pytest.mark.parametrize(
    ("feedback", "old", "new", "note"),
    [
        ("it's £30 not £35", "£35", "£30", "bread class 9 Jan, £30"),
        ("it's 35.50", "£35", "£35.50", "bread class 9 Jan, £35.50"),
        ("no, it's in February", "January", "February", "bread class 9 February, £35"),
    ],
)
def test_a_correction_replaces_what_the_note_said(revise, feedback, old, new, note):
    post = revise(feedback, [("replace", old, new)], [FIRST.replace(old, new)])
    assert post.caption == FIRST.replace(old, new) and not post.unbacked_claims
    assert post.notes[0].text == note


def test_the_owners_own_sentence_stays_even_with_a_claim_in_it(revise):
    own = "Aprons are £5."
    tries = [NO_PRICE, f"{NO_PRICE} {own}"]
    post = revise("no class price", [("remove", "£35")], tries, edit=f"{FIRST} {own}")
    assert post.caption == tries[1] and own not in post.drafted


def test_no_emoji_needs_no_rewrite(revise, model_server):
    post = revise("no emoji", [("no emoji",)], ["Something else."], edit=f"{FIRST} 🍞")
    assert post.caption == FIRST and not post.unmet


@pytest.mark.parametrize(
    ("feedback", "kind"),
    [
        ("no emojis except the bread", "no emoji"),
        ("too many emojis, only keep the bread", "fewer hashtags"),
    ],
)
def test_an_emoji_that_the_owner_spares_stays(revise, feedback, kind):
    edit = "🎉 Our bread class is on 9 January 🍞✨ It costs £35."
    post = revise(feedback, [(kind,)], ["Other."], edit=edit)
    assert post.caption == "Our bread class is on 9 January 🍞 It costs £35." and not post.unmet


@pytest.mark.parametrize("typed", ["10.30", "10:30", "10.30am"])
def test_a_time_is_corrected_however_it_is_typed(revise, typed):
    early = f"{FIRST} We start at 10am."
    tries = [early.replace("We start", "Come"), early.replace("10am", "10.30am")]
    post = revise(f"it starts {typed} now", [("replace", "10am", "10.30am")], tries, edit=early)
    assert post.caption == tries[1] and not post.unmet


def test_a_name_that_is_taken_out_goes_everywhere(revise):
    named = f"{FIRST} It is at Millbank, gate 4. Thank you, Millbank!"
    tries = [f"{FIRST} Thank you, Millbank!", f"{FIRST} Thank you!"]
    post = revise("don't name the venue", [("remove", "at Millbank, gate 4")], tries, edit=named)
    assert post.caption == tries[1]


def test_a_correction_is_not_spread_to_words_that_the_owner_left_alone(revise):
    changes = [("replace", "class", "course"), ("replace", "bread", "course")]
    post = revise("course, not class", changes, [FIRST.replace("class", "course")])
    assert "bread course" in post.caption and not post.unmet


def test_hashtags_that_the_writer_forgets_stay_unless_they_were_named(revise):
    edit = f"{FIRST}\n\n#bread #photooftheday #leeds"
    change = ("remove", "#photooftheday")
    post = revise("lose the photo of the day hashtag", [change], [FIRST], edit=edit)
    assert post.hashtags == ["#bread", "#leeds"] and not post.unmet


@pytest.mark.parametrize(
    ("feedback", "old", "tags"),
    [
        ("it's not vegan", "All vegan", ["#leedsfood"]),
        ("don't say where", "in Leeds", ["#veganbread"]),
    ],
)
def test_a_hashtag_goes_with_the_word_that_was_taken_out(revise, feedback, old, tags):
    edit = f"{FIRST} All vegan, in Leeds.\n\n#veganbread #leedsfood"
    left = f"{FIRST} It is in Leeds." if "vegan" in feedback else f"{FIRST} All vegan."
    assert revise(feedback, [("remove", old)], [left], edit=edit).hashtags == tags


def test_hashtags_change_when_the_feedback_is_about_them(revise):
    post = revise("add #leeds", [("add", "", "#leeds")], [f"{FIRST}\n\n#fernway #leeds"])
    assert (post.caption, post.hashtags) == (FIRST, ["#fernway", "#leeds"])


@pytest.mark.parametrize(("feedback", "kept"), [("too many hashtags", 2), ("just 3 hashtags", 3)])
def test_fewer_hashtags_leaves_some(revise, feedback, kept):
    tags = ["#one", "#two", "#three", "#four"]
    post = revise(feedback, [("fewer hashtags",)], [], edit=f"{FIRST}\n\n{' '.join(tags)}")
    assert (post.caption, post.hashtags, post.unmet) == (FIRST, tags[:kept], [])


def test_line_breaks_change_no_word(revise):
    post = revise("space it out", [("line breaks",)], [FIRST])
    assert post.caption == FIRST.replace(". ", ".\n\n") and not post.unmet


def test_a_word_that_the_owner_names_but_does_not_correct_stays(revise):
    right = FIRST.replace("bread", "pastry")
    post = revise("the class is pastry", [("replace", "bread class", "pastry")], [right])
    assert post.caption == right and not post.unmet


def test_a_hashtag_goes_with_the_word_that_was_corrected(revise):
    right, change = FIRST.replace("bread", "pastry"), ("replace", "bread", "pastry")
    post = revise("it's pastry", [change], [right], edit=f"{FIRST}\n\n#breadclass #leeds")
    assert (post.caption, post.hashtags) == (right, ["#leeds"])


def test_the_notes_subject_stays(revise):
    tries = ["It is on 9 January.", NO_PRICE]
    assert revise("no price", [("remove", "£35")], tries).caption == NO_PRICE


def test_a_figure_that_the_manager_makes_up_never_reaches_the_writer(revise, model_server):
    revise("give our hours", [("add", "", "Our hours: 7am to 11pm")], [f"{FIRST} Do come."])
    assert "7am" not in prompt_of(model_server.asked_for("caption")[-1])


def test_a_complaint_about_the_photo_changes_only_the_photo(revise, out):
    post = revise("wrong product, it's blurry", [("no emoji",)], ["Other."], about="photo")
    assert events(out, "delegation")[-1]["coworker"] == "photographer"
    assert (
        post.photos[0].source != revise.before.photos[0].source and post.text == revise.before.text
    )


def test_a_photo_is_sought_in_the_whole_folder(revise):
    post = revise("use the coffee one", [("another photo",)], [], "--photo", "canyon-wren.jpg")
    assert [photo.source for photo in post.photos] == ["coffee.jpg"]


def test_swapping_one_slide_keeps_the_rest(revise):
    chosen = ["--photo", "canyon-wren.jpg", "--photo", "coffee.jpg", "--photo", "tea-gardens.jpg"]
    post = revise("the second photo is blurry", [("another photo",)], [], *chosen)
    was = revise.before.photos
    assert (post.photos[0], post.photos[2]) == (was[0], was[2]) and post.text == revise.before.text
    assert post.photos[1].source not in {photo.source for photo in was}
    assert post.photos[1].framing.shape == was[0].framing.shape


@pytest.mark.parametrize(
    ("feedback", "when"), [("post it monday 9am", "2026-12-28 09:00"), ("post it later", None)]
)
def test_feedback_moves_a_post_only_to_a_clear_time(revise, feedback, when):
    post = revise(feedback, [("posting time",)], [])
    assert f"{post.scheduled:%F %R}" == (when or f"{revise.before.scheduled:%F %R}")
    assert bool(post.unmet) == (when is None) and post.caption == FIRST


def test_a_large_model_also_judges_what_code_cannot(revise, model_server):
    model_server.answer(done=[False, True], reason="It is still stiff.")
    post = revise("warmer", [("style",)], [f"Note: {FIRST}", f"Hi! {FIRST}"], "--profile", "large")
    assert post.caption == f"Hi! {FIRST}"
    assert "still stiff" in prompt_of(model_server.asked_for("caption")[-1])


def test_p_searches_the_folder_when_no_other_photo_was_looked_at(job, out):
    result = job("--photo", "coffee.jpg", "--mode", "llm", typed="l\np\nq\n")
    assert "No other shortlisted photo" in result.out + result.err
    assert posts(out)[0].photos[0].source != "coffee.jpg"
