"""Runs CrewAI on a side thread while the work itself stays on the caller's.

CrewAI calls models from worker threads, and swallows or retries what they raise. So each
piece of work is passed back to the caller's thread, where its errors and Ctrl-C surface as usual.
"""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, TypeVar

Value = TypeVar("Value")

# CrewAI finishes building some of its classes on first use, and two crews that do so at once can
# crash. So crews take turns in CrewAI's own code, and only the work they pass back overlaps.
_in_crewai = threading.Lock()


class CallerThread:
    def __init__(self) -> None:
        self._requests: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
        self._requests = queue.SimpleQueue()
        self._stopped: Future[Any] = Future()

    def call(self, work: Callable[[], Value], stopped: Value) -> Value:
        """Have the caller do `work`. After a failure this returns `stopped`, so the crew ends."""
        answer: Future[Value] = Future()
        _in_crewai.release()
        try:
            self._requests.put((work, answer))
            wait([answer, self._stopped], return_when=FIRST_COMPLETED)
        finally:
            _in_crewai.acquire()
        return answer.result() if answer.done() else stopped

    def run(self, kickoff: Callable[[], object]) -> None:
        failures: list[BaseException] = []

        def crew() -> None:
            try:
                with _in_crewai:
                    kickoff()
            except BaseException as error:
                failures.append(error)
            finally:
                self._requests.put(None)

        thread = threading.Thread(target=crew, daemon=True)
        thread.start()
        try:
            while request := self._requests.get():
                work, answer = request
                answer.set_result(work())
        finally:
            self._stopped.set_result(None)
            thread.join()
        if failures:
            raise failures[0]
