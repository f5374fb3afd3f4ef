"""Each note is said once, in time, and nothing is dropped in silence."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model_server import prompt_of
from postcrew.brand.profile import Brand
from postcrew.brand.schedule import Timetable
from postcrew.core.events import ModelCall, ignore
from postcrew.core.settings import Settings
from postcrew.models.profile import SMALL
from postcrew.pipeline.drafting import MOST_BRIEF, draft_run
from postcrew.pipeline.named_photos import named_in
from postcrew.pipeline.note_days import TimedNote, place_notes
from postcrew.store.runs import list_runs
from postcrew.text.when import Timing
from saved_posts import posts

CLOSED, CLASS, MUFFINS = NOTES = [
    "closed Mon 28th",
    "sourdough class 9 Jan 6pm £35, 4 spots left",
    "new cardamom muffins from Saturday",
]
TODAY = date(2026, 12, 25)


def record(out):
    return json.loads((list_runs(out)[-1].path / "run.json").read_bytes())


def reads(model_server, *notes):
    listed = [{"words": words, "kind": kind} for words, kind in notes]
    model_server.answer(notes=lambda _: listed)


@pytest.mark.parametrize("mode", ["crew", "llm"])
@pytest.mark.parametrize("between", [". ", "\n", "\n- ", "; "])
def test_each_note_has_one_post_before_its_date(job, out, model_server, mode, between):
    result = job("--no-review", "--posts", 4, "--mode", mode, "--brief", between.join(NOTES))

    plan = record(out)["plan"]
    assert [each["says"] for each in plan[:3]] == [MUFFINS, CLOSED, CLASS]
    assert [each["scheduled"][:10] for each in plan[:2]] == ["2026-12-25", "2026-12-26"]
    for each, post in zip(plan, posts(out), strict=True):
        assert each["photos"] == [photo.source for photo in post.photos]
        assert datetime.fromisoformat(each["scheduled"]) == post.scheduled
    assert [len(post.notes) for post in posts(out)] == [1, 1, 1, 0]
    assert all(
        sum(n in prompt_of(r) for n in NOTES) <= 1 for r in model_server.asked_for("caption")
    )
    assert result.err.index(CLASS) < result.err.index("Post 1 of 4")


def test_another_posts_note_backs_no_claim(job, out, model_server):
    model_server.answer(caption="Our sourdough class is £35.")
    job("--no-review", "--posts", 2, "--brief", f"{CLASS}. new muffins")
    assert [bool(post.unbacked_claims) for post in posts(out)] == [False, True]


def test_the_manager_decides_what_belongs_together(job, out, model_server):
    reads(model_server, ("new jugs. £28 each", "news"), ("gift cards online", "news"))
    job("--no-review", "--posts", 2, "--brief", "new jugs. £28 each, gift cards online")
    assert [each["says"] for each in record(out)["plan"]] == [
        "new jugs. £28 each",
        "gift cards online",
    ]


def test_notes_share_posts_and_the_rest_are_named(job, out):
    notes = [f"glaze {name} is in" for name in "abcdefg"] + [CLOSED]
    result = job("--no-review", "--posts", 2, "--profile", "small", "--brief", ". ".join(notes))

    saved = record(out)
    left = [each["note"] for each in saved["left_out"]]
    said = [note for each in saved["plan"] for note in each["says"].split("\n")]
    assert sorted(said + left) == sorted(notes) and len(left) == 2 and CLOSED in said
    assert all(note in result.err for note in left) and "--posts 8" in result.err


@pytest.mark.parametrize("posts_wanted", [1, 2])
@pytest.mark.parametrize(("kind", "is_said"), [("news", False), ("looking back", True)])
def test_a_date_that_has_passed_is_said_only_to_look_back(
    job, out, model_server, posts_wanted, kind, is_said
):
    reads(model_server, ("market 20 Dec", kind))
    job("--no-review", "--posts", posts_wanted, "--brief", "market 20 Dec")
    assert (record(out)["plan"][0]["says"] == "market 20 Dec") == is_said
    assert any("20 December" in each["why"] for each in record(out)["left_out"]) != is_said


def test_thanks_for_a_past_day_are_said_whatever_the_model_calls_them(job, out):
    job("--no-review", "--posts", 2, "--brief", "mugs sold well last weekend")
    assert record(out)["plan"][0]["says"] == "mugs sold well last weekend"


def test_an_event_gets_one_reminder_on_its_eve(job, out, model_server):
    reads(model_server, ("quiz 31 Dec 7pm", "event"))
    job("--no-review", "--posts", 4, "--brief", "quiz 31 Dec 7pm")
    days = [each["scheduled"][:10] for each in record(out)["plan"] if "quiz" in each["says"]]
    assert days == ["2026-12-25", "2026-12-30"]


def test_a_wish_about_tone_is_followed_and_not_said(job, out, model_server):
    reads(model_server, ("new jugs", "news"), ("no emoji", "tone of voice"))
    model_server.answer(caption="Jugs 🎉")
    job("--no-review", "--posts", 2, "--brief", "new jugs. no emoji")
    assert [post.caption for post in posts(out)] == ["Jugs", "Jugs"]
    assert "no emoji" not in str([each["says"] for each in record(out)["plan"]])


def test_news_that_a_small_manager_takes_for_tone_is_still_said(job, out, model_server):
    reads(
        model_server,
        ("new jugs", "news"),
        ("trimming day", "tone of voice"),
        ("no emoji", "tone of voice"),
    )
    job(
        "--no-review",
        "--posts",
        2,
        "--profile",
        "small",
        "--brief",
        "new jugs. trimming day. no emoji",
    )
    assert sorted(each["says"] for each in record(out)["plan"]) == ["new jugs", "trimming day"]


def test_the_end_of_a_long_brief_is_planned_too(job, out):
    notes = [f"{'lovely ' * 70}thing number {n}" for n in range(4)] + [CLOSED]
    job("--no-review", "--posts", 5, "--mode", "llm", "--brief", "\n".join(notes))
    assert sorted(each["says"] for each in record(out)["plan"]) == sorted(notes)
    assert "--docs" in job("--brief", "a " * MOST_BRIEF).err


def test_a_resumed_run_keeps_its_plan(model_server, images, out, monkeypatch):
    monkeypatch.setattr("postcrew.pipeline.drafting._AT_ONCE", 1)  # Post 1 is saved before post 2.
    server = {"backend": "vllm", "base_url": [model_server.url], "offline": True}
    settings = Settings(
        images=images, out=out, posts=3, today=TODAY, brief=". ".join(NOTES), **server
    )

    def interrupt(event):
        if isinstance(event, ModelCall) and event.purpose == "caption" and posts(out):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        draft_run(settings, interrupt)
    draft_run(settings, ignore)
    assert [post.notes[0].text for post in posts(out)] == [MUFFINS, CLOSED, CLASS]
    assert len(model_server.asked_for("notes")) == 1


@pytest.mark.parametrize(("answers", "asked"), [(["the wren is back", "hills"], 2), ([""], 1)])
def test_an_answer_is_a_note_and_a_skip_ends_the_questions(
    model_server, images, out, answers, asked
):
    server = {"backend": "vllm", "base_url": [model_server.url], "offline": True}
    shown = []

    def ask(question, photo):
        shown.append(photo.name)
        return answers[len(shown) - 1]

    settings = Settings(images=images, out=out, posts=3, today=TODAY, brief="new maps", **server)
    draft_run(settings, ignore, ask_owner=ask)
    assert shown == [post.photos[0].source for post in posts(out)[1 : 1 + asked]]
    assert [note.text for post in posts(out)[1:] for note in post.notes] == list(
        filter(None, answers)
    )


def test_piped_input_is_never_taken_for_an_answer(job, out):
    assert job(typed="a\n").status == 0 and posts(out)[0].notes == []


def test_chosen_photos_make_one_post_in_their_order(job, out, images):
    chosen = ["coffee.jpg", "canyon-wren.jpg", "tea-gardens.jpg"]
    options = ["--photo", chosen[0], "--photo", images / chosen[1], "--photo", chosen[2]]
    assert job("--no-review", *options).status == 0
    [post] = posts(out)
    assert [photo.source for photo in post.photos] == chosen
    assert len({photo.framing.shape for photo in post.photos}) == 1
    assert record(out)["plan"][0]["kind"] == "carousel"
    assert "You chose coffee.jpg, although" in job("--no-review", "--photo", chosen[0]).err


def test_images_may_be_one_file_and_the_brand_beside_it_counts(job, out, images):
    assert job("--no-review", "--images", images / "coffee.jpg").status == 0
    assert posts(out)[0].photos[0].source == "coffee.jpg" and "#fernway" in posts(out)[0].hashtags


def test_a_chosen_photo_may_lie_outside_the_folder(job, out, images, tmp_path):
    shutil.move(images / "coffee.jpg", tmp_path)
    assert job("--no-review", "--photo", tmp_path / "coffee.jpg").status == 0
    assert "#fernway" in posts(out)[0].hashtags


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--photo", "gone.jpg"], "no file gone.jpg"),
        (["--photo", "brand.yaml"], "brand.yaml"),
        (["--photo", "coffee.jpg", "--posts", 2], "one post"),
        (["--brief", "new mugs, cofee.jpg"], "cofee.jpg"),
    ],
)
def test_a_wrong_choice_of_photo_is_named(job, out, options, said):
    result = job("--no-review", *options)
    assert result.status == 2 and said in result.err and not posts(out)


def test_a_file_named_in_the_brief_is_its_notes_photo(job, out):
    job("--no-review", "--posts", 2, "--brief", "new maps. use Coffee.JPG. wrens are back")
    first, second = posts(out)
    assert [photo.source for photo in first.photos] == ["coffee.jpg"]
    assert [note.text for note in (*first.notes, *second.notes)] == ["new maps", "wrens are back"]


@pytest.mark.parametrize(
    ("note", "rest", "files"),
    [
        ("mugs £18 (IMG_2041)", "mugs £18", ["new/IMG_2041.HEIC"]),
        ("my mug.jpg: back in, with photo muffins.png", "back in", ["my mug.jpg", "muffins.png"]),
        ("muffins are back", "muffins are back", []),
        ("menu at example.com/menu.png", "menu at example.com/menu.png", []),
    ],
)
def test_file_names_are_taken_out_of_a_note(note, rest, files):
    assert named_in(note, ["new/IMG_2041.HEIC", "my mug.jpg", "muffins.png"]) == (rest, files)


@given(
    st.lists(st.tuples(st.none() | st.integers(0, 20), st.booleans()), max_size=12),
    st.integers(1, 10),
    st.sets(st.integers(0, 9)),
)
def test_every_note_is_placed_in_time_or_named(drawn, count, busy):
    def dated(ahead):
        day = None if ahead is None else TODAY + timedelta(ahead)
        return Timing(day, day, day)

    notes = [TimedNote(str(n), dated(ahead), is_event) for n, (ahead, is_event) in enumerate(drawn)]
    taken = [datetime(2026, 12, 25, 12, tzinfo=UTC) + timedelta(days) for days in busy]
    timetable = Timetable(
        Brand(country="GB"), TODAY, taken=taken, now=datetime(2020, 1, 1, tzinfo=UTC)
    )
    slots, left_out = place_notes(notes, count, timetable, 3)

    firsts = [note.text for slot in slots if not slot.is_reminder for note in slot.notes]
    assert sorted(firsts + [left.note for left in left_out]) == sorted(note.text for note in notes)
    assert max(Counter(n.text for slot in slots for n in slot.notes).values(), default=0) <= 2
    for slot in slots:
        dates = [note.timing.first for note in slot.notes if note.timing.first]
        assert slot.day >= TODAY and all(slot.day < day or slot.day == TODAY for day in dates)
    times = timetable.times([slot.day for slot in slots])
    assert len(set(times)) == count and [when.date() for when in times] == [s.day for s in slots]


@pytest.mark.parametrize(("in_a_run", "second_choices"), [(256, 3), (4, 2), (2, 0)])
def test_a_small_model_is_offered_few_second_choices(
    job, out, monkeypatch, in_a_run, second_choices
):
    monkeypatch.setattr("postcrew.models.profile.SMALL", replace(SMALL, photos_in_a_run=in_a_run))
    job("--no-review", "--posts", 2, "--kind", "photo", "--mode", "llm", "--profile", "small")
    assert len(record(out)["shortlist"]) == 2 + second_choices
    assert len({post.photos[0].source for post in posts(out)}) == 2


def test_a_close_call_for_a_note_is_weighed_even_in_a_long_run(job, out, monkeypatch):
    monkeypatch.setattr("postcrew.models.profile.SMALL", replace(SMALL, photos_in_a_run=1))
    job("--no-review", "--kind", "photo", "--profile", "small", "--brief", MUFFINS)
    assert len(record(out)["shortlist"]) == 2
