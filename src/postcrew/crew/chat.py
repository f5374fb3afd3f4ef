"""A conversation with the manager, who has the tools and the experts."""

import dataclasses
import re
from collections import deque
from typing import Annotated

from pydantic import Field

from postcrew.brand.places import language_code
from postcrew.charts import Chart, unbacked_numbers
from postcrew.core.errors import InputError
from postcrew.core.events import Delegation
from postcrew.core.text import trim
from postcrew.crew.config import CrewConfig
from postcrew.experts.exchange import Answer, Question
from postcrew.experts.memory import Memory
from postcrew.experts.panel import Panel
from postcrew.experts.spec import PLACES, RESEARCHER, TRANSLATOR
from postcrew.models.interface import Message, Request, object_schema, text
from postcrew.models.model import Model
from postcrew.text.sentences import whole_sentences
from postcrew.text.words import content_words, words
from postcrew.toolbox import Tool, Toolbox, ToolContext, tool
from postcrew.toolbox.loop import Step, transcript, work
from postcrew.toolbox.member import MANAGER
from postcrew.toolbox.prompts import menu
from postcrew.toolbox.tools import summary
from postcrew.web.engines import Hit

LONGEST_LINE = 2500
_QUOTED_CHARS = 80  # of a text to translate: enough to find it, and quick to write
_SPARE_CALLS = 6
_OPENER = "Call the tool that fits, as JSON."
_NO_TOOL_FOR = "Small talk, or writing and editing text."
_POINTERS = {"above", "answer", "caption", "last", "message", "previous", "reply", "text"}
_ASKING = {"again", "give", "now", "please", "put", "same", "say", "translate", "would", "write"}


@dataclasses.dataclass(frozen=True)
class Reply:
    text: str
    sources: list[Hit]
    charts: list[Chart]


