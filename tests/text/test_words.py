import pytest

from postcrew.text.words import content_words, longest_shared_run, stem, stop_words, terms


def test_stop_words_are_only_function_words():
    assert stop_words("en").isdisjoint(["new", "free", "open", "closed", "mug", "today"])
    assert content_words("We’re open today, and it's FREE ❤️") == ["open", "today", "free"]
    assert content_words("Der Kaffee und die Torte", "de-AT") == ["kaffee", "torte"]
    assert stop_words("xx") == frozenset()


@pytest.mark.parametrize(
    "forms",
    [
        "bake bakes baked baking",
        "glass glasses",
        "family families",
        "cookie cookies",
        "stay stays stayed",
        "study studied studying",
        "ship ships shipped shipping",
        "cancel cancelled cancellations",
        "painting paintings paint",
        "café cafes",
    ],
)
def test_inflections_share_a_term(forms):
    assert len(terms(forms)) == 1


@pytest.mark.parametrize(("one", "other"), [("wine", "win"), ("care", "car"), ("100", "10")])
def test_other_words_stay_apart(one, other):
    assert stem(one) != stem(other)


def test_the_longest_shared_run():
    assert longest_shared_run("New mugs, out of the kiln!", "Straight OUT of the kiln today") == 4
