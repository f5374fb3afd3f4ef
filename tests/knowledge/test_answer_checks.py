import pytest
from hypothesis import given
from hypothesis import strategies as st

from postcrew.knowledge.questions import wanted_kind
from postcrew.knowledge.wording import in_wrong_script
from postcrew.text.numbers import unsourced_figures


@pytest.mark.parametrize(
    ("answer", "source", "unsourced"),
    [
        ("£3400.00", "Hire is £3,400.", []),
        ("45파운드입니다", "£45", []),
        ("twenty-five walkers at 9:30", "25 walkers, 9.30am", []),
        ("5 days", "five working days", []),
        ("£4", "£45", ["4£"]),
        ("$45", "£45", ["45$"]),
        ("15 percent", "15 miles", ["15%"]),
        ("twelve", "10 walkers", ["12"]),
        ("５０", "45", ["50"]),
    ],
)
def test_figures_must_be_the_sources(answer, source, unsourced):
    assert unsourced_figures(answer, source) == unsourced


@given(st.text("0123456789.,:£% onetwy-"))
def test_a_text_sources_its_own_figures(text):
    assert unsourced_figures(text, text) == []


@pytest.mark.parametrize(
    ("question", "answers", "does_not"),
    [
        ("What is the bus fare from town?", "£2", "once an hour"),
        ("How much is parking?", "It is free.", "80 spaces"),
        ("How many members are there?", "About 600", "£36 a year"),
        ("How heavy is a box?", "4kg", "£14.50"),
        ("How long is the class?", "five hours", "£60"),
        ("What time do you open?", "9am", "on Mondays"),
        ("배송비는 얼마인가요?", "3,000원", "수요일"),
        ("예약은 언제까지 하나요?", "일주일 전에", "12파운드"),
    ],
)
def test_a_question_implies_a_kind_of_answer(question, answers, does_not):
    kind = wanted_kind(question)
    assert kind.search(answers) and not kind.search(does_not)


@pytest.mark.parametrize(
    ("answer", "question", "wrong"),
    [
        ("Fernway는 £45입니다.", "얼마인가요?", False),
        ("£45", "얼마인가요?", False),
        ("价格은 £45입니다.", "얼마인가요?", True),
        ("It costs £45.", "얼마인가요?", True),
        ("It costs £45 每人.", "How much?", True),
    ],
)
def test_the_script_is_the_questions(answer, question, wrong):
    assert in_wrong_script(answer, question, "Day walks cost £45.") is wrong
