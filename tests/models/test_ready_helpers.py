"""SigLIP and MiniLM come as ready ONNX files, and as the originals only if those can't be used."""

import io
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import onnx
import pytest
from onnx import numpy_helper, parser
from onnxruntime.quantization import quantize_dynamic
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from models.test_overview import OWN
from postcrew.core.errors import ModelError
from postcrew.core.events import Notice, ignore
from postcrew.core.settings import Settings
from postcrew.models import embedding, siglip
from postcrew.models.helper import MINILM_ONNX, PHOTO_FINDER, SIGLIP_TEXT, TEXT_MATCHER, WEIGHTS
from postcrew.models.hub import cached_file, fetch
from postcrew.models.onnx_fields import is_cut_short
from postcrew.models.onnx_model import OnnxModel
from postcrew.models.overview import fetch_models, models_in_use
from postcrew.models.shipped import MINILM_PROBES, PROBE_TEXTS, SIGLIP_PROBES, shipped
from postcrew.pipeline.diagnose import diagnose

VISION, TEXT, MINILM = "vision_model.onnx", "text_model_int8.onnx", "model_quint8_avx2.onnx"
TRIALS = {PHOTO_FINDER.repo: siglip.try_out, TEXT_MATCHER.repo: embedding.try_out}
IDS = 128
both = pytest.mark.parametrize("helper", [PHOTO_FINDER, TEXT_MATCHER], ids=["siglip", "minilm"])


def onnx_file(graph, **weights):
    model = parser.parse_model(f'<ir_version: 8, opset_import: ["" : 14]> tiny {graph}')
    for name, values in weights.items():
        model.graph.initializer.append(numpy_helper.from_array(np.float32(values), name))
    return model.SerializeToString()


def table_for(tokens, vectors):
    """Returns a row for each token, such that each text's rows add up to its vector."""
    counts = [np.bincount(ids, minlength=IDS) for ids in tokens]
    return np.linalg.lstsq(counts, [vectors[text] for text in PROBE_TEXTS])[0]


def vision_tower(vector):
    """Its layer is fitted to the probe picture's colours, so they must arrive in their order."""
    colours = (np.asarray(siglip._probe_picture()) / 127.5 - 1).mean((0, 1))
    graph = """(float[n,3,224,224] pixel_values) => (float[n,768] pooler_output) {
        mean = ReduceMean<axes=[2,3], keepdims=0>(pixel_values)
        pooler_output = MatMul(mean, layer) }"""
    return onnx_file(graph, layer=np.outer(colours, vector))


def text_tower(table):
    graph = """(int64[n,64] input_ids) => (float[n,64,768] rows, float[n,768] pooler_output) {
        rows = Gather(table, input_ids)
        pooler_output = ReduceMean<axes=[1], keepdims=0>(rows) }"""
    return onnx_file(graph, table=table)


def sentence_model(table, output="last_hidden_state"):
    graph = f"""(int64[n,m] input_ids, int64[n,m] attention_mask) => (float[n,m,k] {output}) {{
        {output} = Gather(table, input_ids) }}"""
    return onnx_file(graph, table=table)


@pytest.fixture(scope="module")
def sound():
    """Tiny files in the published ones' form, which give the shipped vectors for the probes."""
    vocabulary = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(PROBE_TEXTS),
        model_writer=vocabulary,
        model_type="char",
        minloglevel=2,
    )
    owner = SimpleNamespace(_tokenizer=SentencePieceProcessor(model_proto=vocabulary.getvalue()))
    siglip_table, minilm_table = (
        table_for([kind._tokens(owner, text) for text in PROBE_TEXTS], shipped(table))
        for kind, table in ((siglip.Siglip, SIGLIP_PROBES), (embedding.MiniLM, MINILM_PROBES))
    )
    return {
        "tokenizer.model": vocabulary.getvalue(),
        "sentencepiece.bpe.model": vocabulary.getvalue(),
        VISION: vision_tower(shipped(SIGLIP_PROBES)["picture"]),
        TEXT: text_tower(siglip_table),
        MINILM: sentence_model(minilm_table),
    }


