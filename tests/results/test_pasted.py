import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from postcrew.results.pasted import find_captions
from postcrew.store import history
from postcrew.store.entry import Entry
from postcrew.store.same_post import join_sources

seeded = settings(derandomize=True, max_examples=150, deadline=None)
SHORT = ["New mugs, out of the kiln ☕", "Café's open 12-7 #shoplocal", "2 for 1 on bowls"]
LONG = [
    "New mugs.\n\nTwo glazes:\n- moss\n- rust\n.\n.\n#mugs #clay",
    "How to care:\n1. Rinse\n2. Dry\n\nLove, Jo",
    'She said "wow" twice.\n\n#reviews',
]
LAYOUTS = {
    "rules": "\n---\n".join,
    "spaced rules": lambda all_: "".join(f"* * *\n\n{each}\n\n\n" for each in all_),
    "gaps": "\n\n\n".join,
    "gaps with spaces": "\n \n\u00a0\n\n".join,
    "numbers": lambda all_: "\n\n".join(f"{n}. {each}" for n, each in enumerate(all_, 1)),
    "labels": lambda all_: "\n\n".join(f"Post {n}:\n{each}" for n, each in enumerate(all_, 1)),
    "bullets": lambda all_: "\n".join(f"• {each}" for each in all_),
    "quotes": lambda all_: "\n".join(f'"{each}",' for each in all_),
    "curly quotes": lambda all_: "\n\n".join(f"“{each}”" for each in all_),
    "quoted list": lambda all_: "\n\n".join(f'{n}) "{each}"' for n, each in enumerate(all_, 1)),
}


