"""Whole posts on the smallest real models, through each back end's real server."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import httpx
import psutil
import pytest

from fetch_models import TEXT, VISION
from postcrew.core.errors import ModelError
from postcrew.core.events import ignore
from postcrew.core.settings import Settings
from postcrew.models.connect import open_models
from postcrew.models.embedded.child import Child
from postcrew.models.embedded.files import locate
from postcrew.models.interface import Request, object_schema, text
from postcrew.store.runs import list_runs
from shoot import make_shoot

pytestmark = pytest.mark.real
OVERFLOW = Request([{"role": "user", "content": "hill " * 6000}], object_schema(), "overflow")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(command, ready_url, env=None):
    assert shutil.which(command[0]), f"{command[0]} is not on PATH; .ci/run installs it"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(list(map(str, command)), env=env, **quiet) as server:
        try:
            while server.poll() is None and not answers(ready_url):
                time.sleep(0.2)
            yield
        finally:
            server.terminate()


def answers(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.HTTPError:
        return False


def makes_a_post(cli, tmp_path, *options):
    images, out = make_shoot(tmp_path / "photos", photos=1), tmp_path / "out"
    # The date is in the prompt, so with a fixed one the model writes the same on any day.
    fixed = ("--seed", 1, "--today", "2026-06-09")
    result = cli("--images", images, "--out", out, "--offline", *fixed, *options, typed="r\n")
    assert result.status == 0, result.err
    [run] = list_runs(out)
    post = run.post(1).load()
    assert post.status == "rejected" and post.caption and post.hashtags
    assert "mountain" in post.photos[0].description.lower()
    assert sum(event["type"] == "delegation" for event in run.trace()) >= 2
    assert run.read().usage.prompt_tokens > 0


def refuses_to_truncate(**settings):
    with open_models(Settings(**settings), ignore) as models, pytest.raises(ModelError) as error:
        models.text.transport.check()  # as a run does, which learns the model's size from it
        models.text.ask(OVERFLOW)
    assert "does not fit the context" in str(error.value)


def test_embedded(cli, tmp_path):
    makes_a_post(cli, tmp_path, "--backend", "embedded", "--model", TEXT, "--vision-model", VISION)
    refuses_to_truncate(backend="embedded", model=TEXT)
    assert not [c for c in psutil.Process().children() if "serve.py" in " ".join(c.cmdline())]


def test_an_embedded_server_wants_its_key():
    with closing(Child(locate(TEXT, ignore, vision=False), context=4096)) as server:
        keyless = httpx.post(f"{server.url}/chat/completions", json={}, trust_env=False)
        assert server.url.startswith("http://127.0.0.1:") and keyless.status_code == 401


@pytest.mark.parametrize("doing", ["loading", "waiting", "writing"])
def test_an_embedded_server_dies_with_its_parent(doing):
    program = f"""
import threading, time
from postcrew.models.embedded.transport import EmbeddedTransport
from postcrew.models.interface import Request
transport = EmbeddedTransport([{TEXT!r}], print, vision=False, timeout=60)
asked = [dict(role="user", content="Hills.")]
transport.warm(4096)
if {doing != "loading"}:
    transport.send(Request(asked, dict(type="boolean"), "short"))
if {doing == "writing"}:
    endless = Request(asked, dict(type="string", minLength=9000), "long", max_tokens=4000)
    threading.Thread(target=transport.send, args=[endless]).start()
    time.sleep(1)
print(flush=True)
input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        parent.stdout.readline()
        [server] = psutil.Process(parent.pid).children()
        parent.kill()
    _, alive = psutil.wait_procs([server], timeout=5)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_the_next_run_reads_only_what_is_new_and_a_damaged_cache_costs_only_time(
    tmp_path, monkeypatch
):
    weights = locate(TEXT, ignore, vision=False).weights
    monkeypatch.setenv("POSTCREW_CACHE", str(tmp_path))
    schema = object_schema(line=text(40), tags={"type": "boolean"})

    def cached_tokens(ending):
        calls = []
        messages = [{"role": "user", "content": "Write a line. " * 30 + ending}]
        with open_models(Settings(backend="embedded", model=str(weights)), calls.append) as models:
            assert models.text.ask(Request(messages, schema, "line"))["line"]
        return calls[-1].cached_tokens

    assert cached_tokens("Hills.") == 0 and cached_tokens("Lakes.") > 120
    [file] = (tmp_path / "prompts").iterdir()
    file.write_bytes(file.read_bytes()[:5000])
    assert cached_tokens("Woods.") == 0


@contextmanager
def llama_server(*files):
    port = free_port()
    url = f"http://127.0.0.1:{port}/v1"
    with serving(["llama-server", *files, "-c", 4096, "-t", 2, "--port", port], f"{url}/health"):
        yield url


def test_llama_server(cli, tmp_path):
    # The vision model is too small to write as well: it repeats itself for minutes.
    text, vision = locate(TEXT, ignore, vision=False), locate(VISION, ignore, vision=True)
    with (
        llama_server("-m", text.weights) as url,
        llama_server("-m", vision.weights, "--mmproj", vision.projector) as sees,
    ):
        servers = ("--base-url", url, "--vision-base-url", sees)
        makes_a_post(cli, tmp_path, "--backend", "vllm", *servers)
        refuses_to_truncate(backend="vllm", base_url=[url])


def test_ollama(cli, tmp_path):
    url = f"http://127.0.0.1:{free_port()}"
    env = os.environ | {"OLLAMA_HOST": url, "HOME": str(tmp_path), "OLLAMA_NO_CLOUD": "1"}
    text, vision = locate(TEXT, ignore, vision=False), locate(VISION, ignore, vision=True)
    recipes = {"smollm": [text.weights], "seer": [vision.weights, vision.projector]}
    with serving(["ollama", "serve"], url, env):
        for name, files in recipes.items():
            recipe = tmp_path / name
            recipe.write_text("".join(f"FROM {file}\n" for file in files))
            create = ["ollama", "create", name, "-f", recipe]
            subprocess.run(create, env=env, check=True, capture_output=True)
        makes_a_post(cli, tmp_path, "--backend", "ollama", "--base-url", url)
        refuses_to_truncate(backend="ollama", base_url=[url])
