import json

import pytest

from pdf_file import write_pdf
from postcrew.models.reader import Reading

PRICE = "How much does a day walk cost?"
NOTHING = {"answer": None, "sources": []}


@pytest.fixture
def ask(cli, docs, model_server):
    """Asks, with the text model's replies scripted."""
    pages = [
        ["# Dogs", "Dogs are not allowed in the huts."],
        ["# Day walks", "A day walk costs £45. We meet at the station."],
        ["# Offers", "The code SPRING15 gives 15% off."],
    ]
    write_pdf(docs / "guide.pdf", pages)

    def invoke(question, *replies, options=()):
        model_server.script(*({"answer": r} if isinstance(r, str) else r for r in replies))
        arguments = ["--docs", docs, "--json", "--offline", *model_server.options, *options]
        outcome = cli("ask", question, *arguments)
        assert outcome.status == 0, outcome.err
        assert len(model_server.requests) == len(replies)
        return json.loads(outcome.out)

    return invoke


def test_one_call_gives_the_answer_with_its_page(ask):
    assert ask(PRICE, "£45.") == {"answer": "£45.", "sources": [{"file": "guide.pdf", "page": 2}]}


@pytest.mark.parametrize(("second", "answer"), [("It costs £45.", "It costs £45."), ("£55", None)])
def test_an_invented_figure_gets_one_more_try(ask, second, answer):
    assert ask(PRICE, "It costs £50.", second)["answer"] == answer


def test_a_wrong_script_is_regenerated(ask, docs):
    (docs / "배송.md").write_text("배송비는 3,000원입니다.", encoding="utf-8")
    assert ask("배송비는 얼마인가요?", "运费는 3,000원", "3,000원입니다.") == {
        "answer": "3,000원입니다.",
        "sources": [{"file": "배송.md", "page": None}],
    }


@pytest.mark.parametrize(
    "reply",
    ["not stated", "The text doesn't say.", "An unspecified day walk guide.", "Bring boots.", ""],
)
def test_a_refusal_or_an_unfounded_reply_is_null(ask, reply):
    assert ask("Who leads the day walk?", reply) == NOTHING


@pytest.mark.parametrize(
    "question", ["How much are dogs in the huts?", "What does code SPRING20 give?"]
)
def test_a_passage_without_the_kind_or_code_asked_for_costs_no_call(ask, question):
    assert ask(question) == NOTHING


def test_a_yes_to_a_no_is_replaced_by_the_source(ask):
    answer = ask("Are dogs allowed in the huts?", "Yes, dogs are allowed.")["answer"]
    assert answer == "Dogs are not allowed in the huts."


def test_a_poor_match_is_searched_again_in_other_words(ask):
    found = ask("How much is a ramble?", {"query": "hike"}, {"query": "day walk cost"}, "£45")
    assert found["sources"] == [{"file": "guide.pdf", "page": 2}]


def test_a_question_in_another_script_is_searched_in_translation(ask):
    found = ask("day walk 가격은?", {"query": PRICE}, "45파운드입니다.")
    assert found == {"answer": "45파운드입니다.", "sources": [{"file": "guide.pdf", "page": 2}]}


def test_a_question_that_the_model_will_not_translate_is_null(ask):
    question = "day walk 가격은?"
    assert ask(question, {"query": question}, {"query": question}) == NOTHING


def test_rewriting_is_bounded(ask):
    assert ask("Who mines bitcoin?", {"query": "crypto"}, {"query": "blockchain"}) == NOTHING


@pytest.mark.parametrize(
    ("reply", "answer"), [("It costs £50.", "A day walk costs £45."), ("not stated", None)]
)
def test_a_sure_reader_overrules_a_bad_reply_but_no_refusal(ask, monkeypatch, reply, answer):
    class Sure:
        def read(self, question, passage):
            return Reading(passage.find("£45"), passage.find("£45") + 3, margin=12)

    monkeypatch.setattr("postcrew.knowledge.answers.load_reader", lambda emit: Sure())
    assert ask(PRICE, reply)["answer"] == answer


def test_a_no_needs_a_passage_that_rules_something_out(ask):
    assert ask("Does a day walk have a guide?", "No, a day walk has no guide.") == NOTHING


def test_plain_output_shows_the_passage(cli, ask, docs, model_server):
    model_server.script({"answer": "£45."})
    out = cli("ask", PRICE, "--docs", docs, *model_server.options).out
    assert out.startswith("£45.\n\nguide.pdf, page 2\n  Day walks\n  A day walk costs £45.")


def test_bad_usage_names_the_remedy(cli, docs, model_server):
    for arguments, remedy in [
        ([PRICE], "Give --docs"),
        ([PRICE, "--docs", docs / "nowhere"], "does not exist"),
        ([" ", "--docs", docs], "Ask a question"),
    ]:
        outcome = cli("ask", *arguments, *model_server.options)
        assert outcome.status == 2 and remedy in outcome.err


@pytest.mark.real
def test_the_reader_tells_a_near_miss_from_an_answer(ask):
    assert ask("Who leads the day walk?") == NOTHING
    assert (
        ask("Where do we meet for the day walk?", "At the station.")["answer"] == "At the station."
    )


@pytest.mark.real
def test_an_english_only_model_is_not_asked_in_korean(ask):
    found = ask("하루 걷기 여행은 얼마인가요?", options=["--model", "smollm2:1.7b"])
    assert found["answer"] == "A day walk costs £45."
