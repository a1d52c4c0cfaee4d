"""What Discord enforces and simcord does not, and faults that strike after a request is applied."""

import re

from simcord.backend.errors import BackendError
from simcord.components import walk_components

MAX_FILE = 10 * 2**20
NONCE_SECONDS = 120


def _check_thread(backend, method, path):
    """Refuse any write to a locked thread, and an edit in an archived one, which a post reopens."""
    written = re.match(r"/channels/(\d+)/messages", path) if method != "GET" else None
    thread = backend.get_channel(int(written[1])).thread_metadata if written else None
    if thread and thread.locked:
        raise BackendError(403, 160005, "Thread is locked")
    if thread and thread.archived:
        if method != "POST":
            raise BackendError(400, 50083, "Thread is archived")
        backend.edit_channel(int(written[1]), {}, thread_metadata={"archived": False})


def _check_emojis(backend, body):
    for control in walk_components(body.get("components") or []):
        for item in (control, *control.get("options", [])):
            emoji_id = (item.get("emoji") or {}).get("id")  # A Unicode emoji has none.
            if emoji_id and int(emoji_id) not in backend.application_emojis:
                raise BackendError(400, 50035, "Invalid Form Body: invalid emoji")


class Strictness:
    """Stands in front of simcord's request router."""

    def __init__(self, dispatch):
        self._dispatch = dispatch
        self._nonces = {}
        self.lose_next_reply = False
        """The next channel message is posted, but its sender sees the connection drop."""
        self.uploads, self.uploads_are_limited = 0, False
        self.tries = 0
        """The attempts at posting, refused ones included."""
        self.breaches = []

    def __call__(self, backend, method, path, *, json=None, files=None, **more):
        body = json if isinstance(json, dict) else {}
        self._check_limits(path, body, files or [])
        self._check_mentions(method, body)
        _check_emojis(backend, body)
        if files and self.uploads_are_limited:
            raise BackendError(403, 400001, "Access to file uploads has been limited")
        self.uploads += len(files or [])
        self.tries += method == "POST" and path.endswith("/messages")
        _check_thread(backend, method, path)
        channel = re.fullmatch(r"/channels/(\d+)/messages", path) if method == "POST" else None
        if not channel:
            return self._dispatch(backend, method, path, json=json, files=files, **more)

        if files:
            guild_id = backend.get_channel(int(channel[1])).guild_id
            backend.require_permissions(
                guild_id, backend.bot_user.id, int(channel[1]), "attach_files"
            )
        sent_at, message = self._nonces.get(body["nonce"], (None, None))
        if message is None or backend.clock.elapsed - sent_at > NONCE_SECONDS:
            message = self._dispatch(backend, method, path, json=json, files=files, **more)
            self._nonces[body["nonce"]] = backend.clock.elapsed, message
        if self.lose_next_reply:
            self.lose_next_reply = False
            raise ConnectionResetError(104, "Connection reset by peer")
        return message

    def _check_mentions(self, method, body):
        """Record a breach if a message's mentions differ from its pings.

        A mention that pings nobody can show as a bare number. Edits never ping.
        """
        parts = walk_components(body.get("components") or [])
        text = " ".join(part.get("content") or "" for part in (body, *parts))
        mentioned = set(re.findall(r"<@(\d+)>", re.sub(r"(?<!\\)`[^`\n]*`", "", text)))
        pinged = (body.get("allowed_mentions") or {}).get("users", []) if method == "POST" else []
        if mentioned != set(map(str, pinged)):
            self.breaches.append(f"mentions and pings differ in {text!r}")

    def _check_limits(self, path, body, files):
        choices = (body.get("data") or {}).get("choices", [])
        limits = {
            "nonce": len(str(body.get("nonce", ""))) <= 25,
            "thread name": not path.endswith("/threads") or len(body["name"]) <= 100,
            "suggestions": len(choices) <= 25,
            "suggestion": all(
                0 < len(choice[key]) <= 100 for choice in choices for key in ("name", "value")
            ),
            "alt text": all(len(file.description or "") <= 1024 for file in files),
            "file size": all(0 < len(file.fp.getvalue()) <= MAX_FILE for file in files),
            # Discord leaves a V2 message's files out of its attachments, so none can be kept.
            "kept upload": len(body.get("attachments") or []) <= len(files),
            "file name": all(re.fullmatch(r"[\w.-]+", file.filename, re.ASCII) for file in files),
        }
        if broken := [name for name, holds in limits.items() if not holds]:
            self.breaches += broken
            raise BackendError(400, 50035, f"Invalid Form Body: {broken}")
