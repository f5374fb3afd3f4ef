import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from postcrew.brand.profile import Brand
from postcrew.charts import Chart, render, unbacked_numbers
from postcrew.charts.fonts import families_for
from postcrew.core.errors import InputError

pytestmark = pytest.mark.filterwarnings("error")  # matplotlib only warns of a missing glyph


def chart(values, kind="bar", title="Walkers"):
    return Chart(kind=kind, title=title, values=values)


@pytest.mark.parametrize("kind", ["bar", "line", "pie"])
@pytest.mark.parametrize("size", [(1080, 1350), (1080, 566)])
def test_a_korean_chart_is_drawn_in_the_brand_colour_with_no_system_font(monkeypatch, kind, size):
    monkeypatch.setattr("matplotlib.font_manager.findSystemFonts", list)
    made = chart({"봄": 12, r"$\oops$": 30, "_가을 🍂": 22}, kind, "계절별 손님 $5^^$")
    image = render(made, Brand(name="숲길", colors=["#ffffff", "#c81e64"]), size)
    assert (image.size, image.mode) == (size, "RGB")
    assert (np.asarray(image) == (200, 30, 100)).all(axis=2).sum() > 1000


def test_bars_are_in_proportion():
    image = render(chart({"a": 10, "b": 40}), Brand(colors=["#ff0000"]), (540, 675))
    widths = (np.asarray(image) == (255, 0, 0)).all(axis=2).sum(axis=1)
    first, *_, last = widths[widths > 0]
    assert last / first == pytest.approx(4, rel=0.03)


@pytest.mark.parametrize("kind", ["bar", "line", "pie"])
@pytest.mark.parametrize("size", [(540, 675), (540, 283)])
def test_the_fullest_chart_stays_inside_the_slide(kind, size):
    values = {f"{n} a label of the greatest length allowed"[:40]: 1234567 + n for n in range(12)}
    pixels = np.asarray(render(chart(values, kind, "Long title " * 7), Brand(name="Fern"), size))
    assert all((edge == 255).all() for edge in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]))


def test_a_script_with_no_font_is_an_error_and_not_boxes(monkeypatch):
    monkeypatch.setattr("matplotlib.font_manager.findSystemFonts", list)
    with pytest.raises(InputError, match="Install one"):
        families_for("ทะเล")


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        ({"a": 1}, "bar"),
        ({str(n): n for n in range(13)}, "bar"),
        ({"a": 1, "b": float("nan")}, "line"),
        ({"a": 1, " ": 2}, "bar"),
        ({"a": 1, "b": -1}, "pie"),
        ({"a": 0, "b": 0}, "pie"),
        ({"a": 1, "b": 2}, "radar"),
    ],
)
def test_what_cannot_be_drawn_is_refused(values, kind):
    with pytest.raises(ValidationError):
        chart(values, kind)


def test_alt_text_gives_every_value():
    assert chart({"May": 1200, "June": 4.5}).alt == "Bar chart, Walkers. May: 1,200; June: 4.5."


@pytest.mark.parametrize(
    ("statement", "value", "backed"),
    [
        ("Walks cost £45.", 45, True),
        ("Walks cost £45.", 4, False),
        ("1,200 guests", 1200, True),
        ("1,200 guests", 200, False),
        ("1\u202f200 clients", 1200, True),
        ("1.200,50 €", 1200.5, True),
        ("4,5 étoiles", 4.5, True),
        ("4.5 stars", 45, False),
        ("1.2k followers", 1200, True),
        ("12km of path", 12, True),
        ("손님 3만 명", 30000, True),
        ("손님120명", 120, True),
        ("Groups of ten", 10, True),
        ("twenty-one days", 1, False),
        ("5-10 people", 10, True),
        ("It was -3 at dawn", -3, True),
        ("It was -3 at dawn", 3, False),
        ("Use code SPRING15", 15, False),
        ("Sales: 12,30,22", 30, True),
    ],
)
def test_a_value_is_backed_only_by_that_number(statement, value, backed):
    assert (not unbacked_numbers(chart({"a": value, "b": 77}), [statement, "77"])) == backed


def test_numbers_in_the_title_and_labels_need_backing_too():
    made = chart({"Q1": 5, "2025": 6}, title="Up 300%")
    assert unbacked_numbers(made, ["5 and then 6"]) == ["300", "2025"]


@given(st.lists(st.integers(-(10**12), 10**12), min_size=2, max_size=12, unique=True))
def test_a_chart_is_backed_by_its_own_numbers_and_no_fewer(numbers):
    made = chart(dict(zip("abcdefghijkl", numbers, strict=False)))
    assert unbacked_numbers(made, [made.alt]) == []
    assert unbacked_numbers(made, map(str, numbers[1:])) == [f"{numbers[0]:,}"]
