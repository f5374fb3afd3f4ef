"""`postcrew expert`, as a process of its own."""

import asyncio
import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from model_server import ModelServer, Raw, prompt_of
from postcrew.core.errors import ServerError
from postcrew.core.events import ignore
from postcrew.experts.exchange import Question
from postcrew.experts.remote import RemoteExpert

FIRST, SECOND = "first-callers-token", "second-callers-token"


@contextmanager
def translator(cache, **variables):
    """Its translation is the text's letters reversed, so that each answer shows whose it is."""
    with ModelServer() as model:
        model.answer(translation=lambda r: "Oui " + prompt_of(r).split("\n")[-1][::-1])
        command = [sys.executable, "-m", "postcrew", "expert", "translator", "--offline"]
        env = {name: value for name, value in os.environ.items() if "POSTCREW" not in name}
        env |= {"POSTCREW_CACHE": str(cache), **variables}
        with subprocess.Popen([*command, *model.options], stdout=subprocess.PIPE, env=env) as child:
            try:
                name, model.expert = child.stdout.readline().decode().split()
                assert name == "translator:" and model.expert.startswith("http://127.0.0.1:")
                yield model
            finally:
                child.kill()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with translator(tmp_path_factory.mktemp("cache")) as model:
        yield model


def ask(url, text, conversation="one", emit=ignore, seconds=120, **more):
    expert = RemoteExpert("translator", url, seconds)
    return expert.ask(Question(text=text, **more), conversation, emit).text


def test_an_answer_comes_with_its_steps(served):
    events = []
    assert ask(served.expert, "Hello", "steps", events.append, language="German") == "Oui olleH"
    assert "into German" in prompt_of(served.requests[-1])
    assert [(e.type, e.agent, e.output_tokens) for e in events] == [
        ("model_call", "translator", 10)
    ]


def test_the_sdks_own_client_finds_it_by_its_card(served):
    from a2a.client import create_client
    from a2a.helpers import get_stream_response_text, new_text_message
    from a2a.types import Role, SendMessageRequest

    async def send():
        async with await create_client(served.expert) as client:
            request = SendMessageRequest(message=new_text_message("Hills", role=Role.ROLE_USER))
            return [get_stream_response_text(reply) async for reply in client.send_message(request)]

    assert asyncio.run(send()) == ["Oui slliH"]


def test_the_fifth_exchange_drops_the_first(served):
    words = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot"]
    for word in words:
        ask(served.expert, word, "five")
    fifth, sixth = map(prompt_of, served.requests[-2:])
    assert [word for word in words if word in fifth] == words[:5]
    assert [word for word in words if word in sixth] == words[1:]


def test_twenty_conversations_at_once_do_not_mix(served):
    def talk(name):
        return [ask(served.expert, f"{name} {turn}", name) for turn in "xyz"]

    names, before = [f"guest{letter}" for letter in "abcdefghijklmnopqrst"], len(served.requests)
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(talk, names))
    assert answers == [[f"Oui {turn} {name[::-1]}" for turn in "xyz"] for name in names]
    heard = [re.findall(r"guest\w", prompt_of(request)) for request in served.requests[before:]]
    assert sorted(heard) == [[name] * turns for name in names for turns in (1, 2, 3)]


def test_a_failure_reaches_the_caller_and_the_expert_lives_on(served):
    served.script(Raw("no such model", status=404))
    with pytest.raises(ServerError, match=r"no such model|serves"):
        ask(served.expert, "Hello")
    with pytest.raises(ServerError, match="not a language"):
        ask(served.expert, "Hello", language="Elvish")
    assert httpx.post(served.expert, content=b"{", timeout=60).json()["error"]["code"] == -32700
    assert httpx.post(served.expert, content=b" " * 100_001, timeout=60).status_code == 413
    assert ask(served.expert, "Hello") == "Oui olleH"


@pytest.mark.parametrize("header", [{"Origin": "https://page.example"}, {"Host": "page.example"}])
def test_a_web_page_is_not_a_caller(served, header):
    assert httpx.post(served.expert, json={}, headers=header, timeout=60).status_code == 403


def test_a_token_is_required_once_set_and_keeps_callers_apart(tmp_path, monkeypatch):
    with translator(tmp_path, POSTCREW_EXPERT_TOKEN=f"{FIRST},{SECOND}") as model:
        for wrong in ("", "a-mistyped-token"):
            monkeypatch.setenv("POSTCREW_EXPERT_TOKEN", wrong)
            with pytest.raises(ServerError, match="wants its token"):
                ask(model.expert, "Hello")
        for token, text in [(FIRST, "secret"), (SECOND, "other"), (FIRST, "again")]:
            monkeypatch.setenv("POSTCREW_EXPERT_TOKEN", token)
            ask(model.expert, text, "the same id")
    assert ["secret" in prompt_of(request) for request in model.requests] == [True, False, True]


def test_a_silent_expert_is_waited_for_once():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        expert = RemoteExpert("places", f"http://127.0.0.1:{silent.getsockname()[1]}", 0.2)
        with pytest.raises(ServerError, match="no answer in"):
            expert.ask(Question(text="Catbells"), "one", ignore)
    with pytest.raises(ServerError, match="no answer in"):  # not "is down": it was not tried
        expert.ask(Question(text="Catbells"), "one", ignore)


def test_another_kind_of_server_is_named(model_server):
    with pytest.raises(ServerError, match="does not answer as an A2A agent"):
        ask(model_server.url, "Hello")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["places", "--host", "0.0.0.0"], "needs a token"),
        (["places", "--host", "my laptop"], "give an IP address"),
        (["places", "--port", "{taken}"], "is in use"),
        (["plumber"], "The experts: researcher, places, translator"),
    ],
)
def test_a_wrong_start_is_a_usage_error(cli, model_server, words, message):
    words = [word.format(taken=model_server.server_port) for word in words]
    outcome = cli("expert", *words, "--offline", *model_server.options)
    assert outcome.status == 2 and message in outcome.err