@pytest.fixture
def hub(hub, sound, monkeypatch):
    monkeypatch.setattr(embedding, "_fallback", None)
    hub.files |= sound
    return hub


def first_use(helper):
    """Whether the ready files are used, and the warnings."""
    said = []
    found = helper.fetch(said.append, TRIALS[helper.repo])
    return found.is_ready_made, [e.message for e in said if isinstance(e, Notice) and e.warning]


def sent_originals(hub):
    return [path for path in hub.sent if path.endswith(WEIGHTS)]


def test_the_loaders_fetch_and_run_the_ready_files(hub):
    text = PROBE_TEXTS[2]
    assert siglip.load_siglip(ignore).read([text])[0] @ shipped(SIGLIP_PROBES)[text] > 0.99
    embedder = embedding.load_embedder(ignore)
    assert embedder.embed([text])[0] @ shipped(MINILM_PROBES)[text] > 0.99
    assert len(hub.sent) == 5 and not sent_originals(hub)
    assert embedder.name == TEXT_MATCHER.repo  # under which the original's vectors are cached


@both
def test_they_are_tried_once_and_the_hub_is_not_asked_again(hub, helper):
    assert first_use(helper) == (True, [])
    hub.asked.clear()
    assert helper.fetch(ignore, pytest.fail).is_ready_made and not hub.asked
    assert helper.is_here() and not helper.missing_bytes()


@both
def test_a_machine_with_the_originals_keeps_them_and_asks_nothing(hub, helper):
    fetch(helper.repo, list(helper.files), ignore)
    hub.asked.clear()
    assert first_use(helper) == (False, [])
    assert helper.is_here() and not helper.missing_bytes(ask_hub=True) and not hub.asked


@pytest.mark.parametrize(
    ("helper", "refusal", "size"), [(PHOTO_FINDER, 403, "1.5 GB"), (TEXT_MATCHER, 404, "0.5 GB")]
)
def test_a_hub_without_them_leads_to_the_originals(hub, helper, refusal, size):
    hub.lacks, hub.refusal = [".onnx"], refusal
    assert helper.missing_bytes(ask_hub=True) == helper.megabytes * 10**6
    is_ready_made, [warning] = first_use(helper)
    assert not is_ready_made and size in warning
    assert first_use(helper) == (False, [])


def test_a_hub_that_is_failing_does_not_start_the_larger_download(hub):
    hub.lacks, hub.refusal = [".onnx"], 400
    assert siglip.load_siglip(ignore) is None
    assert embedding.load_embedder(ignore).name == embedding.LEXICAL
    assert not hub.sent


@pytest.mark.parametrize(
    ("helper", "name", "content", "reason"),
    [
        (PHOTO_FINDER, VISION, vision_tower(np.ones(768)), "differ"),
        (PHOTO_FINDER, TEXT, text_tower(np.ones((IDS, 768))), "differ"),
        (PHOTO_FINDER, TEXT, b"<html>Please sign in.</html>", "could not be run"),
        (TEXT_MATCHER, MINILM, sentence_model(np.full((IDS, 384), np.nan)), "differ"),
        (TEXT_MATCHER, MINILM, sentence_model(np.ones((IDS, 5))), "wrong shape"),
        (TEXT_MATCHER, MINILM, sentence_model(np.ones((IDS, 384)), "logits"), "could not be run"),
    ],
    ids=["picture", "texts", "a page", "not numbers", "width", "output"],
)
def test_a_file_that_fails_its_probe_gives_way_to_the_originals(hub, helper, name, content, reason):
    hub.files[name] = content
    is_ready_made, [warning] = first_use(helper)
    assert not is_ready_made and reason in warning and sent_originals(hub)


