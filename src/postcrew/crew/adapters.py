"""CrewAI's extension points, filled in so that a model without tool calling can run a crew."""

import json
import zlib
from collections.abc import Callable, Sequence
from typing import Any

from postcrew.core.quiet import quiet_crewai

quiet_crewai()

from crewai import Agent, Crew, Task  # noqa: E402
from crewai.agents.parser import AgentFinish  # noqa: E402
from crewai.core.providers.human_input import ExecutorContext, SyncHumanInputProvider  # noqa: E402
from crewai.llms.base_llm import BaseLLM  # noqa: E402
from crewai.tools import BaseTool  # noqa: E402
from pydantic import BaseModel, Field, PrivateAttr  # noqa: E402

# An agent's turn at a task: its answer, or the coworker to delegate to and the instruction.
Turn = str | tuple[str, str]


def _tool_name(coworker: str) -> str:
    """CrewAI keeps only ASCII of a tool's name, and an agent may be called anything."""
    return f"delegate_{zlib.crc32(coworker.encode())}"


class Mind(BaseLLM):
    """An agent's LLM. It is handed the task, not CrewAI's prompt, which is ten times as long."""

    think: Callable[[Task], Turn] = Field(exclude=True)
    context_tokens: int

    def call(self, *_: Any, from_task: Any = None, **__: Any) -> Any:
        turn = self.think(from_task)
        if isinstance(turn, str):
            return turn or "Done."  # CrewAI takes an empty answer for a failure
        coworker, instruction = turn
        arguments = json.dumps({"instruction": instruction})
        function = {"name": _tool_name(coworker), "arguments": arguments}
        return [{"id": coworker, "type": "function", "function": function}]

    def supports_function_calling(self) -> bool:
        return True

    def get_context_window_size(self) -> int:
        return self.context_tokens


class _Instruction(BaseModel):
    instruction: str


class _Delegate(BaseTool):
    args_schema: type[BaseModel] = _Instruction
    coworker: Agent = Field(exclude=True)

    def _run(self, instruction: str) -> str:
        goal = self.coworker.goal
        task = Task(description=instruction, expected_output=goal, agent=self.coworker)
        return str(self.coworker.execute_task(task))


class Coworker(Agent):
    """Stock delegation finds a coworker by a name that the model types. Here each has a tool."""

    name: str

    def get_delegation_tools(self, agents: Sequence[Any]) -> list[BaseTool]:
        return [
            _Delegate(name=_tool_name(agent.name), description=agent.goal, coworker=agent)
            for agent in agents
        ]


class _NoLog:
    def reset(self) -> None: ...

    def update(self, *_: Any) -> None: ...


class PrivateCrew(Crew):
    """A stock crew logs its work to one SQLite file, which every brand and process would share."""

    _task_output_handler: Any = PrivateAttr(default_factory=_NoLog)


class Approval(SyncHumanInputProvider):
    """Stock `human_input` approves on an empty line, and takes "yes" for feedback."""

    def __init__(self, feedback: Callable[[], str | None]) -> None:
        self._feedback = feedback

    def handle_feedback(
        self, formatted_answer: AgentFinish, context: ExecutorContext
    ) -> AgentFinish:
        while (said := self._feedback()) is not None:
            context.messages.append(context._format_feedback_message(said))
            formatted_answer = context._invoke_loop()
        return formatted_answer
