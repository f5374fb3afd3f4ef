"""What the program says and loads before any command does its work."""

import subprocess
import sys

import pytest

from saved_posts import make_post, make_run, posts
from shoot import SAMPLES

HEAVY = {"crewai", "numpy", "PIL", "httpx", "openai", "matplotlib", "onnxruntime", "starlette"}


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["history"], ["check", "caption.txt", "--brand", SAMPLES / "brand.yaml"]],
    ids=lambda arguments: arguments[0],
)
def test_a_light_command_imports_nothing_heavy(arguments, tmp_path):
    (tmp_path / "caption.txt").write_text("Mist.")
    command = [sys.executable, "-X", "importtime", "-m", "postcrew", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported and not imported & HEAVY


@pytest.mark.parametrize("flag", ["--help", "-h"])
@pytest.mark.parametrize("command", [[], ["batch"]])
def test_the_help_shows_no_python_types(cli, command, flag):
    shown = cli(*command, flag).out
    assert "--no-review" in shown and "<bool>" not in shown and "<int" not in shown


def test_a_bare_folder_is_answered_with_the_command_to_type(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("my shoot", "history"):
        (tmp_path / name).mkdir()
    done = cli("my shoot")
    assert done.status == 2 and "postcrew --images 'my shoot'" in done.err
    assert cli("history").status == 0


@pytest.mark.parametrize("where", [[], ["--web"]])
def test_one_brief_cannot_back_the_claims_of_several_brands(cli, out, where):
    for brand in ("alder", "birch"):
        make_post(make_run(out / brand))
    done = cli("review", "--out", out, "--brief", "50% off", *where)
    assert done.status == 2 and "every brand" in done.err


def test_ctrl_c_at_the_prompt_keeps_the_draft_and_says_so(cli, out, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    make_post(make_run(out))
    monkeypatch.setattr("postcrew.review.terminal.read_line", interrupt)
    done = cli("review", "--out", out)
    assert (done.status, [post.status for post in posts(out)]) == (130, ["draft"])
    assert "What was saved is kept" in done.err
