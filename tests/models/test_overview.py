"""The list of models and their download, against a hub on loopback."""

import importlib
from contextlib import suppress

import pytest

from models.conftest import BIG
from postcrew.core.errors import ServerError
from postcrew.core.events import Progress, ignore
from postcrew.core.settings import Settings, cache_folder
from postcrew.models.overview import fetch_models, helpers, models_in_use

OWN = Settings(backend="embedded", model="shop/writer-GGUF", vision_model="shop/eyes-GGUF")


@pytest.fixture
def hub(hub):
    """It has no ready ONNX files. Their download is tested with their probes."""
    hub.lacks = [".onnx"]
    return hub


def missing(settings):
    return [model.name for model in models_in_use(settings).models if not model.is_ready]


def test_a_first_visit_lists_under_four_gigabytes_and_asks_no_hub(hub):
    overview = models_in_use(Settings(backend="embedded"))
    assert overview.models[0].role == "Writes the captions" and not hub.asked
    assert not any(model.is_ready for model in overview.models)
    assert round(sum(model.download_bytes for model in overview.models) / 1e9, 1) == 3.9


def test_a_vision_model_is_not_ready_until_both_halves_are_converted():
    for half in ("gguf", "mmproj.gguf"):
        assert "HuggingFaceTB/SmolVLM-500M-Instruct" in missing(Settings(backend="embedded"))
        file = cache_folder("models") / f"HuggingFaceTB--SmolVLM-500M-Instruct-v1.{half}"
        file.write_bytes(b"GGUF" + bytes(20))
    assert "HuggingFaceTB/SmolVLM-500M-Instruct" not in missing(Settings(backend="embedded"))


def test_fetching_reports_bytes_as_they_come_and_then_asks_for_nothing(hub):
    events = []
    fetch_models(OWN, events.append)
    eyes = [e for e in events if isinstance(e, Progress) and "shop/eyes" in e.message]
    done = [event.done for event in eyes]
    assert {event.total for event in eyes} == {2 * BIG}
    assert done == sorted(done) and (done[0], done[-1]) == (0, 2 * BIG) and len(done) > 6
    hub.asked.clear()
    fetch_models(OWN, ignore)
    assert not missing(OWN) and not hub.asked


def test_an_exception_from_emit_stops_it_and_a_later_fetch_finishes(hub):
    class Stop(Exception):
        pass

    def stop(event):
        if isinstance(event, Progress) and event.done > 1e6:
            raise Stop

    with pytest.raises(Stop):
        fetch_models(OWN, stop)
    assert missing(OWN) == ["shop/writer-GGUF", "shop/eyes-GGUF"]
    fetch_models(OWN, ignore)
    assert not missing(OWN)


def test_one_failure_does_not_hold_up_the_rest(hub):
    hub.lacks += ["siglip"]
    with pytest.raises(ServerError, match="Could not download google/siglip2"):
        fetch_models(OWN, ignore)
    assert missing(OWN) == ["google/siglip2-base-patch16-224"]


def test_a_server_is_asked_only_what_it_has(model_server):
    settings = Settings(backend="vllm", base_url=[model_server.url])
    text = models_in_use(settings).models[0]
    assert (text.name, text.is_ready, model_server.requests) == ("scripted", True, [])
    model_server.shutdown()
    model_server.server_close()
    text = models_in_use(settings).models[0]
    assert not text.is_ready and model_server.url in text.problem


def test_the_helpers_files_are_those_that_their_loaders_ask_for(monkeypatch, tmp_path):
    asked = set()

    def record(repo, names, emit):
        asked.add((repo, frozenset(names)))
        raise InterruptedError

    loaders = {"classifier": "Classifier", "detector": "Detector"}
    loaders |= {"entailment": "load_entailer", "reader": "load_reader"}
    monkeypatch.setattr("postcrew.models.entailment._missed", set())
    for name, loader in loaders.items():
        module = importlib.import_module(f"postcrew.models.{name}")
        monkeypatch.setattr(module, "fetch", record)
        with suppress(InterruptedError):
            getattr(module, loader)(ignore)
    # Those with ready files are fetched through this very list.
    listed = [helper for helper in helpers(Settings(docs=tmp_path)) if not helper.ready]
    assert {(helper.repo, frozenset(helper.files)) for helper in listed} == asked
    (tmp_path / "brand.yaml").write_text("language: ko")
    assert "mDeBERTa" in helpers(Settings(images=tmp_path))[-1].repo
