import socket
import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from postcrew.brand.profile import Brand
from postcrew.brand.rules import load_rules
from postcrew.core.errors import InputError, ServerError
from postcrew.core.settings import Settings
from postcrew.pipeline.reviewer import Revision
from postcrew.review.web import serve, server
from postcrew.store.history import mark_published
from saved_posts import jpeg, make_post, make_run
from web_review import SOURCES, Crew, reviewing, run_with_photos


@pytest.fixture
def run(tmp_path):
    run = run_with_photos(tmp_path, Brand(name="Fernway", timezone="Asia/Seoul"))
    make_post(run, scheduled=datetime(2026, 12, 26, 9, tzinfo=UTC))
    return run


def posts(client, brand=0):
    return client.get(f"brands/{brand}").json()["posts"]


def send(client, post, action, **body):
    return client.post(f"{post['id']}/{action}", json={"seen": post["version"], **body})


def once(client, ready):
    for _ in range(200):
        if ready(post := posts(client)[0]):
            return post
        time.sleep(0.02)
    pytest.fail(f"The post stayed as {post}")


def test_decisions_are_saved_and_can_be_undone(run):
    with reviewing(run) as client:
        [post] = posts(client)
        assert post["scheduled"] == "2026-12-26T18:00"
        for action, status in ("approve", "approved"), ("reopen", "draft"), ("reject", "rejected"):
            shown = send(client, post, action).json()["post"]
            assert shown["status"] == run.post(1).load().status == status


def test_a_stale_tab_cannot_approve_and_is_given_the_new_post(run):
    with reviewing(run) as client:
        [post] = posts(client)
        (run.post(1).path / "photo-1.jpg").write_bytes(jpeg("black"))
        refusal = send(client, post, "approve")
        assert (refusal.status_code, run.post(1).load().status) == (409, "draft")
        assert client.get(post["photos"][0]["url"]).status_code == 404
        assert client.get(refusal.json()["post"]["photos"][0]["url"]).content == jpeg("black")


def test_a_live_check_marks_the_words_and_saves_nothing(run):
    with reviewing(run) as client:
        checked = send(client, posts(client)[0], "check", text="Now 20% off. #a #b").json()
    assert "20%" in "".join(piece["text"] for piece in checked["pieces"] if piece["finding"])
    assert (checked["hashtag_count"], run.post(1).load().text) == (2, "Mist on the hills.")


def test_only_the_reviews_own_page_is_answered(run):
    with reviewing(run) as client:
        [post] = posts(client)
        url, body = f"{client.base_url}{post['id']}/approve", {"seen": post["version"]}
        token = client.base_url.path.strip("/")
        refused = [
            client.post(url.replace(token, "guess"), json=body),
            client.get(str(client.base_url).replace(token, "é")),
            client.get(str(client.base_url).removesuffix(f"{token}/")),
            client.post(url, json=body, headers={"Origin": "http://127.0.0.1:1"}),
            client.post(url, json=body, headers={"Origin": "null"}),
            client.post(url, json=body, headers={"Host": "a.test", "Origin": "http://a.test"}),
        ]
        origin = client.headers.pop("Origin")
        refused.append(client.post(url, json=body))
        page = client.get("")
        client.headers["Origin"] = origin
    assert [response.status_code for response in refused] == [403] * 7
    assert run.post(1).load().status == "draft"
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_nothing_outside_the_runs_under_review_is_served(run, tmp_path):
    other = make_post(make_run(tmp_path / "out"))
    (tmp_path / "images" / "private.jpg").write_bytes(jpeg())
    with reviewing(run, run=run.name) as client:
        [post] = posts(client)
        for path in (
            f"brands/0/posts/{other.id}/pictures/{other.load().photos[0].sha256}",
            f"{post['id']}/original?source=private.jpg",
            f"{post['id']}/pictures/..%2Frun.json",
            "static/..%2Fapp.py",
            "brands/1",
        ):
            assert client.get(path).status_code == 404, path
        original = client.get(post["photos"][0]["original"])
    assert original.content.startswith(b"\xff\xd8") and b"SecretCam" not in original.content


@pytest.mark.parametrize(
    ("action", "body", "status"),
    [
        ("edit", {"text": "a" * 20_001}, 400),
        ("edit", {"text": "a" * 600_000}, 413),
        ("edit", {"scheduled": "soon"}, 400),
        ("edit", {"scheduled": "2026-12-20T09:00"}, 400),
        ("restore", {"number": 1}, 400),
        ("revise", {"another_photo": True, "slide": 1}, 400),
        ("approve", {"confirmed": True}, 400),
        ("reframe", {"framing": {"shape": "round"}}, 400),
        ("revise", {"feedback": " "}, 400),
        ("revise", {"photo": "../private.jpg"}, 400),
        ("publish", {}, 404),
    ],
)
def test_a_bad_request_changes_nothing(run, action, body, status):
    with reviewing(run) as client:
        [post] = posts(client)
        assert send(client, post, action, **body).status_code == status
        assert posts(client) == [post]


