"""`batch --broker` with a real redis-server and real worker processes, and how each may die."""

import os
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
import redis

from agency import make_brands, posts_of, tally
from model_server import ModelServer, Raw, prompt_of
from postcrew.batch.job_store import Slot
from postcrew.store.runs import list_runs

pytestmark = pytest.mark.real
PATIENCE = 600
PLAIN = ("--mode", "llm")


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


class Redis:
    """It saves nothing, so a restart loses every job."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._folder = folder
        self.url = f"redis://:sesame@127.0.0.1:{self._port}/0"
        self.client = redis.Redis.from_url(self.url)

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self._port), "--requirepass", "sesame"]
        self._process = subprocess.Popen(
            ["redis-server", *options, "--save", ""], cwd=self._folder, stdout=subprocess.PIPE
        )
        next(line for line in self._process.stdout if b"Ready to accept" in line)

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def jobs(self, part):
        return self.client.keys(f"postcrew:job:*:{part}")


class Cluster:
    """Each worker has a folder and a cache of its own, and no downloaded model."""

    def __init__(self, folder, held):
        self.broker = Redis(folder)
        self.broker.start()
        held.callback(self.broker.kill)
        self.workers = [self._start(folder / name, held) for name in ("one", "two", "three")]
        self._logs = list(folder.glob("*/log"))
        until(lambda: self.log().count("taking brands") == 3)

    def _start(self, home, held):
        home.mkdir()
        places = {"POSTCREW_CACHE": str(home), "HF_HUB_CACHE": str(home), "HF_HUB_OFFLINE": "1"}
        options = ["--broker", self.broker.url, "--visibility-timeout", "1"]
        worker = psutil.Popen(
            [sys.executable, "-m", "postcrew", "worker", *options],
            cwd=home,
            env={k: v for k, v in os.environ.items() if not k.startswith("POSTCREW_")} | places,
            stderr=held.enter_context((home / "log").open("w")),
        )
        held.callback(worker.wait)
        held.callback(lambda: worker.poll() is None and worker.kill())
        return worker

    def alive(self):
        return [worker for worker in self.workers if worker.poll() is None]

    def busy_worker(self):
        [claim] = until(lambda: self.broker.jobs("claim"))
        holder = self.broker.client.get(claim).decode()
        return next(worker for worker in self.workers if f"worker {worker.pid} " in holder)

    def log(self):
        return "".join(log.read_text() for log in self._logs)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as held:
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), held)
        yield cluster
        for worker in cluster.alive():
            worker.terminate()
        assert {worker.wait(PATIENCE) for worker in cluster.alive()} <= {0}
        assert "Traceback" not in cluster.log() and "sesame" not in cluster.log()


@pytest.fixture
def send(batch, cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("POSTCREW_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("postcrew.batch.sender._GRACE_SECONDS", 1)
    return lambda *more: batch("--broker", cluster.broker.url, *more)


def midway(server, act):
    """Runs `act` while a worker waits for the first caption."""
    first = threading.Lock()

    def caption(_):
        if first.acquire(blocking=False):
            act()
        return "Room to breathe."

    server.answer(caption=caption)


def test_workers_need_neither_the_senders_folders_nor_the_sender(
    send, cli, cluster, brands, out, model_server, monkeypatch
):
    make_brands(brands, "alder", "birch")
    (brands / "empty").mkdir()
    states = Slot.states

    def stop_once_all_is_sent(slots):
        if len(slots) == 2:
            raise KeyboardInterrupt
        return states(slots)

    with monkeypatch.context() as patch, ExitStack() as paused:
        for worker in cluster.alive():
            worker.suspend()
            paused.callback(worker.resume)
        patch.setattr(Slot, "states", staticmethod(stop_once_all_is_sent))
        assert send().status == 130
        hidden = {folder.rename(folder.with_suffix(".gone")): folder for folder in (brands, out)}
    until(lambda: len(cluster.broker.jobs("result")) == 2)
    assert not brands.exists() and not out.exists()
    for folder, back in hidden.items():
        folder.rename(back)

    asked = len(model_server.requests)
    result = send()
    assert result.status == 1 and "1 brand failed: empty" in result.err
    assert tally(out) == {"alder": 1, "birch": 1} and len(model_server.requests) == asked
    assert not cluster.broker.jobs("parcel") and not cluster.broker.jobs("result")
    [run] = list_runs(out / "alder")
    assert any(event["type"] == "delegation" for event in run.trace())

    before = posts_of(out / "alder")[0].photos[0].source
    assert cli("review", "--out", out, typed="p\na\nr\n").status == 0
    [post] = posts_of(out / "alder")
    assert post.status == "approved" and post.photos[0].source != before


def test_a_job_that_outlasts_the_visibility_timeout_is_done_once(
    send, cluster, brands, out, model_server
):
    def wait_for_redelivery():
        held = cluster.broker.client.zcard
        until(lambda: not held("postcrew:unacked_index"))  # restored, taken and dropped

    make_brands(brands, "alder")
    midway(model_server, wait_for_redelivery)
    assert send(*PLAIN).status == 0
    assert tally(out) == {"alder": 1} and len(model_server.asked_for("photo")) == 1


def test_a_server_that_stays_down_is_retried_a_bounded_number_of_times(
    send, brands, out, model_server
):
    make_brands(brands, "alder")
    model_server.script(*[Raw("no GPU", status=503, headers={"Retry-After": "0.01"})] * 9)
    result = send(*PLAIN, "--retries", "1", "--model", "unseen-before")
    assert result.status == 1 and "no GPU" in result.err and len(model_server.requests) == 6


def test_a_worker_a_broker_and_a_model_server_all_die(send, cluster, brands, out, model_server):
    names = ["alder", "birch", "cedar", "elder"]
    make_brands(brands, *names, photos=3)
    release = threading.Event()
    waiting = set()

    def caption(request):
        waiting.update(name for name in names if name in prompt_of(request))
        release.wait(PATIENCE)
        return "Room to breathe."

    with ModelServer() as doomed, ThreadPoolExecutor() as threads:
        for server in (model_server, doomed):
            server.answer(caption=caption)

        def havoc():
            try:
                until(lambda: len(waiting) >= 3)  # every worker is in the middle of a brand
                cluster.alive()[0].kill()
                cluster.broker.kill()
                doomed.__exit__()
                time.sleep(1)
                cluster.broker.start()
            finally:
                release.set()

        wrought = threads.submit(havoc)
        result = send(*PLAIN, "--posts", "2", "--base-url", doomed.url)
        wrought.result()

    assert result.status == 0, result.err
    assert tally(out) == dict.fromkeys(names, 2)
    for name in names:
        assert len(list_runs(out / name)) == 1
        assert len({post.photos[0].source for post in posts_of(out / name)}) == 2


def test_a_killed_workers_brand_goes_to_another(send, cluster, brands, out, model_server):
    make_brands(brands, "alder")
    midway(model_server, lambda: cluster.busy_worker().kill())
    assert send(*PLAIN).status == 0
    assert tally(out) == {"alder": 1} and len(model_server.asked_for("photo")) == 2


def test_a_wrong_password_is_said_at_once_and_not_repeated(batch, cluster, brands):
    make_brands(brands, "alder")
    result = batch("--broker", cluster.broker.url.replace("sesame", "barley"))
    assert result.status == 1 and "password" in result.err and "barley" not in result.err
