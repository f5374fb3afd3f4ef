"""Just over a limit, the remedy is named and nothing is saved. benchmarks/limits.py goes under."""

import pkgutil

import pytest

from limit_cases import LIMITS
from postcrew.core.errors import ServerError
from postcrew.core.events import ignore
from postcrew.core.settings import Settings
from postcrew.store.history import list_history
from postcrew.web.engines import REPLY_BYTES
from postcrew.web.research import Research
from search_server import SearchServer, result

# In these the job goes on without the one file.
SKIPPED = ("text document", "PDF", "download, bytes of a photo")
# Reached only by inputs that take seconds to write, so the tests lower them.
LOWERED = {
    "brand.yaml, values": "inputs.yaml_file.MAX_VALUES",
    "PDF, characters": "knowledge.blocks.MAX_PDF_CHARACTERS",
    "imported CSV, bytes": "results.business_csv.MAX_BYTES",
    "imported CSV, rows": "inputs.table.MAX_ROWS",
    "photos.csv, rows": "inputs.table.MAX_ROWS",
    "documents, sentences": "knowledge.documents.MAX_SENTENCES",
    "download, bytes of lists": "results.download.MAX_JSON_BYTES",
    "download, posts": "results.download_json.MAX_POSTS",
    "download, files": "results.download.MAX_FILES",
    "JPEG, pixels": "photos.read.MAX_PIXELS",
    "transparent PNG, pixels": "photos.read.MAX_PIXELS",
    "photos in a folder": "photos.folder.MAX_PHOTOS",
}


def test_a_search_reply_is_not_read_without_end():
    with SearchServer([result("https://a.example/", "Walks", "x" * REPLY_BYTES)]) as server:
        research = Research(Settings(search_url=server.url), ignore)
        with pytest.raises(ServerError, match="Check --search-url"):
            research.check()


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_a_day_at_the_calendars_edge(job, day):
    outcome = job("--no-review", "--today", day)
    assert outcome.status == 2 and "--today" in outcome.err


@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.name)
def test_just_over(cli, tmp_path, out, model_server, monkeypatch, limit):
    most = limit.most
    if constant := LOWERED.get(limit.name):
        assert pkgutil.resolve_name(f"postcrew.{constant}") == most
        most = max(10, most // 10_000)
        monkeypatch.setattr(f"postcrew.{constant}", most)
    arguments = limit.build(tmp_path, most + 1)
    outcome = cli(*arguments, "--out", out, "--offline", *model_server.options)
    assert limit.remedy in outcome.err and not model_server.requests
    if not limit.name.startswith(SKIPPED):
        assert outcome.status == 2 and not list_history(out)
