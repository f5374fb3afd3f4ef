import io
import shlex
import sys
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from postcrew.brand.profile import Brand
from postcrew.brand.rules import load_rules
from postcrew.core.events import ignore
from postcrew.core.settings import Settings
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.reviewer import ReviewEnded
from postcrew.review.terminal import TerminalReviewer
from postcrew.review.typed_time import parse_moment
from saved_posts import TODAY, make_post, make_run

PLANNED = datetime.fromisoformat("2026-12-28T11:15+09:00")
SPELLINGS = ["%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%S", "%d %b %Y %I:%M%p", "%I.%M %p, %B %d %Y"]


@pytest.fixture
def review(out, monkeypatch):
    """The post as it is saved, once `typed` has been answered to it."""

    def answer(typed, caption="Mist.", **fields):
        run = make_run(out, Brand(timezone="Asia/Seoul"))
        folder = make_post(run, caption, **fields)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        reviewer = TerminalReviewer()
        with suppress(ReviewEnded):
            while reviewer(Editor(run, Settings(out=out, today=TODAY), ignore), folder):
                pass
        reviewer.finish()
        return folder.load()

    return answer


@pytest.mark.parametrize(
    ("caption", "typed", "status", "learnt"),
    [
        ("Mist.", "\nYES\n", "approved", False),
        ("Mist.", "r\n", "rejected", False),
        ("Mist.", "q\na\n", "draft", False),
        ("Mist.", "ok\nyes please\n", "draft", False),
        ("Mist.", "f no emoji\ny\n", "approved", False),
        ("Mist.", "no emoji\na\ny\n", "approved", True),
        ("Mist.", "e\nGet 50% off.\n.\na\n", "draft", False),
        ("Get 50% off.", "a\ny\n", "draft", False),
        ("Get 50% off.", "a\nconfirm\n", "approved", False),
    ],
)
def test_piped_answers(review, out, caption, typed, status, learnt):
    assert (review(typed, caption).status, load_rules(out).no_emoji) == (status, learnt)


@pytest.mark.parametrize(
    ("typed", "hashtags"),
    [("bread, Café #fresh", ["#bread", "#Café", "#fresh"]), ("", ["#old"]), ("-", [])],
)
def test_h_changes_only_the_hashtags(review, out, typed, hashtags):
    post = review(f"h\n{typed}\na\ny\n", hashtags=["#old"])
    assert (post.caption, post.hashtags, post.status) == ("Mist.", hashtags, "approved")
    assert load_rules(out).no_hashtags == (not hashtags)


def test_t_asks_for_each_slide_and_checks_the_answer(review):
    post = review("t\n\nHills, 50% off.\na\n", slides=2)
    assert [photo.alt for photo in post.photos] == ["Green hills, view 1.", "Hills, 50% off."]
    assert (post.status, [claim.text for claim in post.unbacked_claims]) == ("draft", ["50% off"])


@pytest.mark.parametrize(
    ("typed", "when"),
    [
        ("2027-01-04 09:30", "2027-01-04 09:30"),
        ("2027-01-04T09:30:00", "2027-01-04 09:30"),
        ("2027.01.04", "2027-01-04 11:15"),
        ("4 Jan 2027 9am", "2027-01-04 09:00"),
        ("6.30 p.m., 4 January 2027", "2027-01-04 18:30"),
        ("4 Apr 2027", "2027-04-04 11:15"),
        ("24/01/2027 18h", "2027-01-24 18:00"),
        ("tomorrow at 12am", "2026-12-26 00:00"),
        ("18:00", "2026-12-28 18:00"),
        ("", "2026-12-28 11:15"),
    ],
)
def test_d_takes_a_day_a_time_or_both_on_the_brands_clock(review, typed, when):
    post = review(f"d\n{typed}\n", scheduled=PLANNED)
    assert f"{post.scheduled:%Y-%m-%d %H:%M %z}" == f"{when} +0900"


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("03/04/2027", "could be"),
        ("Monday", "not a full date"),
        ("2026-01-04 09:30", "has passed"),
        ("25:00", "not a time"),
    ],
)
def test_d_refuses_what_is_unclear_and_asks_again(review, capsys, typed, says):
    post = review(f"d\n{typed}\na\n", scheduled=PLANNED)
    assert (post.scheduled, post.status) == (PLANNED, "approved")
    assert says in capsys.readouterr().err


@given(st.datetimes(datetime(2027, 1, 1), datetime(2099, 1, 1)), st.sampled_from(SPELLINGS))
def test_a_moment_reads_back_as_it_was_written(when, spelling):
    read = parse_moment(when.strftime(spelling), PLANNED, TODAY)
    assert read == when.replace(second=0, microsecond=0)


@pytest.fixture
def own_editor(monkeypatch, tmp_path):
    """Makes $EDITOR run `code` on `file`, and the input count as a terminal."""

    def install(code):
        script = tmp_path / "my editor.py"
        script.write_text(f"import pathlib, sys\nfile = pathlib.Path(sys.argv[1])\n{code}", "utf-8")
        monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "-S", str(script)]))

    monkeypatch.delenv("VISUAL", raising=False)
    monkeypatch.setattr("postcrew.review.terminal_input.on_terminal", lambda: True)
    return install


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_e_opens_the_whole_caption_in_the_editor(review, own_editor, encoding):
    edited = "file.read_text('utf-8').replace('Mist', 'Café').replace('old', 'new')"
    own_editor(f"file.write_text({edited}, '{encoding}', newline='\\r\\n')")
    post = review("e\n", hashtags=["#old"])
    assert (post.caption, post.hashtags, post.status) == ("Café.", ["#new"], "draft")


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("file.write_text('')", "unchanged"),
        ("file.write_text('Rain.'); sys.exit(1)", "nothing is changed"),
    ],
)
def test_an_abandoned_edit_changes_nothing(review, own_editor, capsys, code, says):
    own_editor(code)
    assert review("e\na\n").caption == "Mist."
    assert says in capsys.readouterr().err


def test_visual_comes_first_and_one_that_is_missing_is_named(
    review, own_editor, monkeypatch, capsys
):
    own_editor("file.write_text('Rain.')")
    monkeypatch.setenv("VISUAL", "no-such-editor")
    assert review("e\n").caption == "Mist."
    assert "Cannot start no-such-editor" in capsys.readouterr().err


def test_an_edit_of_a_post_that_changed_meanwhile_is_handed_back(review, own_editor, out, capsys):
    saved = f"next(pathlib.Path({str(out)!r}).glob('*/post-1/caption.txt'))"
    own_editor(f"file.write_text('Rain.'); {saved}.write_text('Snow.')")
    assert review("e\n").caption == "Snow."
    assert "to paste again:\nRain." in capsys.readouterr().err


def test_from_a_pipe_no_editor_starts(review, monkeypatch):
    monkeypatch.setenv("EDITOR", "no-such-editor")
    assert review("e\nRain.\n\nSun.\n.\n", hashtags=["#old"]).text == "Rain.\n\nSun.\n\n#old"
