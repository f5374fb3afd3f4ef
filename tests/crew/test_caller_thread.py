"""Crews that run at once take turns inside CrewAI, which is not safe for threads."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from postcrew.crew.caller_thread import CallerThread

CREWS = 4


def test_crews_take_turns_in_crewai_while_their_work_overlaps():
    all_working = threading.Barrier(CREWS, timeout=60)
    inside, crowds = set(), []

    def run_crew(number):
        caller = CallerThread()

        def in_crewai():
            inside.add(number)
            time.sleep(0.02)  # Another crew could come in now.
            crowds.append(len(inside))
            inside.remove(number)

        def kickoff():
            in_crewai()
            caller.call(all_working.wait, None)
            in_crewai()

        caller.run(kickoff)

    with ThreadPoolExecutor(CREWS) as threads:
        list(threads.map(run_crew, range(CREWS)))

    assert crowds == [1] * 2 * CREWS


@pytest.mark.parametrize("where", ["in CrewAI", "in the work"])
def test_a_crew_that_fails_gives_up_its_turn(where):
    def fail():
        raise ValueError(where)

    failing, later, answers = CallerThread(), CallerThread(), []
    with pytest.raises(ValueError, match=where):
        failing.run(fail if where == "in CrewAI" else lambda: failing.call(fail, None))

    later.run(lambda: answers.append(later.call(lambda: "done", "stopped")))
    assert answers == ["done"]