def test_a_rewrite_runs_in_the_background_and_holds_only_its_own_post(run):
    make_post(run, "Second.")
    crew = Crew()
    with reviewing(run, crew=crew) as client:
        first, second = posts(client)
        send(client, first, "revise", photo=SOURCES[2])
        once(client, lambda post: post["working"] == "Writer: writing")
        assert send(client, first, "approve").status_code == 409
        assert send(client, first, "revise", feedback="Again").status_code == 409
        assert client.post("finish").status_code == 400
        assert send(client, second, "approve").status_code == 200
        crew.done.set()
        done = once(client, lambda post: not post["working"])
    assert (done["text"], done["status"]) == ("Rewritten.", "draft")
    assert crew.asked == [(run.post(1).path, Revision(photo=SOURCES[2]))]


def test_a_failed_rewrite_says_why_and_keeps_the_draft(run):
    crew = Crew()
    crew.error = ServerError("The model server is down.")
    crew.done.set()
    with reviewing(run, crew=crew) as client:
        [post] = posts(client)
        send(client, post, "revise", feedback="Warmer")
        failed = once(client, lambda post: post["failure"] and not post["working"])
    assert (failed["failure"], failed["version"]) == (str(crew.error), post["version"])


@pytest.mark.parametrize(("folder", "shown"), [("outputs", "Your brand"), ("fernway", "fernway")])
def test_a_nameless_brand_is_called_after_its_folder_unless_that_is_the_default(
    tmp_path, folder, shown
):
    run = make_run(tmp_path / folder, Brand())
    make_post(run)
    with reviewing(run) as client:
        assert client.get("brands").json()["brands"][0]["name"] == shown


def test_brands_share_a_review_but_no_facts_rules_or_trace(tmp_path):
    caption = "Day walks cost £45."
    backed = run_with_photos(tmp_path / "a", Brand(name="A", facts=[caption]))
    unbacked = run_with_photos(tmp_path / "b", Brand(name="B"))
    for run in (backed, unbacked):
        make_post(run, caption)
    with reviewing(backed, unbacked) as client:
        assert [brand["name"] for brand in client.get("brands").json()["brands"]] == ["A", "B"]
        [first], [second] = posts(client, 0), posts(client, 1)
        assert not first["findings"] and second["findings"]
        [rule] = send(client, first, "revise", feedback="No emoji").json()["rules"]
        assert not load_rules(backed.path.parent).no_emoji
        accepted = {"accepted": [rule["id"]]}
        assert client.post("brands/1/rules", json=accepted).status_code == 400
        assert client.post("brands/0/rules", json=accepted).status_code == 200
    assert [load_rules(run.path.parent).no_emoji for run in (backed, unbacked)] == [True, False]
    assert unbacked.trace() == []


def test_damaged_files_are_named_and_the_rest_can_be_reviewed(run, tmp_path):
    (make_post(run).path / "post.json").write_text("{")
    broken = run_with_photos(tmp_path / "broken")
    make_post(broken)
    (tmp_path / "broken" / "images" / "brand.yaml").write_text("nmae: Typo")
    with reviewing(run, broken) as client:
        first, second = (client.get(f"brands/{index}").json() for index in (0, 1))
    assert len(first["posts"]) == 1 and "post.json is damaged" in first["problems"][0]
    assert "brand.yaml" in second["problems"][0]


def test_finished_runs_are_left_out_and_published_posts_are_marked(run, tmp_path):
    make_post(make_run(tmp_path / "out"), "Old.", approved=True)
    live = make_post(run, "Live.", approved=True)
    now = datetime.now(UTC)
    mark_published(tmp_path / "out", live.id, service="x", remote_id=None, permalink=None, at=now)
    with reviewing(run) as client:
        shown = {post["text"]: post["published"] for post in posts(client)}
    assert shown == {"Mist on the hills.": False, "Live.": True}


def test_a_review_that_cannot_start_says_why(run, tmp_path):
    out = run.path.parent
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for outs, options, says in [
            ([out], {"port": taken.getsockname()[1]}, "in use"),
            ([out], {"run": "typo"}, "no run 'typo'"),
            ([tmp_path / "empty"], {}, "no posts"),
        ]:
            with pytest.raises(InputError, match=says):
                serve(outs, Settings(), announce=print, **options)


def test_the_local_network_means_private_addresses_with_the_home_one_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "vpn": "10.8.0.2", "wifi": "192.168.1.7", "wan": "93.184.216.34"}
    cards["down"] = "192.168.0.9"
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    states = {name: SimpleNamespace(isup=name != "down") for name in cards}
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert server._lan_addresses() == ["192.168.1.7", "10.8.0.2"]


@pytest.mark.parametrize("lan", [False, True])
def test_the_network_is_opened_only_on_request_and_with_a_qr_code(run, monkeypatch, lan):
    opened, listen = [], server.listen
    monkeypatch.setattr(server, "_lan_addresses", lambda: ["192.168.1.7"])
    monkeypatch.setattr(server, "listen", lambda a, _: opened.append(a) or listen("127.0.0.1", 0))
    with reviewing(run, lan=lan) as client:
        from_phone = client.get("", headers={"Host": "192.168.1.7", "Origin": "http://192.168.1.7"})
        line = client.said.get(timeout=10)
    assert opened == (["127.0.0.1", "192.168.1.7"] if lan else ["127.0.0.1"])
    assert from_phone.is_success == ("http://192.168.1.7:" in line) == ("█▀" in line) == lan
