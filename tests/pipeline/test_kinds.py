"""The crew drafts cards, Stories and Reels, and follows a plan that the owner has changed."""

import hashlib
from dataclasses import replace
from datetime import date

import pytest
from PIL import Image

import postcrew
from clips import make_clip
from model_server import picture_of, prompt_of
from postcrew.core.errors import InputError
from postcrew.core.events import ignore
from postcrew.core.settings import Settings
from postcrew.models.connect import open_models
from postcrew.pipeline.drafting import draft_run
from postcrew.pipeline.photo_pool import PhotoPool
from postcrew.store.runs import list_runs
from saved_posts import posts
from shoot import make_shoot

CLOSED = "we're closed on Monday for stocktake"
QUICK = ("--mode", "llm")


@pytest.fixture
def images(tmp_path):
    return make_shoot(tmp_path / "photos", photos=2)


@pytest.fixture
def closing(model_server):
    model_server.answer(
        caption="We're closed on Monday for a stocktake.",
        headline="Closed on Monday",
        lines=lambda _: ["We're stocktaking"],
    )
    return model_server


def size_of(out, number=1):
    with Image.open(list_runs(out)[-1].post(number).path / "photo-1.jpg") as picture:
        return picture.size


def test_a_notice_becomes_a_card_without_a_photo_and_follows_feedback(job, out, images, closing):
    for photo in images.glob("*.jpg"):
        photo.unlink()
    closing.answer(
        notice="a closure",
        caption=lambda r: (
            "We're closed on " + ("Tuesday." if "say Tuesday" in prompt_of(r) else "Monday.")
        ),
        headline=["Closed on Monday", "Closed on Tuesday"],
        changes=lambda _: [
            {"kind": "replace", "old": "Closed on Monday", "new": "Closed on Tuesday"}
        ],
    )
    result = job("--brief", CLOSED, typed="f make it say Tuesday\na\n")

    [post] = posts(out)
    assert (post.kind, post.status, size_of(out)) == ("card", "approved", (1080, 1350))
    assert post.photos[0].card.text == "Closed on Tuesday\nWe're stocktaking"
    assert post.caption == "We're closed on Tuesday."
    assert "Closed on Tuesday" in post.photos[0].alt
    assert "Monday" not in post.photos[0].alt
    assert post.notes[0].text == CLOSED.replace("Monday", "Tuesday")
    assert "On the picture:\nClosed on Monday" in result.out


@pytest.mark.parametrize(("brief", "asked"), [(CLOSED, 1), ("new flasks, £20 each", 0)])
def test_the_first_option_is_a_photo_and_other_news_needs_no_call(
    job, out, model_server, brief, asked
):
    job("--no-review", *QUICK, "--brief", brief)
    assert [post.kind for post in posts(out)] == ["photo"]
    assert len(model_server.asked_for("notice")) == asked


@pytest.mark.parametrize(
    ("wrong", "why"),
    [("Closed Monday, 50% off", "50%"), ("Closed on Monday " + "\U00013000" * 3, "\U00013000")],
    ids=["a claim", "a missing glyph"],
)
def test_a_cards_wrong_words_go_back_once(job, out, closing, wrong, why):
    closing.answer(headline=[wrong, "Closed on Monday"])
    job("--no-review", *QUICK, "--kind", "card", "--brief", CLOSED)

    _, again = closing.asked_for("headline")
    assert why in again["messages"][-1]["content"]
    [post] = posts(out)
    assert (post.photos[0].source, post.photos[0].card.headline) == ("card", "Closed on Monday")


def test_a_cards_words_replace_a_caption_that_stays_untrue(job, out, closing):
    closing.answer(caption="Closed on Monday, so take 20% off.")
    job("--no-review", *QUICK, "--kind", "card", "--brief", CLOSED)
    [post] = posts(out)
    assert (post.caption, post.unbacked_claims) == (post.photos[0].card.text, [])


def test_a_claim_that_stays_on_a_card_needs_confirming(job, out, closing):
    closing.answer(lines=lambda _: ["50% off on Tuesday"])
    job(*QUICK, "--kind", "card", "--brief", CLOSED, typed="a\nno\nq\n")

    [post] = posts(out)
    assert post.status == "draft"
    assert {claim.part for claim in post.unbacked_claims} == {"card"}
    assert all(claim.text in post.photos[0].card.text for claim in post.unbacked_claims)


