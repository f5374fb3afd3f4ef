"""A SearXNG server on loopback, answering as its webapp.py, webutils.py and limiter do.

    with SearchServer() as server:
        run(["--search-url", server.url])
        assert server.queries

Set `results` (a list, or a function of query and category) or `trouble` to change its answers.
"""

import threading
from datetime import date, timedelta
from urllib.parse import parse_qsl, urlsplit

from loopback import Handler, LoopbackServer


def result(url, title, content="", published=None, category="general"):
    return {
        "url": url,
        "title": title,
        "content": content,
        "publishedDate": published and f"{published}T08:00:00",
        "template": "default.html",
        "engine": "duckduckgo",
        "engines": ["duckduckgo"],
        "parsed_url": list(urlsplit(url)),
        "positions": [1],
        "score": 1.0,
        "category": category,
    }


WEB = [
    result(
        "https://walks.example/winter",
        "Why winter walking is catching on",
        "Frosty sunrise walks and quiet trails are drawing first-time hikers this season.",
    ),
    result(
        "https://www.outdoors.example/slow-travel",
        "Slow travel on foot",
        "Travellers are swapping city breaks for small-group walks with a flask of tea.",
    ),
]
INSTAGRAM = [
    result(
        "https://www.instagram.com/p/C1a/",
        "Ridge Notes on Instagram",
        '412 likes, 9 comments - ridgenotes on December 2, 2026: "First frost on the ridge. '
        '#winterwalks #slowtravel #hikinglife"',
    ),
    result("https://tags.example/best", "Best Instagram hashtags", "#follow4follow #viral"),
    result(
        "https://www.instagram.com/p/C2b/",
        "Boots and Brews on Instagram",
        "Ten miles, then cake. #WinterWalks #getoutside",
    ),
]


def canned(query, category):
    if category == "news":
        headlines = ["Walking holiday bookings rise 18%", "New coast path section opens"]
        return [
            result(f"https://news.example/{age}", title, "", date.today() - timedelta(age), "news")
            for age, title in enumerate(headlines, 1)
        ]
    return INSTAGRAM if "site:instagram.com" in query else WEB


class SearchServer(LoopbackServer):
    """`trouble`: "json off", "rate limit", "crash", "captcha", "not searxng" or "hang"."""

    def __init__(self, results=canned, trouble=None):
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.results = results
        self.trouble = trouble
        self.unresponsive_engines = []
        self.queries = []
        self._closing = threading.Event()

    def __exit__(self, *error):
        self._closing.set()
        super().__exit__(*error)

    def reply_to(self, path, form):
        if path != "/search":
            return 404, "<title>404 Not Found</title>"
        query = form.get("q", "")
        self.queries.append(query)
        if self.trouble == "hang":
            self._closing.wait()
            return None
        if self.trouble == "rate limit":
            return 429, "Too Many Requests"
        if self.trouble == "not searxng" or form.get("format") != "json":
            return 200, "<!DOCTYPE html><title>Search</title>"
        if self.trouble == "json off":
            return 403, "<title>403 Forbidden</title>"
        if not query:
            return 400, {"error": "No query"}
        if self.trouble == "crash":
            return 500, {"error": "search error"}
        results, down = self.results, self.unresponsive_engines
        if callable(results):
            results = results(query, form.get("categories", "general"))
        if self.trouble == "captcha":  # with every engine failing, the status is still 200
            results, down = [], [["duckduckgo", "CAPTCHA"], ["brave", "too many requests"]]
        empty = {key: [] for key in ("answers", "corrections", "infoboxes", "suggestions")}
        return 200, {"query": query, "results": results, **empty, "unresponsive_engines": down}


class _Handler(Handler):
    def do_GET(self):
        address = urlsplit(self.path)
        if reply := self.server.reply_to(address.path, dict(parse_qsl(address.query))):
            self.answer(*reply)
