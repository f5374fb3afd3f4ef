from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model_server import prompt_of
from postcrew.brand.profile import Brand
from postcrew.core.errors import ModelError, ServerError
from postcrew.core.events import ignore
from postcrew.core.settings import Settings
from postcrew.crew.config import load_crew
from postcrew.experts.exchange import Question
from postcrew.experts.local import open_text_model
from postcrew.experts.memory import MOST_CONVERSATIONS, Memory
from postcrew.experts.panel import Panel
from postcrew.experts.translator import fault_in
from postcrew.toolbox import Toolbox, ToolContext
from postcrew.web.pages import Page
from search_server import WEB, result


@pytest.fixture
def ask(model_server, search):
    settings = Settings(backend="vllm", base_url=[model_server.url], search_url=search.url)
    context = ToolContext.create(settings, Brand(), date(2026, 12, 20), ignore)
    experts = load_crew(None).experts
    with open_text_model(settings, ignore) as model:
        panel = Panel(experts, model, Toolbox(settings), context, invited=experts.by_name)
        yield lambda name, text, **more: panel.ask(name, Question(text=text, **more), ignore)


@pytest.mark.parametrize(("answered", "read"), [(True, 1), (False, 2)])
def test_the_researcher_reads_until_it_can_answer(ask, model_server, pages, answered, read):
    model_server.answer(answered=answered, sources=[[2, 2]])
    answer = ask("researcher", "What should walkers carry?")
    assert len(pages) == read and f"Page {read} says" in prompt_of(model_server.requests[-1])
    assert [hit.url for hit in answer.sources] == [WEB[1]["url"]]


def test_the_researcher_searches_blogs_and_passes_over_a_dead_page(
    ask, model_server, search, monkeypatch
):
    def read(url):
        if "blog" in url:
            raise ServerError("Could not read it: HTTP 404.")
        return Page(url, "Winter", ["Take a flask."])

    monkeypatch.setattr("postcrew.web.research.read_page", read)
    search.results = [*WEB, result("https://blog.walks.example/1", "Our week", "It rained.")]
    model_server.script({"tool": "blog_search", "arguments": {"query": "winter walks"}})
    assert ask("researcher", "Is it wet?").sources[0].host == "blog.walks.example"
    assert search.queries == ["winter walks blog"]
    assert "Take a flask." in prompt_of(model_server.requests[-1])


def test_the_researcher_never_answers_without_a_source(ask, model_server, search):
    search.results = []
    model_server.script({"tool": "browser", "arguments": {"query": "search"}})
    with pytest.raises(ServerError, match="Nothing found"):
        ask("researcher", "Who built the moon?")
    assert search.queries == ["Who built the moon?"] and not model_server.asked_for("answer")


def test_places_tells_no_match_from_a_refusal(ask, model_server, map_server):
    model_server.answer(name=["Atlantis", "Catbells"])
    assert ask("places", "Where is Atlantis?").location is None
    map_server.trouble = "rate limit"
    with pytest.raises(ServerError, match="429"):
        ask("places", "Where is Catbells?")


def test_the_translator_is_told_what_it_lost_and_closing_tags_are_put_back(ask, model_server):
    model_server.answer(translation=["Marchez avec Fougère.", "Marchez avec Fernway. #marche"])
    answer = ask("translator", "Walk with Fernway.\n\n#walks #산책", keep=["Fernway"])
    assert answer.text == "Marchez avec Fernway.\n\n#walks #산책"
    assert "Keep exactly: Fernway." in prompt_of(model_server.requests[1])


def test_paragraphs_that_the_model_ran_together_are_parted_again(ask, model_server):
    model_server.answer(translation="Bonjour ! Il gèle. Le thé est prêt. Venez.")
    answer = ask("translator", "Hello!\n\nIt's frosty. Tea is ready.\n\nCome along.")
    assert answer.text == "Bonjour !\n\nIl gèle. Le thé est prêt.\n\nVenez."


@pytest.mark.parametrize(("second", "kept"), [("Il gèle. Venez.", 1), ("Il gèle. #gel Venez.", 0)])
def test_a_dropped_sentence_is_asked_for_again(ask, model_server, second, kept):
    model_server.answer(translation=["Il gèle.", second])
    assert ask("translator", "It's frosty. Come along.").text == ["Il gèle.", second][kept]


def test_an_unfaithful_translation_is_neither_given_nor_remembered(ask, model_server):
    model_server.answer(translation=["Groupes de 12.", "Groupes de 12.", "Bonjour."])
    with pytest.raises(ModelError, match="Keep the number 10"):
        ask("translator", "Groups of 10.")
    ask("translator", "Hello.")
    assert "Groupes" not in prompt_of(model_server.requests[-1])


@pytest.mark.parametrize(
    ("source", "translation", "fault"),
    [
        ("Ask @ridgehuts about #walks now", "Demandez à @ridgehuts pour #walks", ""),
        ("Ask about #walks now", "Demandez pour #marches", "Keep exactly: #walks."),
        ("Ask us now", "Demandez à @someone", "Leave out: @someone."),
        ("Use code SPRING15.", "Avec le code PRINTEMPS15.", "Keep exactly: SPRING15."),
        ("See fernway.example/trips.", "Voir fernway.example/trips !", ""),
        ("See fernway.example/trips.", "Voir fernway.example/voyages.", "Keep exactly"),
        ("Only £1,200.50, from 2pm", "Seulement 1 200,50 £, dès 14 h", ""),
        ("Take 15% off", "50 % de réduction", "Keep the number 15"),
        ("Fernway and @ridgehuts walk", "Fernway와 @ridgehuts가 걸어요", ""),
        ("We love a long walk.", "We love a long walk!", "not translated"),
    ],
)
def test_what_a_translation_must_keep(source, translation, fault):
    found = fault_in(translation, source, ["Fernway", ""])
    assert fault in found and bool(found) == bool(fault)


@given(st.lists(st.sampled_from("abc"), max_size=30), st.integers(0, 5))
def test_each_conversation_recalls_its_own_last_exchanges(turns, kept):
    memory = Memory(kept)
    for number, conversation in enumerate(turns):
        memory.remember(conversation, f"{conversation}{number}", "ok")
    for conversation in "abc":
        own = [f"{conversation}{n}" for n, who in enumerate(turns) if who == conversation]
        assert [m["content"] for m in memory.recall(conversation)[::2]] == own[::-1][:kept][::-1]


def test_memory_is_bounded_in_conversations_and_in_length():
    memory = Memory(50)
    for number in range(MOST_CONVERSATIONS + 1):
        memory.remember(str(number), "hello", "hi")
    assert not memory.recall("0") and memory.recall("1")
    for _ in range(50):
        memory.remember("long", "가" * 9000, "나" * 9000)
    assert 0 < len(str(memory.recall("long")).encode()) < 7000
