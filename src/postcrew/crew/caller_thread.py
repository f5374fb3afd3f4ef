"""Runs CrewAI on a side thread while the work itself stays on the caller's.

CrewAI calls models from worker threads, and swallows or retries what they raise. Relayed, an
error or Ctrl-C surfaces where the caller expects it, and so do events and the reviewer.
"""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, TypeVar

Value = TypeVar("Value")


class CallerThread:
    def __init__(self) -> None:
        self._requests: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
        self._requests = queue.SimpleQueue()
        self._stopped: Future[Any] = Future()

    def call(self, work: Callable[[], Value], stopped: Value) -> Value:
        """From the crew's threads. After a failure, `stopped` lets the crew wind down quietly."""
        answer: Future[Value] = Future()
        self._requests.put((work, answer))
        wait([answer, self._stopped], return_when=FIRST_COMPLETED)
        return answer.result() if answer.done() else stopped

    def run(self, kickoff: Callable[[], object]) -> None:
        failures: list[BaseException] = []

        def crew() -> None:
            try:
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
