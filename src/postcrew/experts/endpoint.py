"""An expert as an A2A agent: its card, and JSON-RPC messages that it answers at once."""

import asyncio
import hashlib
from collections.abc import Sequence
from importlib.metadata import version

from a2a import types
from a2a.helpers import get_data_parts, new_data_part, new_message, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.context import ServerCallContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import (
    DefaultServerCallContextBuilder,
    create_agent_card_routes,
    create_jsonrpc_routes,
)
from a2a.server.tasks import InMemoryTaskStore
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.types import ASGIApp

from postcrew.core.errors import PostcrewError
from postcrew.core.events import Emit, Event, ModelCall, Notice, Result, ToolCall
from postcrew.experts.access import Gate, caller
from postcrew.experts.exchange import Expert, Question, Served, Step

_MOST_BYTES = 100_000


def build_app(
    expert: Expert, name: str, description: str, url: str, tokens: Sequence[str], emit: Emit
) -> ASGIApp:
    card = _card(name, description, url, needs_token=bool(tokens))
    handler = DefaultRequestHandler(_Executor(expert, name, emit), InMemoryTaskStore(), card)
    routes = [
        *create_agent_card_routes(card),
        *create_jsonrpc_routes(handler, "/", _Callers(), enable_v0_3_compat=True),
    ]
    return Gate(Starlette(routes=routes, max_body_size=_MOST_BYTES), tokens)


def _card(name: str, description: str, url: str, *, needs_token: bool) -> types.AgentCard:
    description = description or name
    card = types.AgentCard(
        name=name,
        description=description,
        version=version("postcrew"),
        supported_interfaces=[
            types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="1.0")
        ],
        capabilities=types.AgentCapabilities(streaming=False),
        default_input_modes=["text/plain", "application/json"],
        default_output_modes=["text/plain", "application/json"],
        skills=[types.AgentSkill(id=name, name=name, description=description, tags=[name])],
    )
    if needs_token:
        card.security_schemes["token"].http_auth_security_scheme.scheme = "bearer"
        card.security_requirements.add().schemes["token"].SetInParent()
    return card


class _Callers(DefaultServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        context = super().build(request)
        context.state["caller"] = caller(request)
        return context


class _Executor(AgentExecutor):
    def __init__(self, expert: Expert, name: str, emit: Emit) -> None:
        self._expert = expert
        self._name = name
        self._emit = emit

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        served = await asyncio.to_thread(self._answer, context)
        details = served.model_dump(mode="json", exclude={"text"}, exclude_none=True)
        parts = [new_text_part(served.text or served.error), new_data_part(details)]
        await event_queue.enqueue_event(new_message(parts, context_id=context.context_id))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        """It answers with messages, so there is never a task to cancel."""

    def _answer(self, context: RequestContext) -> Served:
        steps: list[Step] = []

        def emit(event: Event) -> None:
            self._emit(event)
            if isinstance(event, ModelCall | ToolCall | Notice):
                steps.append(event)

        who = f"{context.call_context.state['caller']}\n{context.context_id}"
        conversation = hashlib.sha256(who.encode()).hexdigest()
        try:
            answer = self._expert.ask(_question(context), conversation, emit)
        except ValidationError as error:
            fault = error.errors()[0]
            failure = f"The question's {fault['loc'][0]} is wrong: {fault['msg']}."
        except (PostcrewError, OSError) as error:
            failure = str(error)
        else:
            self._emit(Result(agent=self._name, message=answer.text))
            return Served(**dict(answer), steps=steps)
        self._emit(Notice(agent=self._name, message=failure, warning=True))
        return Served(error=failure, steps=steps)


def _question(context: RequestContext) -> Question:
    parts = get_data_parts(context.message.parts) if context.message else []
    details = next((part for part in parts if isinstance(part, dict)), {})
    return Question.model_validate(details | {"text": context.get_user_input()})
