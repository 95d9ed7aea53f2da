import json
from http.client import HTTPConnection
from threading import Thread

import pytest

from edgedeck.review.server import ReviewServer
from edgedeck.review.session import Session

SPALL = {"do": "area", "kind": "spall", "outline": [[1, 1], [2, 1], [2, 2]]}


@pytest.fixture
def server(scan):
    with ReviewServer(Session(scan.path), 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def ask(server):
    """Gives a request's status and content. One with a body is a POST."""
    first = server.session.now().version

    def request(path, body=None, token=server.token, **headers):
        connection = HTTPConnection(*server.server_address)
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, f"{path}?token={token}&version={first}", content, headers)
        with connection.getresponse() as reply:
            return reply.status, reply.read()

    return request


def test_only_the_scan_is_served_and_only_with_the_token_and_the_host(scan, server, ask):
    assert server.server_address[0] == "127.0.0.1"
    before = scan.contents()
    for path in ("/", "/page.js", "/overview", "/plan/0/states", "/photo/0/photo", "/line/3"):
        assert ask(path)[0] == 200
        for wrong in ({"token": ""}, {"token": "%C3%A9"}, {"Host": "example.com"}):
            assert ask(path, **wrong)[0] == ask("/step", SPALL, **wrong)[0] == 403
    outside = scan.path.parent.resolve() / "secret.txt"
    outside.write_text("secret")
    for path in ("/../secret.txt", "/..%2Fsecret.txt", str(outside), "/photo/9/photo", "/line/-1"):
        assert ask(path)[0] == 404
    assert scan.contents() == before
    (scan.path / "report.pdf").symlink_to(outside)
    assert ask("/report.pdf")[0] == 404


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"do": "judge", "id": "C999", "verdict": "rejected"}, "has no C999"),
        ({"do": "judge", "id": "A1", "verdict": "sealed"}, "only a crack"),
        ({"do": "erase", "id": "C1"}, "only what was drawn"),
        (SPALL | {"outline": [[1, 1], [2, 2], [2, 1], [1, 2]]}, "edges cross"),
        (SPALL | {"outline": [[11, 1], [12, 1], [12, 2]]}, "off the deck"),
        ({"do": "crack", "places": [[1, 1], [2, 1]], "width": "3"}, "unit"),
        ({"do": "bar", "file": "radar/line_1.DZT", "station": 99, "deleted": True}, "off the"),
        ({"do": "paint"}, "paint"),
    ],
)
def test_a_step_that_makes_no_sense_is_named_and_changes_nothing(scan, ask, step, cause):
    before, (status, reply) = scan.contents(), ask("/step", step)
    assert status == 400 and cause in reply.decode()
    assert scan.contents() == before


def test_what_was_typed_by_hand_is_kept_and_never_undone(scan, ask):
    file, typed = scan.path / "review.toml", '# mine\nunits = "ft"\nRejected = "c1"  # paint\n'
    assert ask("/step", SPALL)[0] == 200
    file.write_text(typed)
    assert ask("/undo", {})[0] == 400
    for step in (SPALL, {"do": "judge", "id": "A1", "verdict": "rejected"}):
        _, reply = ask("/step", step)
    judged = {each["id"]: each for each in json.loads(reply)["queue"] if each["status"]}
    assert judged.keys() == {"A1", "C1", "D1"} and judged["D1"]["size"].startswith("0.5")
    assert "# mine" in file.read_text() and "# paint" in file.read_text()
    assert ask("/undo", {})[0] == ask("/undo", {})[0] == 200
    assert file.read_text() == typed


def test_a_step_on_an_earlier_scans_ids_is_refused(scan, ask):
    scan.again(scan.deck / "photos/1.png", "--mm-per-px", 0.2)
    assert ask("/step", {"do": "judge", "id": "C1", "verdict": "rejected"})[0] == 409
    assert not (scan.path / "review.toml").exists()
