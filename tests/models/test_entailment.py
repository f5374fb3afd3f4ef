from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from postcrew.core.settings import cache_folder
from postcrew.models import entailment
from postcrew.models.entailment import ENGLISH, MULTILINGUAL, load_entailer, model_for


@pytest.fixture
def passes(monkeypatch):
    """Stands in for the model, and lists its loadings and the pairs that it read."""
    done = []

    class Counting:
        def __init__(self, folder):
            done.append("loaded")

        def classify(self, first, second):
            done.append((first, second))
            return np.array([0.5, 0.25, 0.25])

    monkeypatch.setattr("postcrew.models.deberta.Deberta", Counting)
    return done


def test_a_missing_model_is_one_warning(monkeypatch):
    monkeypatch.setattr(entailment, "_missed", set())
    events = []
    assert [load_entailer(events.append), load_entailer(events.append)] == [None, None]
    assert [event.warning for event in events] == [True]


def test_english_has_a_model_of_its_own():
    assert [model_for(code) for code in ("en", "en-GB", "ko")] == [ENGLISH, ENGLISH, MULTILINGUAL]


def test_a_pair_is_read_once_by_any_thread_or_later_process(passes, tmp_path):
    entailer = entailment._Remembering(tmp_path)
    assert passes == []
    with ThreadPoolExecutor(4) as threads:
        odds = set(threads.map(entailer.judge, "aaaa", "bbbb"))
    assert odds == {entailment._Remembering(tmp_path).judge("a", "b")} == {(0.5, 0.25, 0.25)}
    assert passes == ["loaded", ("a", "b")]


def test_a_damaged_cache_is_no_error(passes, tmp_path):
    (cache_folder("entailment") / "odds.sqlite").write_text("not a database" * 20)
    assert entailment._Remembering(tmp_path).judge("a", "b").entails == 0.5


@pytest.mark.real
def test_the_odds_are_those_of_the_reference_implementation(monkeypatch, tmp_path):
    monkeypatch.setenv("POSTCREW_CACHE", str(tmp_path))
    odds = load_entailer(print).judge(
        "The banana bread contains walnuts.", "Banana bread, packed with pecans and still warm."
    )
    assert odds == pytest.approx((0.019, 0.665, 0.316), abs=0.01)


def test_a_warm_model_is_not_loaded_again_for_the_first_pair(passes, tmp_path):
    entailer = entailment._Remembering(tmp_path)
    entailer.warm()
    assert passes[0] == "loaded"
    entailer.judge("We sell bread.", "We sell food.")
    assert passes.count("loaded") == 1
