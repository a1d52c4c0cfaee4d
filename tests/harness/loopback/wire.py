"""A small Discord on loopback, over real HTTP and WebSocket, that can be made to fail.

It keeps channel messages, nonces, the three-second deadline and the limit of 50 requests a second,
and checks nothing else.
"""

import asyncio
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord
from aiohttp import web

from tests.harness.loopback import payloads

TOKEN = "the.right.token"
DEADLINE, PER_SECOND = 3, 50
COMMAND, CLICK, AUTOCOMPLETE = 2, 3, 4


@dataclass
class Fault:
    """A failure to inject into the requests that match.

    `what` is an HTTP status, "reset" or "hang"; `delay` alone makes a request slow.
    """

    method: str
    path: str
    what: int | str | None = None
    after: bool = False
    """Discord applies the request before it fails."""
    code: int = 0
    delay: float = 0
    times: float = 1
    global_limit: float = 0
    """For a 429, the seconds for which it stops every request."""


@dataclass
class Asked:
    """An interaction, and what became of it."""

    id: int
    channel_id: int
    user_id: int
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    answer: dict | None = None
    uploads: int = 0
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return payloads.text_of(self.answer or {})

    async def answered(self):
        async with asyncio.timeout(60):  # `wait_for` can swallow a cancellation.
            await self.done.wait()
        return self


def _reply(data, status=200):
    # discord.py wants exactly this type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data), status=status, headers=headers)


