import pytest
from PIL import Image

from model_server import Raw, prompt_of, schema_of
from search_server import result

NONE = {"tool": "none"}


def call(name, **arguments):
    return {"tool": name, "arguments": arguments}


@pytest.fixture
def chat(cli, model_server, search, tmp_path):
    def run(*lines, options=()):
        more = ["--out", tmp_path, "--search-url", search.url, "--today", "2026-12-25", *options]
        return cli("chat", *model_server.options, *more, typed="".join(f"{x}\n" for x in lines))

    return run


def test_news_then_a_chart_of_it_then_french(chat, model_server, search, tmp_path):
    headline = "Hill trips up 18%, coast trips up 7%"
    search.results = [result("https://news.example/1", headline, "", "2026-12-20", "news")]
    model_server.script(
        call("news_search", query="walking holidays"),
        {"answer": "Bookings are rising."},
        call("chart", kind="bar", title="Growth", labels=["Hills", "Coast"], values=[18, 7]),
        call("translator", language="French", text="it"),
        {"translation": "Les réservations augmentent."},
    )
    done = chat("what's in the news about walking holidays?", "", "chart that", "put it in French")

    assert done.status == 0
    [file] = (tmp_path / "charts").iterdir()
    assert done.out.splitlines() == [
        "Bookings are rising.",
        "Source: https://news.example/1",
        "Made: Bar chart, Growth. Hills: 18; Coast: 7.",
        str(file),
        "Les réservations augmentent.",
    ]
    assert Image.open(file).size == (1080, 1350)
    assert headline in prompt_of(model_server.requests[2])
    assert prompt_of(model_server.requests[4]).endswith("French:\nBookings are rising.")
    assert "news_search(walking holidays)" in done.err and "manager → translator" in done.err


@pytest.mark.parametrize(
    ("line", "forced"),
    [
        ("put it in French", True),
        ("Now translate that into Brazilian Portuguese, please!", True),
        ("and in español?", True),
        ("chart that in French", False),
        ("any news in French?", False),
        ("put it in a pie", False),
        ("say hi to me", False),
    ],
)
def test_asking_only_for_a_language_can_only_call_the_translator(chat, model_server, line, forced):
    model_server.script(call("chart", kind="bar", title="Sales", labels=["A", "B"], values=[3, 9]))
    model_server.script(call("translator", language="fr", text="French") if forced else NONE)
    model_server.answer(translation="Graphique des ventes. A : 3 ; B : 9.")
    done = chat("chart our sales: A 3, B 9", line)

    offered = [
        b["properties"]["tool"]["enum"] for b in schema_of(model_server.requests[1])["anyOf"]
    ]
    assert (offered == [["translator"]]) == forced == ("Graphique" in done.out)
    if forced:
        assert prompt_of(model_server.requests[2]).endswith(
            "French:\nBar chart, Sales. A: 3; B: 9."
        )


def test_invented_numbers_are_not_charted(chat, model_server, tmp_path):
    invented = call("chart", kind="bar", title="Sales", labels=["May", "June"], values=[3, 90])
    model_server.script(invented, invented)
    assert chat("chart our sales, 3 in May", "again").out.count("nothing so far gives 90") == 2
    assert not (tmp_path / "charts").exists()


@pytest.mark.parametrize(
    ("line", "quoted", "meant"),
    [
        ("Put this in French: Quiet hills.", "Collines calmes.", "Quiet hills."),
        ("Say “Boots on” in French", "", "Boots on"),
        ("how is Good Morning said in French?", "good morning", "Good Morning"),
        ("now put that in French", "that", "Hello there."),
        ("put the last answer in French", "the last answer", "Hello there."),
    ],
)
def test_the_translator_gets_the_words_that_were_meant(chat, model_server, line, quoted, meant):
    hello = {"answer": "Hello there."}
    model_server.script(NONE, hello, call("translator", language="fr", text=quoted))
    chat("hi", line)
    assert prompt_of(model_server.asked_for("translation")[0]).endswith(f"French:\n{meant}")


def test_an_experts_answer_is_passed_on_with_its_sources(chat, model_server):
    model_server.script(call("researcher", question="What do walkers carry?"))
    model_server.answer(answer="A flask.")
    assert chat("what do walkers carry?").out == "A flask.\nSource: https://walks.example/winter\n"


def test_only_what_can_be_used_is_offered(chat, crews, model_server):
    model_server.script(NONE)
    chat("hi", "q", "never read", options=["--offline", *crews("translator: false")])
    offered = schema_of(model_server.requests[0])["anyOf"]
    assert [branch["properties"]["tool"]["enum"] for branch in offered] == [["chart"], ["none"]]
    assert len(model_server.requests) == 2


def test_a_failed_turn_does_not_end_the_chat(chat, model_server):
    model_server.script(Raw("bad key", status=401), NONE, {"answer": "Hello."})
    done = chat("one", "x" * 3000, "three")
    assert done.out == "Hello.\n" and done.err.count("Error:") == 2
    assert chat("x" * 3000).status == 1