def test_a_story_has_its_note_on_the_picture_whichever_photo_it_gets(job, out, closing):
    closing.answer(headline="Lovely weather", lines=lambda _: [])
    job(*QUICK, "--kind", "story", "--brief", CLOSED, typed="p\ne\nShut on Monday\n.\na\n")

    [post] = posts(out)
    first, swapped = (kept.post.photos[0] for kept in list_runs(out)[0].post(1).versions.all())
    assert first.card.text == swapped.card.text == CLOSED
    assert first.source != swapped.source
    assert (post.kind, post.text, post.status) == ("story", "", "approved")
    assert (post.photos[0].card.text, size_of(out)) == ("Shut on Monday", (1080, 1920))
    assert not closing.asked_for("caption")


def test_a_story_with_no_note_is_just_the_photo(job, out, model_server):
    job("--no-review", "--kind", "story")
    [post] = posts(out)
    assert (post.kind, post.photos[0].card, post.text, post.findings) == ("story", None, "", [])
    assert post.photos[0].framing.shape == "story"


def test_the_photographer_chooses_a_reels_cover_and_stretch(job, out, images, model_server):
    make_clip(images / "walk.mp4", seconds=80, rate=1, sound=False)
    (images / "broken.mov").write_bytes(b"not a video")
    model_server.answer(photo=["D", "A"])
    options = (*QUICK, "--kind", "reel", "--profile", "small")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("postcrew.video.stretch.USUAL_SECONDS", 3)
        result = job(*options, typed="p\nx\n0:02 to 5\n4\nq\n")

    assert "broken.mov" in result.err
    assert len([r for r in model_server.asked_for("description") if picture_of(r)]) >= 4
    [folder] = list_runs(out)[0].posts()
    post, [first, second] = folder.load(), folder.versions.all()
    clip = first.post.clip
    assert clip.cover < 20
    assert (clip.start, clip.end) == pytest.approx((clip.cover - 1.5, clip.cover + 1.5))
    assert clip.start <= second.post.clip.cover != clip.cover
    assert second.post.clip.sha256 == clip.sha256
    assert (post.kind, post.clip.start, post.clip.end, post.clip.cover) == ("reel", 2, 5, 4)
    assert str(folder.path / "reel.mp4") in result.out

    again = job("--no-review", *options)
    assert (again.status, "No clip" in again.err) == (2, True)


@pytest.mark.parametrize("suits", ["no", "yes"])
def test_a_clip_that_suits_a_note_is_a_reel_or_if_that_fails_a_photo(
    job, out, images, model_server, monkeypatch, suits
):
    def fail(*_):
        raise InputError("kayak.mp4 could not be converted.")

    make_clip(images / "kayak.mp4", seconds=3, rate=2, sound=False)
    monkeypatch.setattr("postcrew.pipeline.saving.make_reel", fail)
    model_server.answer(suits=suits)
    result = job("--no-review", *QUICK, "--profile", "small", "--brief", "our new kayak")

    assert ("Reel of kayak.mp4" in result.err) == (suits == "yes")
    assert ("could not be converted" in result.err) == (suits == "yes")
    [post] = posts(out)
    assert (result.status, post.kind, post.notes[0].text) == (0, "photo", "our new kayak")


def test_drafting_follows_the_saved_plan(out, images, closing):
    settings = Settings(
        images=images,
        out=out,
        today=date(2026, 12, 25),
        mode="llm",
        offline=True,
        backend="vllm",
        base_url=[closing.url],
        model="scripted",
    )
    run = draft_run(settings, ignore, plan_only=True)
    [planned] = run.read().plan
    plan = [
        planned.model_copy(update={"kind": "card", "photos": [], "says": CLOSED}),
        planned.model_copy(update={"post": 3, "kind": "story", "photos": []}),
    ]
    run.update(plan=plan, settings=run.read().settings.model_copy(update={"posts": 2}))
    assert draft_run(run.read().settings, ignore).path == run.path

    card, story = posts(out)
    assert (card.kind, card.photos[0].source, card.notes[0].text) == ("card", "card", CLOSED)
    assert (story.kind, story.photos[0].source[-4:]) == ("story", ".jpg")
    assert run.read().finished


