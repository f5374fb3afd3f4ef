"""A default model comes as its makers' ready file, and is converted only if that can't be used."""

import os
from contextlib import closing
from types import SimpleNamespace

import gguf
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fetch_models import TEXT as SMALL_TEXT
from postcrew.core.errors import ServerError
from postcrew.core.events import Notice, ignore
from postcrew.core.settings import Settings, cache_folder
from postcrew.models.connect import EMBEDDED_TEXT, EMBEDDED_VISION, open_models
from postcrew.models.embedded.files import is_at_hand, locate
from postcrew.models.embedded.gguf_length import is_cut_short
from postcrew.models.embedded.transport import EmbeddedTransport
from postcrew.models.failures import TooSlow
from postcrew.models.hub import download_folder, fetch
from postcrew.models.interface import Reply

TEXT, VISION, READY = EMBEDDED_TEXT[0], EMBEDDED_VISION[0], "SmolLM3-Q4_K_M.gguf"
CONVERTED = "HuggingFaceTB--SmolLM3-3B-v1.gguf"


def write_gguf(file, words=("a", "é"), rows=(2, 3), alignment=32):
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_custom_alignment(alignment)
    writer.add_token_list(words)
    writer.add_token_types([1] * len(words))
    for number, count in enumerate(rows):
        # 32 blocks of 34 bytes to a row leave no padding after the last tensor.
        blocks = np.ones((count, 32 * 34), np.uint8)
        writer.add_tensor(f"t{number}", blocks, raw_dtype=gguf.GGMLQuantizationType.Q8_0)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return file.read_bytes()


@pytest.fixture
def convertible(hub, monkeypatch):
    hub.files["config.json"] = b'{"model_type": "smollm3"}'
    convert = "postcrew.models.embedded.convert.convert_text"
    monkeypatch.setattr(convert, lambda _, target, __: write_gguf(target))


@pytest.fixture
def llama(convertible, monkeypatch):
    """Stands in for llama.cpp, and gives `says` as the answer to any question."""
    llama = SimpleNamespace(says="Paris, a purple circle", asked=0, running=True, close=bool)
    llama.kill = llama.close

    def send(request):
        llama.asked += 1
        if isinstance(llama.says, Exception):
            raise llama.says
        return Reply(f'{{"{next(iter(request.schema["properties"]))}": "{llama.says}"}}')

    llama.send = send
    monkeypatch.setattr("postcrew.models.embedded.transport.Child", lambda *_, **__: llama)
    monkeypatch.setattr(EmbeddedTransport, "_connect", lambda *_: llama)
    monkeypatch.setattr("postcrew.models.model.sleep", bool)
    return llama


def first_use(name=TEXT, vision=False):
    """The name of the file that is run, and the warnings."""
    said = []
    with closing(EmbeddedTransport([name], said.append, vision=vision, timeout=120)) as model:
        file = model.identity.split()[1]
    return file, [each.message for each in said if isinstance(each, Notice) and each.warning]


def test_ready_files_are_fetched_and_tried_once(hub, llama):
    for _ in range(2):
        assert first_use() == (READY, [])
        assert first_use(VISION, vision=True) == ("SmolVLM-500M-Instruct-Q8_0.gguf", [])
    assert llama.asked == 2 and is_at_hand(TEXT) and is_at_hand(VISION, vision=True)
    assert len(hub.sent) == 3 and all(path.startswith("/ggml-org/") for path in hub.sent)


@pytest.mark.parametrize("refusal", [403, 404])
def test_a_hub_without_them_leads_to_a_conversion_that_is_then_kept(hub, llama, refusal):
    hub.lacks, hub.refusal = ["ggml-org"], refusal
    file, [warning] = first_use()
    assert file == CONVERTED and "6.2 GB" in warning
    hub.lacks, hub.asked = [], []
    assert first_use() == (CONVERTED, []) and not hub.asked and not llama.asked


def test_a_hub_that_is_failing_does_not_start_the_larger_download(hub, llama):
    hub.lacks, hub.refusal = ["ggml-org"], 400
    with pytest.raises(ServerError, match="ggml-org/SmolLM3"):
        first_use()
    assert not hub.sent


def test_a_file_that_talks_nonsense_gives_way_to_a_conversion(llama):
    llama.says = "the the the"
    file, [warning] = first_use()
    assert file == CONVERTED and "do not work here" in warning


def test_a_file_that_does_not_load_gives_way_to_a_conversion(convertible):
    file, [warning] = first_use()
    assert file == CONVERTED and "llama.cpp could not load it" in warning


def test_a_slow_machine_keeps_the_file_and_tries_it_again_later(llama):
    llama.says = TooSlow("It took too long.")
    assert first_use() == (READY, []) and not is_at_hand(TEXT)


@pytest.mark.parametrize(("lacks", "total"), [([], "3.9 GB"), (["ggml-org/SmolLM3"], "8.1 GB")])
def test_the_sum_is_told_once_before_the_first_byte(hub, llama, lacks, total):
    hub.lacks, told = lacks, []

    def note(event):
        if isinstance(event, Notice) and "models to download" in event.message:
            told.append((total in event.message, len(hub.sent)))

    for _ in range(2):
        with open_models(Settings(backend="embedded"), note) as models:
            models.text.transport.check()
            models.vision.transport.check()
    assert told == [(True, 0)]


@pytest.mark.parametrize("lacks", [[], ["ggml-org"]])
def test_a_cached_file_that_is_cut_short_is_fetched_or_built_again(hub, llama, tmp_path, lacks):
    whole = hub.files[READY] = write_gguf(tmp_path / "model.gguf")
    hub.lacks = lacks
    first_use()
    file = locate(TEXT, ignore, vision=False).weights
    file.write_bytes(whole[:-100])
    assert not is_at_hand(TEXT)
    assert first_use()[0] == file.name and file.read_bytes() == whole


def test_what_a_killed_download_left_is_removed_but_not_what_another_is_writing(hub):
    blobs = download_folder() / "models--a--b/blobs"
    blobs.mkdir(parents=True)
    for name in ("old", "new"):
        (blobs / f"{name}.incomplete").touch()
    os.utime(blobs / "old.incomplete", (0, 0))
    fetch("a/b", ["config.json"], ignore)
    assert [file.stem for file in blobs.glob("*.incomplete")] == ["new"]


@given(
    st.lists(st.text("aé한", min_size=1), min_size=1),
    st.lists(st.integers(1, 3), min_size=1, max_size=3),
    st.sampled_from([8, 32, 64]),
    st.floats(0, 1),
)
def test_a_gguf_file_is_whole_only_with_its_last_byte(words, rows, alignment, share):
    file = cache_folder("models") / "any.gguf"
    whole = write_gguf(file, words, rows, alignment)
    assert not is_cut_short(file)
    for length in (len(whole) - 1, int(share * (len(whole) - 1))):
        file.write_bytes(whole[:length])
        assert is_cut_short(file)


@pytest.mark.real
@pytest.mark.parametrize("broken", [False, True])
def test_the_trial_tells_real_weights_from_broken_ones(broken, request, monkeypatch, tmp_path):
    weights = locate(SMALL_TEXT, ignore, vision=False).weights.read_bytes()
    kept = len(weights) // 2 if broken else len(weights)
    monkeypatch.setenv("POSTCREW_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    request.getfixturevalue("convertible")
    request.getfixturevalue("hub").files[READY] = weights[:kept].ljust(len(weights), b"\0")
    if broken:  # a file that loads, with its later layers gone
        assert first_use()[0] == CONVERTED
    else:
        assert first_use() == (READY, [])