def test_a_failure_is_remembered_until_the_file_is_replaced(hub, sound):
    hub.files[MINILM] = sentence_model(np.ones((IDS, 384)))
    assert TEXT_MATCHER.ready.fetch(ignore, embedding.try_out) is None
    assert TEXT_MATCHER.ready.fetch(pytest.fail, pytest.fail) is None
    assert round(TEXT_MATCHER.missing_bytes() / 1e6) == 476 and not TEXT_MATCHER.is_here()
    cached_file(TEXT_MATCHER.repo, MINILM_ONNX).write_bytes(b"")
    hub.files |= sound
    assert first_use(TEXT_MATCHER) == first_use(TEXT_MATCHER) == (True, [])


def test_a_lack_of_memory_is_not_held_against_the_files(hub, monkeypatch):
    def short_of_memory(*_, **__):
        raise RuntimeError("std::bad_alloc")

    monkeypatch.setattr("onnxruntime.InferenceSession", short_of_memory)
    assert first_use(TEXT_MATCHER) == (True, []) and not TEXT_MATCHER.is_here()


def test_a_file_that_is_cut_short_is_fetched_again(hub):
    first_use(PHOTO_FINDER)
    file = cached_file(PHOTO_FINDER.ready.repo, SIGLIP_TEXT)
    file.write_bytes(hub.files[TEXT][:-100])
    assert PHOTO_FINDER.missing_bytes() == 283 * 10**6
    assert first_use(PHOTO_FINDER) == (True, []) and file.read_bytes() == hub.files[TEXT]


def test_an_onnx_file_is_whole_only_with_its_last_byte(tmp_path):
    whole, file = sentence_model(np.ones((2, 2))), tmp_path / "model.onnx"
    for length in range(len(whole) + 1):
        file.write_bytes(whole[:length])
        assert is_cut_short(file) == (length < len(whole))


def test_a_file_that_breaks_after_its_probe_names_its_remedy(hub):
    first_use(PHOTO_FINDER)
    file = cached_file(PHOTO_FINDER.ready.repo, SIGLIP_TEXT)
    file.write_bytes(hub.files[TEXT].replace(b"Gather", b"Gxther"))
    with pytest.raises(ModelError, match="Delete it"):
        siglip.load_siglip(ignore).read(["bread"])


@pytest.mark.parametrize("broken", [False, True])
def test_the_studio_fetches_and_tries_what_a_run_will_use(hub, broken):
    if broken:
        hub.files[VISION] = vision_tower(np.ones(768))
    fetch_models(OWN, ignore)
    assert all(model.is_ready for model in models_in_use(OWN).models)
    originals = " ".join(sent_originals(hub))
    assert ("siglip" in originals) == broken and "MiniLM" not in originals


@pytest.mark.parametrize(("lacks", "total"), [([], "3.9 GB"), ([".onnx"], "5.1 GB")])
def test_doctor_counts_what_this_hub_will_send(hub, tmp_path, lacks, total):
    hub.lacks = lacks
    found = diagnose(Settings(backend="embedded", offline=True, out=tmp_path), ignore)
    [downloads] = [each.detail for each in found if each.check == "downloads"]
    assert downloads.startswith(total) and not hub.sent


@pytest.mark.parametrize("per_channel", [False, True])
def test_an_8_bit_file_rounds_only_its_weights(tmp_path, per_channel):
    layer = np.random.default_rng(1).normal(size=(16, 8))
    plain = onnx_file("(float[n,16] x) => (float[n,8] y) { y = MatMul(x, layer) }", layer=layer)
    quantize_dynamic(onnx.load_from_string(plain), tmp_path / "m.onnx", per_channel=per_channel)
    # Rounded to eight bits along with the second row, the first would be all zeros.
    x = np.float32([[1] * 16, [1000] * 16])
    y = OnnxModel(tmp_path / "m.onnx", "y").run(x=x, unwanted=x)
    np.testing.assert_allclose(y[0], layer.sum(0), atol=0.1)


def test_listing_the_models_does_not_load_the_runtime():
    code = "import sys, postcrew.models.overview; sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
