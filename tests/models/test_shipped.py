"""The vectors that ship in the package. `python tests/shipped_vectors.py` updates them."""

from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from postcrew.core.events import ignore
from postcrew.models.helper import PHOTO_FINDER, TEXT_MATCHER, WEIGHTS
from postcrew.models.hub import cached_file
from postcrew.models.shipped import SIGLIP_TEXTS, shipped
from postcrew.photos.cache import Cache
from postcrew.photos.index import Index
from shipped_vectors import FIXED_TEXTS, work_out


def test_the_model_reads_only_the_texts_that_are_not_shipped(monkeypatch):
    asked = []

    def read(texts):
        asked.extend(texts)
        return np.ones((len(texts), 768), np.float32)

    monkeypatch.setattr("postcrew.photos.index.load_siglip", lambda _: SimpleNamespace(read=read))
    with closing(Cache()) as cache:
        edited, first, *_ = Index(cache, ignore).texts(["a photo of loaves", *FIXED_TEXTS])
    assert asked == ["a photo of loaves"] and edited.all()
    assert (first == shipped(SIGLIP_TEXTS)[FIXED_TEXTS[0]]).all()


@pytest.mark.real
def test_they_are_what_the_full_models_give():
    if not all(cached_file(helper.repo, WEIGHTS) for helper in (PHOTO_FINDER, TEXT_MATCHER)):
        pytest.skip("The original weights are not here. tests/shipped_vectors.py fetches them.")
    # Every eighth text keeps this quick, and a change to a model would move them all.
    for table, vectors in work_out(FIXED_TEXTS[::8]).items():
        for key, vector in vectors.items():
            np.testing.assert_allclose(shipped(table)[key], vector, atol=1e-4)
