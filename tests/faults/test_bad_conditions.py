"""A model server or a disk that misbehaves."""

import errno
import itertools
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from model_server import Raw
from postcrew.store.runs import list_runs
from processes import process
from saved_posts import make_post, make_run, posts

FAULTS = {
    "hangs": Raw("{}", delay=4),
    "drops the stream": Raw('{"caption": "Mist"}', dropped=True),
    "429": Raw("slow down", 429, headers={"Retry-After": "1"}),
    "500": Raw("out of memory", 500),
    "prose": Raw("Sure! Here is your caption."),
    "endless whitespace": Raw("{" + " \n" * 5000, finish="length"),
}


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("postcrew.models.model.sleep", lambda _: None)


@pytest.mark.parametrize("fault", FAULTS)
def test_one_bad_reply_costs_a_retry(job, out, model_server, fault):
    model_server.script(FAULTS[fault])
    outcome = job("--no-review", "--mode", "llm", "--timeout", 3)
    assert outcome.status == 0, outcome.err
    [run] = list_runs(out)
    assert posts(out)[0].caption and any(event.get("error") for event in run.trace())


@pytest.mark.parametrize("fault", [*FAULTS, "overflows"])
def test_a_server_that_stays_bad_fails_the_run_with_one_message(job, out, model_server, fault):
    reply = FAULTS.get(fault, Raw("maximum context length is 4096 tokens", 400))
    model_server.script(*[reply] * 100)
    outcome = job("--no-review", "--mode", "llm", "--timeout", 0.3 if fault == "hangs" else 60)
    assert (outcome.status, outcome.err.count("Error:"), posts(out)) == (1, 1, [])


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_full_disk_during_an_edit_keeps_the_draft(cli, out, monkeypatch, writes):
    make_post(make_run(out), "Mist.")
    assert cli("review", "--out", out, typed="q\n").status == 3
    counted, fsync = itertools.count(), os.fsync

    def full(descriptor):
        if next(counted) >= writes:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        outcome = cli("review", "--out", out, typed="e\nRain.\n.\na\n")
    assert outcome.status == 1 and "Free some disk space" in outcome.err
    [post] = posts(out)
    assert post.status == "draft" and post.caption in ("Mist.", "Rain.")
    assert cli("review", "--out", out, typed="a\n").status == 0


def test_two_runs_and_a_review_share_a_folder(model_server, images, out):
    earlier = make_run(out)
    make_post(earlier, "Mist.")
    drafting = ["--images", images, "--mode", "llm", "--no-review", *model_server.options]
    commands = [drafting, [*drafting, "--brief", "Hills"], ["review", earlier.name]]
    children = [
        process(dict(os.environ), *command, "--out", out, "--offline", typed="a\n")
        for command in commands
    ]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda child: (child.start(), child.join(300)), children))
    assert [child.exitcode for child in children] == [0, 0, 0]
    assert [post.status for post in posts(out)] == ["approved", "draft", "draft"]
    assert len({post.photos[0].source for post in posts(out)}) == 3