def test_the_python_api_edits_a_card(out, images, closing):
    verdicts = iter([postcrew.Edit(card="Shut on Monday\nSorry", collaborators=["@Ann"]), None])
    server = {"backend": "vllm", "base_url": closing.url, "model": "scripted", "offline": True}
    [saved] = postcrew.draft_posts(
        images,
        out=out,
        kind="card",
        mode="llm",
        brief=CLOSED,
        reviewer=lambda _: next(verdicts),
        **server,
    )
    assert saved.post.photos[0].card.lines == ["Sorry"]
    assert saved.post.collaborators == ["ann"]


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--kind", "card"], "--brief"),
        (["--kind", "story", "--shape", "square"], "Leave out --shape"),
        (["--kind", "photo", "--slides", 3], "Drop one"),
        (["--kind", "reel", "--photo", "tea-gardens.jpg"], "is no clip"),
        (["--kind", "carousel", "--photo", "tea-gardens.jpg"], "two photos"),
        (["--photo", "bad.mp4", "--photo", "tea-gardens.jpg"], "Name it alone"),
        (["--photo", "bad.mp4"], "damaged"),
    ],
)
def test_options_that_make_no_such_post_are_refused(job, out, images, options, remedy):
    (images / "bad.mp4").write_bytes(b"not a video")
    result = job("--no-review", *options)
    assert (result.status, remedy in result.err, list_runs(out)) == (2, True, [])


@pytest.mark.parametrize("kind", ["card", "story"])
def test_words_are_not_set_on_an_old_poster(job, out, images, closing, monkeypatch, kind):
    def one_poster(vectors, index):
        return {hashlib.sha256((images / "old.jpg").read_bytes()).hexdigest()}

    next(images.glob("*.jpg")).rename(images / "old.jpg")
    (images / "photos.csv").write_text("file,note\nold.jpg,closed on Monday for stocktake\n")
    options = ("--no-review", *QUICK, "--kind", kind, "--brief", CLOSED)
    with monkeypatch.context() as patch:
        patch.setattr("postcrew.photos.clutter.posters", one_poster)
        job(*options)
    job(*options, "--seed", 2)
    with_a_poster, with_a_photo = (run.post(1).load().photos[0] for run in list_runs(out))
    assert with_a_poster.source != "old.jpg"
    assert with_a_photo.source == "old.jpg"


def test_a_post_with_no_note_passes_over_a_poster(job, out, images, monkeypatch):
    job("--no-review", *QUICK, "--out", out / "first")
    favourite = posts(out / "first")[0].photos[0].source
    digest = hashlib.sha256((images / favourite).read_bytes()).hexdigest()
    monkeypatch.setattr("postcrew.photos.clutter.posters", lambda *_: {digest})
    job("--no-review", *QUICK, "--out", out / "second")
    assert posts(out / "second")[0].photos[0].source != favourite


def test_a_note_that_names_an_unusable_clip_gets_a_photo(job, out, images):
    make_clip(images / "blink.mp4", seconds=1)
    result = job("--no-review", *QUICK, "--brief", "new flasks are in, blink.mp4")
    [post] = posts(out)
    assert (post.kind, post.notes[0].text) == ("photo", "new flasks are in")
    assert "blink.mp4 cannot be a Reel" in result.err


@pytest.mark.parametrize(("backend", "slides"), [("vllm", 2), ("embedded", 1)])
def test_embedded_models_are_not_swapped_for_a_carousel_that_was_not_planned(
    tmp_path, out, model_server, monkeypatch, backend, slides
):
    offered = []

    def related(pool, lead, kind, *, but=()):
        """Nothing goes with the plan's own photos, but an unseen one goes with any other."""
        offered.append(lead)
        seen = {photo.source for photo in list_runs(out)[0].read().shortlist}
        return sorted(pool.files - seen)[:1] if seen else []

    monkeypatch.setattr(PhotoPool, "related", related)
    model_server.answer(photo="B")
    images = make_shoot(tmp_path / "five")
    served = {"backend": "vllm", "base_url": [model_server.url], "profile": "small"}
    settings = Settings(images=images, out=out, offline=True, mode="llm", **served)
    with open_models(settings, ignore) as models:
        draft_run(settings, ignore, models=replace(models, backend=backend))
    [post] = posts(out)
    assert (post.photos[0].source, len(post.photos)) == (offered[-1], slides)
