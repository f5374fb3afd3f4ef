"""The last few exchanges of each conversation."""

import threading
from collections import OrderedDict, deque

from postcrew.core.text import trim
from postcrew.models.interface import Message

MOST_CONVERSATIONS = 500
TURN_CHARS = 700
_RECALLED_BYTES = 6000  # about half of the model's context


class Memory:
    """When it is full, the conversation that has been silent longest is forgotten."""

    def __init__(self, exchanges: int) -> None:
        self._exchanges = exchanges
        self._held: OrderedDict[str, deque[tuple[str, str]]] = OrderedDict()
        self._lock = threading.Lock()

    def recall(self, conversation: str) -> list[Message]:
        with self._lock:
            exchanges = list(self._held.get(conversation, ()))
        while sum(len(f"{said}{reply}".encode()) for said, reply in exchanges) > _RECALLED_BYTES:
            exchanges.pop(0)
        turns: list[Message] = []
        for said, reply in exchanges:
            turns += [{"role": "user", "content": said}, {"role": "assistant", "content": reply}]
        return turns

    def remember(self, conversation: str, said: str, reply: str) -> None:
        with self._lock:
            held = self._held.setdefault(conversation, deque(maxlen=self._exchanges))
            held.append((trim(said, TURN_CHARS), trim(reply, TURN_CHARS)))
            self._held.move_to_end(conversation)
            if len(self._held) > MOST_CONVERSATIONS:
                self._held.popitem(last=False)
