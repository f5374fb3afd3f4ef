"""What code does to the writer's lines and the vision model's words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model_server import prompt_of, schema_of
from postcrew.crew.job import sentence
from postcrew.crew.lines import tidy
from postcrew.crew.words import plain_description
from postcrew.store.runs import list_runs

FOR = "It is for people who love"


@pytest.fixture
def caption(job, out):
    def drafted(*options):
        outcome = job("--no-review", "--mode", "llm", *options)
        assert outcome.status == 0, outcome.err
        return list_runs(out)[0].post(1).load().caption

    return drafted


def test_the_best_line_of_each_try_is_kept(caption, model_server):
    model_server.answer(
        description="Green hills under mist.",
        hook=["Say hello to the hills.", "Embark on a stunning journey.", "Half price today."],
        body=["Buy one, get one free.", "We love that green mist.", "A tapestry of wonder."],
        benefit=["An unforgettable adventure awaits."],
        invite=["Unlock your soul.", "Discover the magic.", "Come and join us."],
    )
    assert caption() == "Say hello to the hills.\n\nWe love that green mist.\n\nCome and join us."


def test_only_weak_lines_are_written_again(caption, out, model_server):
    model_server.answer(
        description="Green hills under mist.",
        hook=["Say hello to the hills.", "Ready for some mist?"],
        body="We love that green mist.",
        benefit="Just the thing for a rest.",
        invite=["Unlock your soul.", "Come and join us."],
    )
    assert caption().endswith("Come and join us.")
    asked = [list(schema_of(r)["properties"]) for r in model_server.requests[5:]]
    assert asked == [["hook", "body", "benefit", "invite"], ["hook", "invite"], ["hashtags"]]
    assert len(list_runs(out)[0].post(1).load().alternatives) == 1


@pytest.mark.parametrize(("seen", "kept"), [("A black bike.", False), ("A scratched bike.", True)])
def test_wear_is_mentioned_only_if_it_was_seen(caption, model_server, seen, kept):
    model_server.answer(
        description=seen, body=["A scratched bike.", "Just look at that fine bike."]
    )
    assert ("scratched" in caption()) == kept


@pytest.mark.parametrize(("seen", "kept"), [("Sand dunes.", False), ("Sand dunes at dawn.", True)])
def test_a_time_of_day_is_named_only_if_it_was_seen(caption, model_server, seen, kept):
    model_server.answer(
        description=seen, hook=["The dunes at dawn.", "Time for a break from it all."]
    )
    assert ("dawn" in caption()) == kept


def test_alt_text_in_another_language_is_the_writers(caption, images, out, model_server):
    (images / "brand.yaml").write_text("language: fr")
    model_server.answer(alt="Il y a une table avec des pains.")
    caption()
    assert list_runs(out)[0].post(1).load().photos[0].alt == "Il y a une table avec des pains."


def test_the_line_that_tells_the_brief_wins(caption, model_server):
    model_server.answer(news=["Announce the walks.", "Night walks start soon.", "We're thrilled."])
    assert "Night walks start soon." in caption("--brief", "Announce that night walks start soon")


@pytest.mark.parametrize(
    ("voice", "shown"),
    [
        ("Cheeky, never dry", "pizzeria"),
        ("Quiet and refined. No fun.", "stationery"),
        ("", "Kayak"),
    ],
)
def test_the_examples_match_the_voice(caption, images, model_server, voice, shown):
    (images / "brand.yaml").write_text(f"name: Fernway\nvoice: '{voice}'")
    caption()
    assert shown in prompt_of(model_server.asked_for("hook")[0])


@pytest.mark.parametrize(("language", "started"), [("en", True), ("fr", False)])
def test_only_english_lines_are_started(caption, images, model_server, language, started):
    (images / "brand.yaml").write_text(f"language: {language}")
    caption()
    forms = [schema_of(request)["properties"] for request in model_server.asked_for("hook")]
    assert any("pattern" in form["hook"] for form in forms) == started


@given(st.text(st.characters(categories=["L", "P", "S"]), min_size=1, max_size=12))
def test_any_start_is_taken_literally(start):
    pattern = sentence(20, start=start)["pattern"]
    assert re.fullmatch(pattern, f"{start} the hills.")
    assert not re.fullmatch(pattern, f"{start} the hills. And more.")


@given(st.text(max_size=200))
def test_a_tidied_line_is_one_printable_line(field):
    assert not re.search(r"[\x00-\x1f\x7f]|\*\*", tidy(field))


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (
            "This image shows three white glass vases placed on a surface. The background is dark.",
            "Three white vases.",
        ),
        (
            "A ruin, known as the Gate of Rome, at dusk. It has arches all round.",
            "A ruin. It has arches all round.",
        ),
        ("A small cake. It is placed on a dark surface, possibly a table.", "A small cake."),
        ("A glass of milk against a plain white background.", "A glass of milk."),
        ("A stunning old arch. It is known as the Gate of Rome.", "An old arch."),
        (
            "A small bird. The bird is brown in color. It sits on",
            "A small bird. The bird is brown.",
        ),
    ],
)
def test_a_description_loses_its_guesses_and_its_staging(said, kept):
    assert plain_description(said) == kept


@pytest.mark.parametrize(("thing", "passed_on"), [("green hills", True), ("old carvings", False)])
def test_the_writer_is_asked_only_for_what_was_seen(job, model_server, thing, passed_on):
    model_server.answer(description="Green hills under mist.", instruction=f"Point out the {thing}")
    job("--no-review")
    assert (f"Point out the {thing}" in prompt_of(model_server.asked_for("hook")[0])) == passed_on


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("quiet hills", "quiet hills."),
        ("the calm of hills and the long slow ro", "the calm of hills."),
        ("calm scenes that align with everything a", "calm scenes."),
        ("long slow quiet green misty rolling mor", "long slow quiet green misty rolling."),
    ],
)
def test_the_reason_is_about_the_photo_and_ends_whole(caption, out, model_server, said, kept):
    model_server.answer(description="Green hills. They are misty.", why=f"{FOR} {said}")
    caption()
    assert list_runs(out)[0].post(1).load().why == f"Green hills. {FOR} {kept}"


@pytest.mark.parametrize(
    ("voice", "hook"),
    [
        ("Upbeat, with emoji", "Look up. 🐦"),
        ("No hype, jargon or emoji", "Look up."),
        ("", "Look up."),
    ],
)
def test_an_emoji_is_added_only_if_the_voice_asks(caption, images, model_server, voice, hook):
    (images / "brand.yaml").write_text(f"voice: '{voice}'")
    model_server.answer(description="A small bird on a branch.", hook="Look up.")
    assert caption().splitlines()[0] == hook


def test_posts_in_a_row_start_their_lines_differently(job, out, model_server):
    tries = ["Just the thing for {}.", "Good for a long {}.", "Good for a long {}."]
    model_server.answer(benefit=[line.format(day) for day in ("rest", "stroll") for line in tries])
    job("--no-review", "--mode", "llm", "--posts", 2, "--slides", 1)
    captions = [folder.load().caption for folder in list_runs(out)[0].posts()]
    assert sum("Just the thing" in caption for caption in captions) == 1


def test_a_rewrite_keeps_the_fact_without_showing_it_to_the_model(job, out, images, model_server):
    (images / "brand.yaml").write_text("facts: [Day walks cost £45.]", encoding="utf-8")
    job("--mode", "llm", typed="f\nmore relaxed\n")
    assert "£45" not in prompt_of(model_server.asked_for("hook")[-1])
    assert "Day walks cost £45." in list_runs(out)[0].post(1).load().caption