@pytest.mark.parametrize("captions", [SHORT, LONG], ids=["short", "long"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_way_of_parting(layout, captions):
    assert find_captions(LAYOUTS[layout](captions)).captions == captions


@pytest.mark.parametrize(
    ("text", "captions"),
    [
        ("A\nB\n", ["A", "B"]),
        ("A\n.\n#a\nB\n🔥", ["A\n.\n#a", "B", "🔥"]),
        ("A\nmore\n\n.\n.\n\n#a #b💜\n\nB", ["A\nmore\n\n.\n.\n\n#a #b💜", "B"]),
        ("A\n\n\n#a\n\nB\n\nC", ["A\n\n#a", "B", "C"]),
        ("A\n___\n#a\n\nB\n___\n#b", ["A\n___\n#a", "B\n___\n#b"]),
        ("A\n---\n#tbt\n\nB\n---", ["A", "#tbt\n\nB"]),
        ("A\n\nmore\n---", ["A\n\nmore"]),
        ("A\n\nJo x\n\nB\n\nJo x\n\nC\n\nJo x", ["A\n\nJo x", "B\n\nJo x", "C\n\nJo x"]),
        ("My captions:\n------\n- A\n- B", ["A", "B"]),
        ("• A\n\n\n#a\n• B", ["A\n\n\n#a", "B"]),
        ("8. A\n9. B\n11. C", ["A", "B", "C"]),
        ("4.5 stars\n5.5 hours", ["4.5 stars", "5.5 hours"]),
        ('"Best mug ever"\nB', ['"Best mug ever"', "B"]),
        ('A\n"B\n\nsaid ""hi"""\nC', ["A", 'B\n\nsaid "hi"', "C"]),
        ("'It's here'\n'B'", ["It's here", "B"]),
        ("- moss\n- rust\n\n\nB", ["- moss\n- rust", "B"]),
        ("\n.\n---\n", []),
    ],
)
def test_what_belongs_together(text, captions):
    assert find_captions(text).captions == captions


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_stray_blank_line_parts_nothing(gap):
    captions = [f"Mug number {number}" for number in range(20)]
    text = f"{gap.join(captions[:9])}{gap}\n{gap.join(captions[9:])}"
    assert find_captions(text).captions == captions


line = st.lists(
    st.sampled_from(["Mugs", "£4.50", "it's", "봄", "☕", "12-7", "@jo", "é"]), min_size=1
)
caption = st.builds(
    lambda lines, gap, end: gap.join(f"New {' '.join(words[:6])}" for words in lines) + end,
    st.lists(line, min_size=1, max_size=4),
    st.sampled_from(["\n", "\n\n", "\n.\n"]),
    st.sampled_from(["", " #a", "\n\n#a #b", "\n.\n.\n#a", "\n\nLove, Jo"]),
)


@seeded
@given(st.lists(caption, min_size=2, max_size=6), st.sampled_from(list(LAYOUTS)), st.booleans())
def test_any_captions_come_back_whole(captions, layout, windows):
    text = LAYOUTS[layout](captions)
    assert find_captions(text.replace("\n", "\r\n") if windows else text).captions == captions


@seeded
@given(st.lists(st.sampled_from([*'\n\n\n ."“-•#', "---", "1. ", "2. ", "Z"]), max_size=40))
def test_no_word_is_lost_or_doubled(pieces):
    text = "".join(pieces)
    assert "".join(find_captions(text).captions).count("Z") == text.count("Z")


def paste(account, text, encoding="utf-8", name="captions.txt"):
    (account.folder / name).write_bytes(text.encode(encoding) if isinstance(text, str) else text)
    return account.folder / name


def captions_of(account):
    return [caption for (caption,) in account.history("caption")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_import_says_what_it_found_and_adds_it_once(account, encoding):
    file = paste(account, LAYOUTS["rules"](LONG).replace("\n", "\r\n"), encoding)
    first = account.add(file)
    assert "3 captions, parted by lines such as ---" in first.err and "Added 3 posts" in first.out
    assert "If that is wrong" not in first.err
    assert "Nothing new" in account.add(file).out
    assert account.history("caption", "date", "status") == [(c, None, "published") for c in LONG]


def test_parting_a_file_again_replaces_the_wrong_captions(account):
    account.add(paste(account, "From another file"))
    account.add(paste(account, "\n\n".join(LONG)))
    assert "Replaced 4 captions" in account.add(paste(account, LAYOUTS["rules"](LONG))).err
    assert captions_of(account) == ["From another file", *LONG]


def test_a_file_that_grew_keeps_its_order(account):
    account.add(paste(account, "Zebra\nApple"))
    assert "Added 2 posts" in account.add(paste(account, "Oldest\nZebra\nApple\nNewest")).out
    assert captions_of(account) == ["Oldest", "Zebra", "Apple", "Newest"]


def test_undated_posts_are_oldest_and_skew_nothing(account, tmp_path):
    posts = [(f"2026-03-{day:02}T09:00:00+00:00", f"Walk {day}", day) for day in range(1, 21)]
    account.add(account.csv(posts))
    before = account.run("insights", "--json").out
    account.add(paste(account, "Zebra\nwalk 3 🥾 #hills\nApple"))
    assert account.run("insights", "--json").out == before
    assert captions_of(account) == ["Zebra", "Apple", *(post[1] for post in posts)]
    assert "Zebra" in account.run("history").out
    (tmp_path / "there").mkdir()
    (tmp_path / "there" / "history.sqlite").write_bytes(history.snapshot(account.out))
    assert history.list_history(tmp_path / "there") == history.list_history(account.out)


@pytest.mark.parametrize(("status", "count"), [("approved", 1), ("draft", 2)])
def test_a_pasted_caption_does_not_publish_a_post_made_here(status, count):
    own = Entry(caption="New mugs", status=status, folder="run/post-1", sources=["folder"])
    joined = join_sources([Entry(caption="New mugs", sources=["text"]), own])
    assert len(joined) == count and joined[0].status == status


def test_a_table_named_txt_is_still_a_table(account):
    post = ("2026-03-15T09:00:00+00:00", "Mist", 7)
    account.add(account.csv([post], name="content.txt", encoding="utf-16", delimiter="\t"))
    assert account.history("caption", "likes") == [("Mist", 7)]
    assert "Publish time" in account.refusal(paste(account, "Description,Likes\nMist,7"))
    assert "Added 2 posts" in account.add(paste(account, "Likes, comments, shares!\nDate")).out


@pytest.mark.parametrize(
    ("content", "remedy"),
    [
        (b"", "Paste some in"),
        (b" \n---\n", "Paste some in"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0", "Save it as plain text"),
        (random.Random(1).randbytes(4000).replace(b"\0", b"\1"), "Save it as plain text"),
        (b"{\\rtf1\\ansi New mugs}", "Save it as plain text"),
        (b"New mugs. " * 300, "line of ---"),
    ],
    ids=["empty", "only a rule", "picture", "noise", "rich text", "too long"],
)
def test_what_holds_no_captions_is_refused(account, content, remedy):
    assert remedy in account.refusal(paste(account, content))
    assert account.history() == []
