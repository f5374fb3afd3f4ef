import json
from datetime import timedelta

import pytest

from saved_posts import make_run


@pytest.fixture
def run(out):
    return make_run(out)


@pytest.fixture
def publish(cli, services, out):
    """Runs the command unattended; `.posts` holds each post's outcome by its folder's name.

    For one post on several channels, `.channels` holds each one's outcome.
    """

    def invoke(*arguments, service="instagram"):
        result = cli("publish", "--out", out, "--service", service, "--yes", "--json", *arguments)
        listed = json.loads(result.out or "[]")
        result.posts = {outcome["post"].split("/")[1]: outcome for outcome in listed}
        result.statuses = [result.posts[name]["status"] for name in sorted(result.posts)]
        result.channels = {c: outcome for outcome in listed for c in outcome["channels"]}
        result.by_channel = {c: outcome["status"] for c, outcome in result.channels.items()}
        return result

    return invoke


@pytest.fixture
def time_passes(monkeypatch):
    """After this, no request that went unanswered can still be on its way."""
    return lambda: monkeypatch.setattr("postcrew.publish.sender.SETTLE", timedelta(0))
