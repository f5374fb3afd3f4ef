from datetime import date

import pytest

from postcrew.brand.profile import Brand
from postcrew.core.settings import Settings
from postcrew.models.connect import open_models
from postcrew.toolbox import Toolbox, ToolContext
from postcrew.toolbox.loop import Limits, transcript, work
from postcrew.web.pages import Page
from search_server import SearchServer, result


@pytest.fixture
def server():
    with SearchServer() as running:
        yield running


def context_for(**options):
    return ToolContext.create(Settings(**options), Brand(), date(2026, 12, 20), lambda event: None)


def use(name, context, **arguments):
    return Toolbox(context.settings).get(name).call(arguments, context)


def test_offline_and_without_documents_only_the_chart_is_usable():
    context = context_for(offline=True)
    assert [t.name for t in Toolbox(context.settings) if t.usable(context)] == ["chart"]


def test_the_browser_searches_and_then_reads_a_result_by_number_or_address(server, monkeypatch):
    read = []
    monkeypatch.setattr(
        "postcrew.web.research.read_page",
        lambda url: read.append(url) or Page(url, "Slow", ["Take a flask."]),
    )
    context = context_for(search_url=server.url)
    assert "[2] Slow travel on foot (outdoors.example)" in use("browser", context, query="walks")
    assert use("browser", context, query="[2]") == "[2] Take a flask."
    assert use("browser", context, query="https://new.example/a") == "[3] Take a flask."
    assert read == ["https://www.outdoors.example/slow-travel", "https://new.example/a"]
    assert context.citations == [] and context.for_post().sources == []


def test_only_whole_hashtags_from_instagram_itself_count_as_seen(server):
    server.results = [
        result("https://instagram.com.tags.example/", "", "#lookalike"),
        result("https://notinstagram.com/", "", "#suffix"),
        result("https://www.instagram.com/p/1", "", "Our #1 walk #등산 #Hills #cutof..."),
        result("https://instagram.com/p/2", "#hills#tea", "See a.example/#part"),
    ]
    context = context_for(search_url=server.url)
    observation = use("instagram_search", context, query="site:instagram.com hill walks")
    assert context.seen_hashtags == ["#hills", "#등산", "#tea"]
    assert observation.startswith("Hashtags in use: #hills #등산 #tea\n")
    assert server.queries == ["site:instagram.com hill walks"]


def test_news_is_recent_dated_sourced_and_backs_nothing(server):
    server.results = lambda query, category: [
        result("https://old.example/", "Old", published="2025-01-01"),
        result("https://undated.example/", "Undated"),
        result("https://a.example/", "Earlier", published="2026-12-01"),
        result("https://b.example/", category, published="2026-12-19"),
    ]
    context = context_for(search_url=server.url)
    assert use("news_search", context, query="walks").splitlines() == [
        "[1] 2026-12-19, b.example: news",
        "[2] 2026-12-01, a.example: Earlier",
    ]
    assert context.citations == []


def test_a_passage_from_the_documents_is_cited_once(tmp_path):
    (tmp_path / "prices.md").write_text("A day walk costs £45 with lunch.")
    context = context_for(docs=tmp_path, offline=True)
    for _ in range(2):
        assert "£45" in use("brand_documents", context, query="day walk costs")
    assert [citation.file for citation in context.citations] == ["prices.md"]


def test_only_a_valid_chart_is_kept():
    context = context_for(offline=True)
    assert "positive" in use(
        "chart", context, kind="pie", title="T", labels=["a", "b"], values=[-1, 2]
    )
    use("chart", context, kind="bar", title="T", labels=["a", "b"], values=[-1, 2])
    assert "of its own" in use("chart", context, kind="bar", title="T", labels=["a"], values=[1, 2])
    assert [chart.kind for chart in context.charts] == ["bar"]


@pytest.mark.parametrize(("trouble", "asked"), [(None, 2), ("rate limit", 1)])
def test_results_reach_the_model_and_a_block_ends_the_research(
    server, model_server, trouble, asked
):
    server.trouble = trouble
    context = context_for(search_url=server.url, backend="vllm", base_url=[model_server.url])
    tools = [Toolbox(context.settings).get(name) for name in ("browser", "instagram_search")]
    task = [{"role": "user", "content": "Research walks."}]
    with open_models(context.settings, context.emit) as models:
        steps = work(models.text, task, tools, context, agent="writer", limits=Limits())
    assert len(model_server.requests) == len(server.queries) == asked
    assert ("#winterwalks" in str(transcript(task, steps))) == (trouble is None)
