"""Who may ask what, and how much."""

import pytest

from served import Fight, client_for

HOME = "192.168.1.20"


@pytest.fixture
def alone(tmp_path):
    with client_for(tmp_path) as client:
        yield client


@pytest.fixture
def shared(tmp_path):
    with client_for(tmp_path, [HOME]) as client:
        yield client


def as_game_master(client):
    return {"authorization": f"Bearer {client.app.state.access.token}"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"host": "127.0.0.1:8750", "origin": "http://127.0.0.1:8750"}, 201),
        ({"host": "[::1]:8750"}, 201),
        ({"host": "other.example"}, 403),
        ({"host": "localhost.other.example"}, 403),
        ({"host": "other.example@localhost"}, 403),
        ({"host": HOME}, 403),
        ({"host": "["}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://localhost:9999"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(alone, headers, status):
    answer = alone.post("/api/fights", json={"example": "holmgang"}, headers=headers)
    assert answer.status_code == status


def test_another_site_may_link_to_a_page_but_not_read_it(alone):
    def status(mode):
        headers = {"sec-fetch-site": "cross-site", "sec-fetch-mode": mode}
        return alone.get("/words", headers=headers).status_code

    assert (status("navigate"), status("no-cors")) == (200, 403)


def test_when_shared_every_route_but_the_players_needs_the_token(shared):
    shared.headers.update(as_game_master(shared))
    fight = Fight.start(shared, example="holmgang")
    paths = shared.get("/openapi.json").json()["paths"]
    link = shared.app.state.access.players_token
    shared.headers["authorization"] = f"Bearer {link}"
    routes = [(method, path) for path, methods in paths.items() for method in methods]
    routes += [("get", "/"), ("get", "/fight/{id}"), ("get", "/openapi.json")]
    open_to_all = [route for route in routes if route[1].startswith(("/watch/", "/words"))]
    assert {method for method, _ in open_to_all} == {"get"}
    for method, path in set(routes) - set(open_to_all):
        answer = shared.request(method, path.replace("{id}", fight.id), params={"token": link})
        assert answer.status_code == 403, path
    assert shared.post(f"/watch/{link}/view").status_code == 403
    assert shared.get(f"/watch/{link}/view", headers={"host": HOME}).status_code == 200
    assert shared.get("/watch/guess/view").status_code == 404


def test_the_game_masters_link_leaves_a_cookie_and_no_token_in_the_address(shared):
    answer = shared.get("/api/share", params={"token": shared.app.state.access.token})
    assert (answer.status_code, answer.url.query) == (200, b"")
    assert "httponly" in answer.history[0].headers["set-cookie"].lower()
    assert answer.json()["links"][0].startswith(f"http://{HOME}:80/watch/")


def test_a_new_link_ends_the_old_one_and_tokens_outlive_a_restart(shared, tmp_path):
    old = shared.app.state.access.players_token
    assert shared.post("/api/share/new-link", headers=as_game_master(shared)).status_code == 200
    assert shared.get(f"/watch/{old}/view").status_code == 404
    before, after = shared.app.state.access, client_for(tmp_path, [HOME]).app.state.access
    assert (after.token, after.players_token) == (before.token, before.players_token)
    assert len({old, after.token, after.players_token}) == 3


@pytest.mark.parametrize("stated", [True, False])
def test_a_request_that_is_too_large_is_refused(alone, stated):
    body = b" " * 1_000_001
    answer = alone.post("/api/fights", content=body if stated else iter([body]))
    assert (answer.status_code, answer.json()["kind"]) == (413, "too large")


@pytest.mark.parametrize("id", ["nothing", "..%2Ftable", "%00", ".hidden"])
def test_only_fights_in_the_folder_are_found(alone, id):
    assert alone.get(f"/api/fights/{id}").status_code == 404


@pytest.mark.parametrize(
    "body",
    ['{"version": 1}', '{"version": 1, "commands": [{"do": "dance"}]}', "{", "[" * 100_000],
    ids=["no commands", "unknown", "cut short", "deep"],
)
def test_a_request_of_the_wrong_shape_is_explained(alone, body):
    fight = Fight.start(alone, example="holmgang")
    headers = {"content-type": "application/json"}
    answer = alone.post(f"{fight.path}/do", content=body, headers=headers)
    assert (answer.status_code in (400, 422), answer.json()["kind"]) == (True, "input")


def test_pages_may_run_no_script_but_their_own(alone):
    assert "default-src 'self';" in alone.get("/").headers["content-security-policy"]


def test_every_route_is_described(alone):
    paths = alone.get("/openapi.json").json()["paths"]
    bare = [p for p, methods in paths.items() for m in methods.values() if "description" not in m]
    assert (bare, "/api/fights/{id}/do" in paths) == ([], True)


def test_a_browser_without_the_token_is_told_so_in_a_page(shared):
    answer = shared.get("/", headers={"accept": "text/html,*/*"})
    assert (answer.status_code, answer.headers["content-type"][:9]) == (403, "text/html")
    assert "<p>Open the game master" in answer.text
    assert shared.get("/").json()["kind"] == "forbidden"
