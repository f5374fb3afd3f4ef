"""The model layer against the scripted server and a stand-in for Ollama's routes."""

import json
import socket

import httpx
import pytest

from model_server import Raw
from postcrew.core.errors import BudgetError, InputError, ModelError, ServerError
from postcrew.core.events import ignore
from postcrew.core.settings import Settings
from postcrew.models.connect import open_models
from postcrew.models.interface import Request, object_schema

COLOUR = object_schema(colour={"type": "string", "enum": ["red", "blue"]})
ASK = Request([{"role": "user", "content": "A colour?"}], COLOUR, "test", max_tokens=20)
LOOK = Request(ASK.messages, COLOUR, "test", image=b"jpeg")


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    slept = []
    monkeypatch.setattr("postcrew.models.model.sleep", slept.append)
    monkeypatch.setattr("postcrew.models.pool.sleep", slept.append)
    return slept


def ask(request=ASK, emit=ignore, **settings):
    with open_models(Settings(**settings), emit) as models:
        return (models.vision if request.image else models.text).ask(request)


@pytest.fixture
def vllm(model_server):
    return {"backend": "vllm", "base_url": [model_server.url]}


def test_every_attempt_is_recorded_and_retry_after_is_honoured(vllm, model_server, pauses):
    model_server.script(Raw("busy", status=429, headers={"Retry-After": "7"}), Raw("x", status=500))
    calls = []
    assert ask(emit=calls.append, **vllm) == {"colour": "red"}
    assert [call.error is None for call in calls] == [False, False, True]
    assert pauses[0] == 7


def test_a_reply_cut_short_is_asked_for_again_with_more_room(vllm, model_server):
    model_server.script(Raw('{"colour":' + " " * 50, finish="length"))
    assert ask(**vllm) == {"colour": "red"}
    assert [request["max_tokens"] for request in model_server.requests] == [20, 30]


@pytest.mark.parametrize("text", ["", "Red, I think.", '{"colour": "green"}', "[]", "[" * 10**5])
def test_a_reply_outside_the_schema_is_never_passed_on(vllm, model_server, text):
    model_server.script(*[Raw(text)] * 3)
    with pytest.raises(ModelError, match="schema"):
        ask(**vllm)
    assert len(model_server.requests) == 3


def test_retries_count_against_the_budget(vllm, model_server):
    model_server.script(*[Raw("prose")] * 3)
    with open_models(Settings(**vllm), ignore) as models, pytest.raises(BudgetError):
        models.text.for_job(ignore, max_calls=2).ask(ASK)
    assert len(model_server.requests) == 2


def test_a_server_that_hangs_is_given_up_on(vllm, model_server):
    model_server.delay = 2
    with pytest.raises(ServerError, match="--timeout"):
        ask(timeout=0.05, **vllm)


@pytest.mark.parametrize("backend", ["vllm", "ollama"])
def test_a_server_that_is_down_is_named(backend):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(ServerError, match=f"Cannot reach .*{address}"):
            ask(backend=backend, base_url=[address], model="any")


def test_only_our_own_key_is_sent_and_no_error_repeats_it(vllm, model_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-server")
    ask(**vllm)
    assert "another" not in model_server.requests[0]["authorization"]
    monkeypatch.setenv("POSTCREW_API_KEY", "sesame")
    model_server.script(Raw("bad header: Bearer sesame", status=400))
    with pytest.raises(ServerError) as refused:
        ask(**vllm)
    assert model_server.requests[1]["authorization"] == "Bearer sesame"
    assert "sesame" not in str(refused.value)


def test_a_text_only_model_given_for_vision_is_named(vllm, model_server):
    model_server.script(Raw("scripted is not a multimodal model", status=400))
    with pytest.raises(InputError, match="cannot see photos"):
        ask(LOOK, **vllm)


@pytest.mark.parametrize("name", ["missing.gguf", "models/missing.gguf", __file__])
def test_an_embedded_model_that_is_no_gguf_file_is_named(name):
    with pytest.raises(InputError, match=r"Give a \.gguf file"):
        ask(backend="embedded", model=name)


@pytest.fixture
def ollama(monkeypatch):
    """Answers as Ollama does. The models that it holds are in `.installed`."""

    def handle(request):
        body = json.loads(request.content or "{}")
        if request.url.path == "/api/tags":
            return httpx.Response(200, json={"models": [{"model": m} for m in handle.installed]})
        if body["model"] not in handle.installed:
            return httpx.Response(404, json={"error": f"model '{body['model']}' not found"})
        if request.url.path == "/api/show":
            return httpx.Response(200, json={"capabilities": handle.installed[body["model"]]})
        handle.chats.append(body)
        message = {"role": "assistant", "content": '{"colour": "blue"}'}
        return httpx.Response(200, json={"message": message, "done_reason": "stop"})

    handle.installed = {"nomic-embed": ["embedding"], "qwen3:4b": ["completion"]}
    handle.chats = []
    client = httpx.Client(transport=httpx.MockTransport(handle))
    monkeypatch.setattr("postcrew.models.ollama_api.http_client", lambda *_: client)
    return handle


def test_ollama_is_told_not_to_truncate_or_think(ollama):
    assert ask(backend="ollama") == {"colour": "blue"}
    [chat] = ollama.chats
    assert (chat["model"], chat["format"], chat["options"]["num_ctx"]) == (
        "qwen3:4b",
        COLOUR,
        16384,
    )
    assert chat["truncate"] is chat["shift"] is chat["think"] is False


def test_a_model_that_ollama_lacks_names_the_pull(ollama):
    with pytest.raises(ServerError, match="ollama pull gemma3"):
        ask(backend="ollama", model="gemma3")


@pytest.mark.parametrize(
    ("vision_model", "backend"), [("llava", "ollama"), ("qwen3-vl:235b-cloud", "embedded")]
)
def test_auto_takes_ollama_only_with_a_local_vision_model(ollama, vision_model, backend):
    ollama.installed[vision_model] = ["completion", "vision"]
    said = []
    with open_models(Settings(), said.append) as models:
        assert models.backend == backend
    assert backend in said[0].message.lower()


def test_doctor_passes_a_working_server_and_names_a_fault(cli, model_server, tmp_path):
    options = ["doctor", "--offline", "--out", tmp_path, *model_server.options]
    assert cli(*options).status == 0
    model_server.script({"ready": True}, Raw("image input is not supported", status=500))
    result = cli(*options)
    assert result.status == 1 and "--vision-model" in result.out
