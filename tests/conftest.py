import io
import os
from dataclasses import dataclass

import pytest
from hypothesis import settings

from model_server import ModelServer
from postcrew.cli.app import run
from publish.services import Services
from shoot import make_shoot

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(request, monkeypatch, tmp_path_factory):
    """No test sees the user's options; only those marked `real` see downloaded models."""
    real = request.node.get_closest_marker("real")
    for name in list(os.environ):
        if name.startswith("POSTCREW_") and not (real and name == "POSTCREW_CACHE"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("postcrew.models.siglip._unavailable", False)
    if not real:
        cache = tmp_path_factory.mktemp("cache")
        monkeypatch.setenv("POSTCREW_CACHE", str(cache))
        monkeypatch.setenv("HF_HUB_CACHE", str(cache / "hub"))
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(cache / "hub"))


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the program in this process: `cli("check", path, typed="a\\n")`."""

    def invoke(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return invoke


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def services(isolated, tmp_path, monkeypatch):
    """Starts the mock services, and points every address that the product could use at them."""
    services = Services(tmp_path / "site")
    for name, value in services.environment.items():
        monkeypatch.setenv(name, value)
    yield services
    services.close()
    assert services.breaches == []


@pytest.fixture
def images(tmp_path):
    return make_shoot(tmp_path / "photos")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def job(cli, model_server, images, out):
    """The main job on a small shoot and the scripted model."""

    def draft(*more, typed="", offline=True):
        options = ["--images", images, "--out", out, "--today", "2026-12-25", *model_server.options]
        return cli(*options, *["--offline"] * offline, *more, typed=typed)

    return draft
