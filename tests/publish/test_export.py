import csv
import zipfile
from datetime import UTC, date, datetime, timedelta, timezone

import icalendar
import pytest

from postcrew.brand.profile import Brand, Offer
from saved_posts import make_post, make_run

SEOUL = timezone(timedelta(hours=9))
MONDAY, FRIDAY = (datetime(2027, 1, day, 8, 30, tzinfo=SEOUL) for day in (4, 8))
SITE = "https://fernway.example/ig"


@pytest.fixture
def export(cli, out):
    return lambda *more: cli("export", "--out", out, "--today", "2026-12-25", *more)


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as table:
        return list(csv.reader(table))


def test_the_zip_is_in_posting_order(export, run, out):
    make_post(run, "Any day.", approved=True)
    friday = make_post(run, "Friday 🌿", slides=2, approved=True, scheduled=FRIDAY, hashtags=["#a"])
    make_post(run, "Monday.", approved=True, scheduled=MONDAY)
    draft = make_post(run, "A draft.")
    result = export()
    assert result.status == 0 and f"{draft.id}: Left out" in result.err
    with zipfile.ZipFile(out / "export" / "posts.zip") as archive:
        names = archive.namelist()
        captions = [archive.read(n).decode() for n in sorted(names) if n.endswith("caption.txt")]
        assert captions == ["Monday.", "Friday 🌿\n\n#a", "Any day."]
        slide = archive.read("02_2027-01-08_0830/02-02.jpg")
        assert slide == (friday.path / "photo-2.jpg").read_bytes()
        alts = archive.read("02_2027-01-08_0830/alt-text.txt")
        assert b"02-02.jpg\nGreen hills, view 2." in alts


def test_the_calendar_keeps_the_moment_and_the_words(export, run, out):
    caption = "Tea; hills, mist\nEND:VEVENT\nBEGIN:VEVENT " + "산" * 90
    folder = make_post(run, caption, approved=True, scheduled=MONDAY)
    make_post(run, approved=True)
    assert "no planned time" in export().err
    (event,) = icalendar.Calendar.from_ical((out / "export" / "plan.ics").read_bytes()).events
    assert event.start == datetime(2027, 1, 3, 23, 30, tzinfo=UTC)
    assert event["description"].startswith(caption) and folder.id in event["uid"]


def test_buffer_gets_single_pictures_with_their_links(export, run, out):
    folder = make_post(run, 'Mist, "tea"\n\nand hills.', approved=True, scheduled=MONDAY)
    make_post(run, slides=2, approved=True)
    make_post(run, "Late.", approved=True, scheduled=MONDAY - timedelta(days=30))
    result = export("--image-base-url", SITE + "/")
    assert "carousel" in result.err and "has passed" in result.err
    header, late, (text, link, tags, when) = rows(out / "export" / "buffer.csv")
    assert header == ["Text", "Image URL", "Tags", "Posting Time"] and late[3] == ""
    assert (text, tags, when) == ('Mist, "tea"\n\nand hills.', "", "2027-01-04 08:30")
    served = out / "export" / "images" / link.removeprefix(SITE + "/")
    assert served.read_bytes() == (folder.path / "photo-1.jpg").read_bytes()


def test_cells_stay_text(export, run, out):
    captions = ["=HYPERLINK(A1)", "+1 for mist", "- hills", "@ridgehuts again", " \t=A1"]
    for caption in captions:
        make_post(run, caption, approved=True)
    export("--image-base-url", SITE)
    cells = [row[0] for row in rows(out / "export" / "buffer.csv")[1:]]
    assert cells == [f"\u2060{caption}" for caption in captions]


def test_a_long_plan_is_split_and_old_parts_go(export, run, out, monkeypatch):
    monkeypatch.setattr("postcrew.publish.exports.BUFFER_ROWS", 2)
    folders = [make_post(run, approved=True) for _ in range(3)]
    export("--image-base-url", SITE)
    assert [len(rows(out / "export" / name)) for name in ("buffer.csv", "buffer-2.csv")] == [3, 2]
    export("--image-base-url", SITE, folders[0].id)
    assert [file.name for file in (out / "export").glob("*.csv")] == ["buffer.csv"]


def test_an_offer_that_ends_before_its_post_gets_a_warning(export, out):
    offer = Offer(text="15% off spring trips", until=date(2027, 1, 5))
    run = make_run(out, Brand(offers=[offer]))
    good, stale = (
        make_post(run, "Take 15% off spring trips.", approved=True, scheduled=when)
        for when in (MONDAY, FRIDAY)
    )
    result = export()
    assert f"{stale.id}: Check this" in result.err and good.id not in result.err


def test_posts_marked_as_published_are_left_out(export, cli, run, out):
    folder = make_post(run, approved=True)
    assert cli("publish", folder.id, "--mark", "published", "--out", out).status == 0
    result = export()
    assert result.status == 1 and "No approved post" in result.err


def test_a_wrong_name_lists_the_right_ones(export, run):
    folder = make_post(run, approved=True)
    result = export("post-9")
    assert result.status == 2 and folder.id in result.err
