"""What released versions stored and offered. Add to the files here; never change what they hold."""

import inspect
import json
import shutil
import zipfile
from pathlib import Path

import pytest

import postcrew
import postcrew.toolbox
from postcrew.brand.rules import load_rules
from postcrew.cli.app import build
from postcrew.store.runs import list_runs
from shoot import SAMPLES

HERE = Path(__file__).parent
PUBLIC = json.loads((HERE / "public.json").read_bytes())


def options():
    group = build()
    commands = {"": group} | dict(group.commands)
    return {name: [p.opts[0] for p in command.params] for name, command in commands.items()}


def python_names():
    named = {
        f"{m.__name__}.{n}": getattr(m, n) for m in (postcrew, postcrew.toolbox) for n in m.__all__
    }
    return {
        name: [] if name.endswith("Error") else list(inspect.signature(value).parameters)
        for name, value in named.items()
    }


def json_keys(cli, job, out, images, model_server):
    def first(*arguments):
        return json.loads(cli(*arguments, "--out", out, "--json", "--offline").out)[0]

    assert job("--mode", "llm", typed="a\n").status == 0
    (out / "caption.txt").write_text("50% off")
    [run] = list_runs(out)
    record = json.loads((run.path / "run.json").read_bytes())
    post = json.loads((run.post(1).path / "post.json").read_bytes())
    checked = first("check", out / "caption.txt")
    asked = cli("ask", "Moon?", "--docs", SAMPLES / "docs", "--json", *model_server.options)
    found = {
        "run.json": record,
        "run.json usage": record["usage"],
        "post.json": post,
        "post.json photos": post["photos"][0],
        "model_call": next(event for event in run.trace() if event["type"] == "model_call"),
        "photos": first("photos", images),
        "check": checked,
        "check findings": checked["findings"][0],
        "history": first("history"),
        "ask": json.loads(asked.out),
    }
    return {name: list(keys) for name, keys in found.items()}


def gone(promised, now):
    lost = {name: set(parts) - set(now.get(name, ())) for name, parts in promised.items()}
    return {name: parts for name, parts in lost.items() if parts or name not in now}


def test_no_command_or_option_has_gone():
    assert gone(PUBLIC["options"], options()) == {}


def test_python_names_keep_their_arguments_in_order():
    now = python_names()
    assert {name: now[name][: len(old)] for name, old in PUBLIC["python"].items()} == PUBLIC[
        "python"
    ]


def test_no_json_key_has_gone(cli, job, out, images, model_server):
    assert gone(PUBLIC["json"], json_keys(cli, job, out, images, model_server)) == {}


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(HERE / "format-1", tmp_path / "old")


def test_a_format_1_folder_opens_whole(cli, old):
    [run] = list_runs(old)
    for folder in run.posts():
        stored = json.loads((HERE / "format-1" / folder.id / "post.json").read_bytes())
        assert stored.items() <= folder.load().model_dump(mode="json").items()
    assert run.read().usage.calls == sum(
        event["type"] == "model_call" and not event["vision"] for event in run.trace()
    )
    assert load_rules(old).no_emoji

    history = json.loads(cli("history", "--out", old, "--json").out)
    assert sorted(post["status"] for post in history) == PUBLIC["format-1 history"]
    assert sorted(filter(None, (post["likes"] for post in history))) == [10, 20]


def test_work_in_a_format_1_folder_goes_on(cli, old, tmp_path):
    today = ("--out", old, "--today", "2026-12-25")
    assert cli("review", *today, typed="a\n").status == 0
    assert cli("export", *today, "--to", tmp_path / "export").status == 0
    [archive] = (tmp_path / "export").glob("*.zip")
    assert sum(name.endswith(".jpg") for name in zipfile.ZipFile(archive).namelist()) == 2
