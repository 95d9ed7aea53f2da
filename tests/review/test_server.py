import json
from http.client import HTTPConnection

import pytest

from edgedeck.review.scenes import SCENES

SPALL = {"do": "area", "kind": "spall", "outline": [[1, 1], [2, 1], [2, 2]]}
RULER = {"do": "scale", "file": "photos/1.png", "pixels": [[0, 0], [90, 0]], "length": "9 mm"}


@pytest.fixture
def ask(server):
    """Give a request's status and content. One with a body is a POST, on the newest revision."""
    first = server.session.now().version

    def request(path, body=None, token=server.token, revision=None, **headers):
        connection = HTTPConnection(*server.server_address)
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
        revision = revision or server.session.now().revision
        query = f"?token={token}&version={first}&revision={revision}"
        connection.request(method, path + query, content, headers)
        with connection.getresponse() as reply:
            return reply.status, reply.read()

    return request


def test_only_the_scan_is_served_and_only_with_the_token_and_the_host(scan, server, ask):
    assert server.server_address[0] == "127.0.0.1"
    before = scan.contents()
    script = f"/{server.token}/page.js"
    assert ask(script, token="")[0] == 200 and ask("/wrong/page.js", token="")[0] == 403
    assert ask(script, Host="example.com")[0] == 403
    for path in ("/", "/overview", "/plan/0/states", "/photo/0/photo", "/line/3"):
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


def test_only_what_the_scan_lacks_is_not_found(server, ask, monkeypatch, capsys):
    lacking = "/photo/9 /line/99 /line/99/radargram /plan/1 /plan/0/paint /paint/0 /paint/0/states"
    for path in (*lacking.split(), f"/{server.token}/paint.js"):
        assert ask(path)[0] == 404
    monkeypatch.setitem(SCENES, "plan", lambda now, index: {}["a bug"])
    with pytest.raises(ConnectionError):
        ask("/plan/0")
    assert "KeyError: 'a bug'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"do": "judge", "id": "C999", "verdict": "rejected"}, "has no C999"),
        ({"do": "judge", "id": "A1", "verdict": "sealed"}, "only a crack"),
        ({"do": "erase", "id": "C1"}, "only what was drawn"),
        (SPALL | {"outline": [[1, 1], [2, 2], [2, 1], [1, 2]]}, "edges cross"),
        (SPALL | {"outline": [[11, 1], [12, 1], [12, 2]]}, "off the deck"),
        *(
            ({"do": "crack", "places": [[1, 1], [2, 1]], "width": width}, "0.5 mm or 0.02 in")
            for width in ("3", "wide", "3 ft", "-1 mm")
        ),
        ({"do": "crack", "file": "photos/1.png", "pixels": [[1, 1], [999, 1]]}, "off the photo"),
        ({"do": "state", "id": "C1", "state": 3, "reason": " "}, "say why"),
        ({"do": "state", "file": "photos/1.png", "state": 3}, "say why"),
        (RULER | {"length": "100"}, "100 mm or 6 in"),
        (RULER | {"pixels": [[0, 0], [5, 0]]}, "20 pixels apart"),
        ({"do": "drop", "key": "U0"}, "already"),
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
        assert ask("/step", step)[0] == 200
    judged = {e["id"]: e for e in json.loads(ask("/overview")[1])["queue"] if e["verdict"]}
    assert judged.keys() == {"A1", "C1", "D1"} and judged["D1"]["size"].startswith("0.5")
    assert "# mine" in file.read_text() and "# paint" in file.read_text()
    assert ask("/undo", {})[0] == ask("/undo", {})[0] == 200
    assert file.read_text() == typed


def test_a_step_on_an_earlier_revision_is_refused(scan, server, ask):
    first = server.session.now().revision
    assert ask("/step", SPALL)[0] == 200
    before = scan.contents()
    for path in ("/step", "/undo", "/issue"):
        assert ask(path, SPALL, revision=first)[0] == 409
    assert scan.contents() == before


def test_a_step_on_an_earlier_scans_ids_is_refused(scan, ask):
    scan.again(scan.deck / "photos/1.png", "--mm-per-px", 0.2)
    assert ask("/step", {"do": "judge", "id": "C1", "verdict": "rejected"})[0] == 409
    assert not (scan.path / "review.toml").exists()
