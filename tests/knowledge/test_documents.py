import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pdf_file import write_pdf
from postcrew.core.errors import InputError
from postcrew.core.events import ignore
from postcrew.knowledge import documents
from postcrew.knowledge.documents import passages

ENCRYPTED = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"


def texts(folder):
    return [passage.text for passage in passages(folder, ignore)]


def test_a_pdf_passage_has_its_page_and_heading(docs):
    first = ["# Day walks", "They cost £45 and leave from the station on the", "first Sunday."]
    write_pdf(docs / "Guide.PDF", [first, ["Lunch is not included."], ["# Huts", "Beds are £20."]])
    assert [(p.file, p.page, p.text) for p in passages(docs, ignore)] == [
        ("Guide.PDF", 1, f"Day walks\n{first[1]} first Sunday."),
        ("Guide.PDF", 2, "Day walks\nLunch is not included."),
        ("Guide.PDF", 3, "Huts\nBeds are £20."),
    ]


def test_a_running_footer_is_kept_once_and_prices_that_differ_all_stay(docs):
    pages = [[f"Beds are £{20 + n}.", f"Ring 01632 960412, page {n}"] for n in range(1, 6)]
    write_pdf(docs / "guide.pdf", pages)
    whole = " ".join(texts(docs))
    assert (whole.count("01632"), whole.count("Beds are")) == (1, 5)


def test_unreadable_files_are_named_and_the_rest_are_read(docs):
    write_pdf(docs / "scan.pdf", [[]])
    write_pdf(docs / "locked.pdf", [["Secret."]], ENCRYPTED)
    (docs / "torn.pdf").write_bytes(b"%PDF-1.7 and no more")
    (docs / "menu.docx").write_bytes(b"PK")
    (docs / "._notes.md").write_bytes(b"\0\5\26\7")
    (docs / "notes.md").write_text("We walk in rain.")
    events = []
    assert [passage.file for passage in passages(docs, events.append)] == ["notes.md"]
    causes = [
        "locked.pdf is encrypted",
        "menu.docx. Export",
        "scan.pdf has no",
        "torn.pdf is broken",
    ]
    for cause, event in zip(causes, events, strict=True):
        assert cause in event.message and event.warning


def test_a_scanned_page_among_others_is_named(docs):
    write_pdf(docs / "guide.pdf", [["We walk in rain."], []])
    events = []
    assert len(passages(docs, events.append)) == 1
    assert "1 page (2)" in events[0].message


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (
            "# Trips\n## Day\nOnly **£45**.\n## Night\n£90.",
            ["Trips / Day\nOnly £45.", "Trips / Night\n£90."],
        ),
        ("| Walk | Price |\n|--|--|\n| Ridge | £45 |", ["Walk: Ridge; Price: £45"]),
        ("Now ~~£60~~ £45.\n\n<!-- 20% off -->", ["Now £45."]),
        ("Book [here](https://fernway.example).", ["Book here (https://fernway.example)."]),
        ("---\ntitle: Trips\n---\n# Huts\nBeds.", ["title: Trips", "Huts\nBeds."]),
        ("# 10% off in May", ["10% off in May"]),
        ("Ask Dr. Rain, e.g. by post. Thanks.", ["Ask Dr. Rain, e.g. by post.\nThanks."]),
    ],
)
def test_markdown_is_read_as_a_person_sees_it(docs, markdown, expected):
    (docs / "note.md").write_text(markdown, encoding="utf-8-sig")
    assert texts(docs) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_in_any_usual_encoding(docs, encoding):
    text = "Prices\r\n======\r\nDay walks cost £45.\r\nBoots £8\r\nPoles £3\r\n"
    (docs / "prices.txt").write_bytes(text.encode(encoding))
    assert texts(docs) == ["Prices\nDay walks cost £45.\nBoots £8\nPoles £3"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["Fern", "walk.", "£45", "걷기", "\n", "\n\n", "hill" * 20])))
def test_no_word_is_lost_and_no_passage_is_long(docs, words):
    (docs / "note.txt").write_text(" ".join(words), encoding="utf-8-sig")
    found = texts(docs)
    assert set(" ".join(found).split()) - {"/"} == set(" ".join(words).split())
    assert all(len(text) < 2 * documents.PASSAGE_CHARACTERS for text in found)


def test_a_wrong_or_vast_folder_is_refused(docs, monkeypatch):
    with pytest.raises(InputError, match="does not exist"):
        passages(docs / "nowhere", ignore)
    monkeypatch.setattr(documents, "MAX_SENTENCES", 2)
    (docs / "note.txt").write_text("One. Two. Three.")
    with pytest.raises(InputError, match="over 2 sentences"):
        passages(docs, ignore)
