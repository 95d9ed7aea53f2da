"""Serves one scan's review page on the loopback address, to clients that have its token.

A request's path is never used as a path into the scan's folder. Routes select photos and radar
lines by index, and the page's own files from a fixed list.
"""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import asdict
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pydantic import ValidationError

from edgedeck.core.errors import EdgedeckError
from edgedeck.review.overview import overview
from edgedeck.review.pictures import PICTURES, read_scan_file
from edgedeck.review.scenes import SCENES
from edgedeck.review.session import Outdated, Session
from edgedeck.review.snapshot import NotFound
from edgedeck.review.steps import STEP
from edgedeck.scan.inputs import PDF
from edgedeck.sensors.survey.toml_keys import faults

_ADDRESS, _MAX_STEP_BYTES = "127.0.0.1", 2**20
_PAGE = files(__package__) / "page"
_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript"}
_ASSETS = {
    file.name: _MEDIA_TYPES[suffix]
    for file in _PAGE.iterdir()
    if (suffix := file.name.rpartition(".")[2]) in _MEDIA_TYPES
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data: blob:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

_Reply = tuple[bytes, str]


class ReviewServer(ThreadingTCPServer):
    """The HTTP server for one review session. `url` is its address, including the token.

    It doesn't derive from `HTTPServer`, because that class looks up the computer's host name.
    """

    allow_reuse_address = os.name == "posix"  # On Windows it would let two servers share a port.
    daemon_threads = True
    request_queue_size = 32

    def __init__(self, session: Session, port: int) -> None:
        """Bind to a port on the loopback address, and generate an access token.

        Args:
            session: The scan under review.
            port: The port to listen on, or 0 for any free port.

        Raises:
            EdgedeckError: If the port can't be opened.
        """
        try:
            super().__init__((_ADDRESS, port), _Handler)
        except OSError as error:
            raise EdgedeckError(f"Port {port}: {error.strerror}. Leave out --port.") from error
        self.session, self.token = session, secrets.token_urlsafe(24)
        self.hosts = [f"{host}:{self.server_address[1]}" for host in (_ADDRESS, "localhost")]
        self.url = f"http://{self.hosts[0]}/?token={self.token}"


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        path = url.path.split("/")[1:]
        # A JavaScript module's relative imports keep its URL's path but not its query, so the
        # page's own files carry the token as the first part of their path.
        token = query["token"] if "token" in query else "".join(path[:1])
        has_token = secrets.compare_digest(
            token.encode(errors="replace"), self.server.token.encode()
        )
        if not (has_token and self.headers["Host"] in self.server.hosts):
            return self._refuse(HTTPStatus.FORBIDDEN, "Open the address that edgedeck printed.")
        route = self._post if self.command == "POST" else self._get
        try:
            self._send(HTTPStatus.OK, *route(path, query))
        except NotFound:
            self._refuse(HTTPStatus.NOT_FOUND, "The scan has no page or picture at this address.")
        except Outdated as error:
            self._refuse(HTTPStatus.CONFLICT, str(error))
        except ValidationError as error:
            fault = faults(error)[0].removeprefix("the file: ").removesuffix(".")
            self._refuse(HTTPStatus.BAD_REQUEST, f"{fault[0].upper()}{fault[1:]}.")
        except OSError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, f"{error.filename}: {error.strerror}.")
        except EdgedeckError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))

    do_POST = do_GET

    def _get(self, path: list[str], query: dict[str, str]) -> _Reply:
        session, version = self.server.session, query.get("version")
        match path:
            case [""]:
                page = (_PAGE / "index.html").read_text("utf-8")
                return page.replace("{token}", self.server.token).encode(), "text/html"
            case [self.server.token, name] if name in _ASSETS:
                return (_PAGE / name).read_bytes(), _ASSETS[name]
            case ["overview"]:
                return _json(overview(session.computed()))
            case [name] if name == PDF:
                return read_scan_file(session.now(), PDF), "application/pdf"
            case [view, index] if view in SCENES and _is_count(index):
                now = session.computed(version) if view == "plan" else session.now(version)
                return _json(SCENES[view](now, int(index)) | {"revision": now.revision})
            case [view, index, key] if view in PICTURES and _is_count(index):
                return PICTURES[view](session.now(version), int(index), key)
        raise NotFound

    def _post(self, path: list[str], query: dict[str, str]) -> _Reply:
        session, length = self.server.session, self.headers.get("Content-Length", "0")
        if not _is_count(length) or int(length) > _MAX_STEP_BYTES:
            raise EdgedeckError("A step can't be longer than 1 MB.")
        body, revision = self.rfile.read(int(length)), query.get("revision", "")
        made_on = query.get("version", ""), int(revision) if _is_count(revision) else 0
        match path:
            case ["step"]:
                new_revision, done = session.take(STEP.validate_json(body), *made_on)
            case ["undo"]:
                new_revision, done = session.undo(*made_on)
            case ["issue"]:
                new_revision, done = session.issue(*made_on)
            case _:
                raise NotFound
        return _json({"revision": new_revision, **asdict(done)})

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        self._send(status, message.encode(errors="replace"), "text/plain; charset=utf-8")

    def _send(self, status: HTTPStatus, content: bytes, media_type: str) -> None:
        self.send_response(status)
        headers = {"Content-Type": media_type, "Content-Length": str(len(content))}
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        with suppress(ConnectionError):  # The page may have cancelled the request.
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, because every request's URL contains the token."""


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _json(fields: dict[str, Any]) -> _Reply:
    return json.dumps(fields).encode(), "application/json"
