from datetime import date

import pytest

from postcrew.brand.profile import Brand
from postcrew.checks import Evidence, check_post
from postcrew.core.post import DIVIDER, Post

FACTS = ["Day walks cost £4.50.", "Trips cost £1,200.", "Take 15% off spring trips."]
EVIDENCE = Evidence(Brand(facts=FACTS, banned=["gratuit"]), date(2026, 12, 20))


def errors(own, translated):
    post = Post(photos=[], caption=f"{own}\n\n{DIVIDER}\n\n{translated}", second_language="fr")
    return [f.text for f in check_post(post, EVIDENCE) if f.severity == "error"]


@pytest.mark.parametrize(
    ("translated", "wrong"),
    [
        ("Les marches coûtent 4,50 £, les voyages 1 200 £. Profitez de 15 % de réduction.", 0),
        ("Les marches coûtent 4,50 €.", 1),
        ("Les marches coûtent 450 £.", 1),
        ("Profitez de 25 % de réduction.", 1),
        ("Le voyage est gratuit.", 1),
    ],
)
def test_a_translation_may_repeat_a_backed_figure_and_no_other(translated, wrong):
    assert len(errors(" ".join(FACTS), translated)) == wrong


def test_an_unbacked_figure_is_an_error_in_both_halves():
    assert errors("Day walks cost £9.", "Les marches coûtent 9 £.") == ["£9", "9 £"]