class Wire:
    def __init__(self):
        self.guild_of = {}
        """The server id of each channel."""
        self.locales = ["en-US"]
        """The languages of people's Discord, which are dealt round by user id."""
        self.messages = defaultdict(list)
        self.nonces, self.faults, self.open = {}, [], {}
        self.requests, self.answers = defaultdict(int), 0
        self.rate_limited, self.busiest_second, self._recent = 0, 0, deque()
        self.connected = asyncio.Event()
        self.identified, self.logins_left, self.emojis = [], 1000, []
        self.application, self.commands, self.thread_names = {}, [], {}
        self.follow_ups, self.is_gateway_down = deque(maxlen=20), False
        self._events, self._socket, self._last_id = [], None, 0

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes(
            [web.get("/ws", self._gateway), web.route("*", "/api/v10{path:.*}", self._rest)]
        )
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def new_id(self):
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(datetime.now(UTC)))
        return self._last_id

    def add_channel(self, guild_id=1):
        self.guild_of[channel_id := self.new_id()] = guild_id
        return channel_id

    async def slash(self, user_id, channel_id, command, **options):
        return await self.interact(COMMAND, user_id, channel_id, payloads.command(command, options))

    async def click(self, user_id, channel_id, custom_id, value=None, on=None):
        """Click a control on the private card that answered `on`, or else on a channel message."""
        data = {"custom_id": custom_id, "component_type": 2}
        if value:
            data |= {"component_type": 3, "values": [value]}
        message = on.answer if on else payloads.message(1, channel_id, {})
        return await self.interact(CLICK, user_id, channel_id, data, message=message)

    async def interact(self, kind, user_id, channel_id, data, **more):
        asked = Asked(self.new_id(), channel_id, user_id)
        self.open[asked.id] = asked
        event = payloads.interaction(asked, kind, self.guild_of[channel_id], data)
        event["locale"] = self.locales[user_id % len(self.locales)]
        await self.emit("INTERACTION_CREATE", event | more)
        return asked

    async def emit(self, name, data):
        """Send a gateway event. While the bot is away, events wait for it to resume."""
        event = {"op": 0, "s": self.new_id(), "t": name, "d": data}
        if self._socket is None or self._socket.closed:
            self._events.append(event)
        else:
            await self._socket.send_json(event)

    def drop_gateway(self):
        self.connected.clear()
        self._socket = None
        self._transport.abort()

    async def _gateway(self, request):
        if self.is_gateway_down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False, max_msg_size=0)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            said = frame.json() if frame.type == web.WSMsgType.TEXT else {"op": None}
            if said["op"] == 1:
                await socket.send_json({"op": 11})
            elif said["op"] in (2, 6):
                self._socket, self._transport = socket, request.transport
                missed, self._events = self._events, []
                await (self._identify(said["d"]) if said["op"] == 2 else self._resume(missed))
                self.connected.set()
        return socket

    async def _identify(self, identity):
        self.identified.append(identity)
        threads = defaultdict(list)
        for channel_id, guild_id in self.guild_of.items():
            if guild_id:
                threads[guild_id].append(channel_id)
        await self.emit("READY", payloads.ready(threads, f"ws://127.0.0.1:{self.port}/ws"))
        for guild_id, ids in threads.items():
            await self.emit("GUILD_CREATE", payloads.guild(guild_id, ids))

    async def _resume(self, missed):
        for event in missed:
            await self._socket.send_json(event)
        await self.emit("RESUMED", {})

    async def _rest(self, request):
        method, path = request.method, request.match_info["path"]
        try:
            body, uploads = await _read(request)
        except (ConnectionError, ValueError):  # Its sender was killed halfway through.
            return web.Response(status=400)
        self.requests[method, re.sub(r"(interactions|webhooks)/.*", r"\1", path)] += 1
        fault = next(
            (
                candidate
                for candidate in self.faults
                if candidate.times
                and candidate.method == method
                and re.search(candidate.path, path)
            ),
            None,
        )
        if fault is None:
            return self._apply(request, path, body, uploads)
        fault.times -= 1
        await asyncio.sleep(fault.delay)
        response = (
            self._apply(request, path, body, uploads) if fault.after or not fault.what else None
        )
        if fault.what == "reset":
            request.transport.abort()
        elif fault.what == "hang":
            await asyncio.Event().wait()
        elif fault.what:
            limit = {"retry_after": fault.global_limit or 0.2, "global": bool(fault.global_limit)}
            return _reply({"code": fault.code, "message": ""} | limit, fault.what)
        return response or web.Response()

    def _apply(self, request, path, body, uploads):
        match request.method, *path.strip("/").split("/"):
            case "POST", "interactions", number, _, "callback":
                return self._acknowledge(self.open[int(number)], body)
            case "PATCH" | "POST", "webhooks", _, token, *_:
                return self._answer(self.open.pop(int(token), None), body, uploads)
            case "DELETE", "webhooks", *_:
                return web.Response(status=204)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _reply({"code": 0, "message": "401: Unauthorized"}, 401)
        if seconds := self._over_the_limit():
            return _reply({"message": "Rate limited", "retry_after": seconds, "global": True}, 429)
        match request.method, *path.strip("/").split("/"):
            case _, "channels", number, *_ if int(number) not in self.guild_of:
                return _reply({"code": 10003, "message": "Unknown Channel"}, 404)
            case "POST", "channels", number, "messages":
                return _reply(self._post(int(number), body))
            case "POST", "channels", number, "threads":
                self.thread_names[thread_id := self.add_channel(int(number))] = body["name"]
                return _reply(self._channel(thread_id))
            case "GET", "guilds", _, "threads", "active":
                return _reply({"threads": [*map(self._channel, self.thread_names)], "members": []})
            case "GET", "channels", _, "threads", "archived", _:
                return _reply({"threads": [], "members": [], "has_more": False})
            case "GET", "channels", number:
                return _reply(self._channel(int(number)))
            case "GET", "guilds", _, "members", number:
                return _reply(payloads.member(number))
            case "DELETE", "channels", number, "messages", message_id:
                kept = self.messages[int(number)]
                kept[:] = [post for post in kept if post["id"] != message_id]
                return web.Response(status=204)
            case method, "applications", its_id, "commands":
                if method == "PUT":
                    self.commands = [
                        command | {"id": "1", "application_id": its_id} for command in body
                    ]
                return _reply(self.commands)
            case "POST", "users", "@me", "channels":
                person = payloads.user(body["recipient_id"])
                self.guild_of[channel_id := int(person["id"]) << 32] = None
                return _reply({"id": str(channel_id), "type": 1, "recipients": [person]})
            case "GET", "applications", _, "emojis":
                return _reply({"items": self.emojis})
            case "POST", "applications", _, "emojis":
                self.emojis.append({"id": str(self.new_id()), "name": body["name"]})
                return _reply(self.emojis[-1])
            case "GET", "channels", number, "messages":
                later = [
                    post
                    for post in self.messages[int(number)]
                    if int(post["id"]) > int(request.query["after"])
                ]
                return _reply(later[: int(request.query["limit"])][::-1])
            case "PATCH", "channels", number, "messages", message_id:
                for message in self.messages[int(number)]:
                    if message["id"] == message_id:
                        message.update(payloads.message(message_id, int(number), body))
                        return _reply(message)
                return _reply({"code": 10008, "message": "Unknown Message"}, 404)
        return _reply(payloads.about_the_bot(path, self.port, self.logins_left, self.application))

    def _channel(self, its_id):
        return payloads.channel(
            its_id, self.guild_of[its_id], self.thread_names.get(its_id, "A game")
        )

    def _over_the_limit(self):
        now = time.perf_counter()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) == PER_SECOND:
            self.rate_limited += 1
            return self._recent[0] + 1 - now
        self._recent.append(now)
        self.busiest_second = max(self.busiest_second, len(self._recent))
        return 0

    def _post(self, channel_id, body):
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = payloads.message(self.new_id(), channel_id, body)
            self.messages[channel_id].append(self.nonces[body["nonce"]])
        return self.nonces[body["nonce"]]

    def _acknowledge(self, asked, body):
        if asked.acknowledged_at is not None:
            return _reply({"code": 40060, "message": "Already acknowledged"}, 400)
        if time.perf_counter() - asked.sent_at > DEADLINE:
            asked.done.set()
            return _reply({"code": 10062, "message": "Unknown interaction"}, 404)
        asked.acknowledged_at = time.perf_counter()
        if "choices" in (body.get("data") or {}):
            self._answer(self.open.pop(asked.id), {}, 0)
        return _reply({"interaction": {"id": str(asked.id), "type": 2}})

    def _answer(self, asked, body, uploads):
        flags = body.get("flags", 0) | discord.MessageFlags(ephemeral=True).value
        message = payloads.message(
            self.new_id(), asked.channel_id if asked else 1, body | {"flags": flags}
        )
        if asked:
            asked.answer, asked.uploads, asked.answered_at = message, uploads, time.perf_counter()
            asked.done.set()
            self.answers += 1
        else:
            self.follow_ups.append(message)
        return _reply(message)


async def _read(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else {}), 0
    data = await request.read()
    return json.JSONDecoder().raw_decode(
        data[data.index(b"{") :][:60_000].decode(errors="replace")
    )[0], data.count(b'name="files[')