class Chat:
    def __init__(
        self, config: CrewConfig, model: Model, toolbox: Toolbox, context: ToolContext
    ) -> None:
        self._member = member = config.experts.chat
        self._model = model
        self._context = context
        self._panel = Panel(config.experts, model, toolbox, context, invited=member.tools)
        self._memory = Memory(member.memory)
        self._given: deque[str] = deque(maxlen=member.memory + 1)  # by the owner and the tools
        self._line = self._last_reply = ""
        self._answer: Answer | None = None
        self.tools = [
            *(toolbox.get(name) for name in member.tools if name not in config.experts.by_name),
            *map(self._as_tool, self._panel.specs),
        ]

    def say(self, line: str) -> Reply:
        if len(line) > LONGEST_LINE:
            raise InputError(f"That is over {LONGEST_LINE:,} characters. Send it in parts.")
        context, limits = self._context.for_post(), self._member.limits
        model = self._model.for_job(context.emit, limits.steps + _SPARE_CALLS)
        steps = self.act(line, model, context)
        found = [step.observation for step in steps if step.ok and step.tool != "chart"]
        self._given.append("\n".join([self._line, *found]))
        reply = self._reply(model, self._messages(), steps, context)
        # What a search found is kept too, so that "chart that" has its numbers.
        found = [observation for observation in found if observation not in reply.text]
        self._memory.remember("", "\n".join([self._line, *found]), reply.text)
        if reply.charts:  # "it" is still the answer that was charted, if there was one
            self._last_reply = self._last_reply or " ".join(chart.alt for chart in reply.charts)
        elif not context.charts and (not steps or steps[-1].ok):
            self._last_reply = reply.text
        return reply

    def act(self, line: str, model: Model, context: ToolContext) -> list[Step]:
        """The first half of a turn: the tool or expert that `line` needs, if any."""
        self._line, self._answer = trim(line, 2 * LONGEST_LINE), None
        tools, limits = self.tools, self._member.limits
        # Left the choice, a small model repeats its last call: a chart again, in that language.
        if TRANSLATOR in self._panel.specs and self._last_reply and _asks_only_for_a_language(line):
            tools = [tool for tool in tools if tool.name == TRANSLATOR]
            limits = limits.model_copy(update={"must_try": [TRANSLATOR]})
        return work(
            model, self._messages(), tools, context, agent=MANAGER, limits=limits, opener=_OPENER
        )

    def _messages(self) -> list[Message]:
        """The tools are listed first, where the server's prompt cache covers them on every turn."""
        tools = menu([tool for tool in self.tools if tool.usable(self._context)], _NO_TOOL_FOR)
        brand = self._context.brand
        about = f"Brand: {brand.name}. {brand.about}" if brand.name else ""
        return [
            {"role": "system", "content": f"{self._member.system_prompt} {about}\n{tools}"},
            *self._memory.recall(""),
            {"role": "user", "content": self._line},
        ]

    def _reply(
        self, model: Model, messages: list[Message], steps: list[Step], context: ToolContext
    ) -> Reply:
        """An expert's answer, a chart or a failure is passed on as it is, with no model call."""
        if context.charts:
            return self._charted(context.charts)
        if steps and not steps[-1].ok:
            return Reply(f"That did not work. {steps[-1].observation}", [], [])
        if self._answer and steps[-1].tool in self._panel.specs:
            return Reply(self._answer.text, self._answer.sources, [])
        asked = transcript(
            messages, steps, "Answer the owner in a sentence or two." if steps else ""
        )
        request = Request(asked, object_schema(answer=text(500)), "answer", MANAGER, 260)
        said = whole_sentences(model.ask(request)["answer"], 5)
        return Reply(said or "I have no answer to that.", context.sources, [])

    def _charted(self, charts: list[Chart]) -> Reply:
        """Only numbers that the owner, the brand or a tool gave: not the model's own."""
        brand, today = self._context.brand, self._context.today
        given = [*self._given, *brand.facts, *(offer.text for offer in brand.live_offers(today))]
        if invented := [n for chart in charts for n in unbacked_numbers(chart, given)]:
            refusal = f"No chart: nothing so far gives {', '.join(invented)}. Tell me the numbers."
            return Reply(refusal, [], [])
        return Reply(" ".join(f"Made: {chart.alt}" for chart in charts), [], charts)

    def _as_tool(self, name: str) -> Tool:
        def ask(question: Annotated[str, Field(max_length=200)]) -> str:
            """Ask an expert."""
            return self._consult(name, question, Question(text=question))

        def translate(
            language: Annotated[str, Field(max_length=20)],
            text: Annotated[str, Field(max_length=_QUOTED_CHARS)],
        ) -> str:
            """Ask the translator."""
            keep = [self._context.brand.name, *self._panel.specs[name].keep]
            question = Question(text=self._meant(text), language=language, keep=keep)
            return self._consult(name, f"Put it into {language}.", question)

        offline = self._context.settings.offline and name in (RESEARCHER, PLACES)
        return dataclasses.replace(
            tool(translate) if name == TRANSLATOR else tool(ask),
            name=name,
            description=summary(self._panel.specs[name].description),
            when=lambda _: not offline,
            seconds=self._member.limits.seconds,
        )

    def _consult(self, name: str, instruction: str, question: Question) -> str:
        emit = self._context.emit
        emit(Delegation(agent=MANAGER, coworker=name, instruction=instruction))
        self._answer = self._panel.ask(name, question, emit)
        return self._answer.text

    def _meant(self, quoted: str) -> str:
        """The words to translate, as the owner or the last reply had them, not as retyped."""
        line, quoted = self._line, quoted.strip(" .…")
        if marked := re.search(r':\s+["“]?(.+?)["”]?$|["“](.+)["”]', line, re.DOTALL):
            return marked[1] or marked[2]
        if _asks_only_for_a_language(line):
            return self._last_reply
        start = line.lower().find(quoted.lower())
        if start > 0 and set(content_words(quoted)) - _POINTERS:
            return line[start:] if len(quoted) > _QUOTED_CHARS - 10 else line[start:][: len(quoted)]
        return self._last_reply


def _asks_only_for_a_language(line: str) -> bool:
    """As "put it in French" does, and "chart that in French" does not."""
    rest = " ".join(word for word in content_words(line) if word not in _POINTERS | _ASKING)
    if len(rest) < 4 or {"in", "into", "to"}.isdisjoint(words(line)):  # "hi" is Hindi's code
        return False
    try:
        return bool(language_code(rest))
    except ValueError:
        return False
