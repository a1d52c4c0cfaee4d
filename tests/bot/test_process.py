"""`tzolkin run` and `tzolkin demo` as real processes, talking only to loopback."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

ROOT = Path(__file__).parents[2]
TOKEN = "the.right.token"
USER = {"id": "42", "username": "bot", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42", "name": "bot", "description": "", "icon": None, "bot_public": True,
    "bot_require_code_grant": False, "owner": USER, "verify_key": "", "flags": 0,
}  # fmt: skip


@pytest.fixture
async def discord_():
    """Just enough of Discord to log in and identify."""

    async def rest(request):
        is_known = request.headers["Authorization"] == f"Bot {TOKEN}"
        limit = {"total": 9, "remaining": 9, "reset_after": 0, "max_concurrency": 1}
        body = {
            "users/@me": USER,
            "oauth2/applications/@me": APPLICATION,
            "applications/42/commands": [],
            "gateway/bot": {
                "url": str(server.make_url("/ws")),
                "shards": 1,
                "session_start_limit": limit,
            },
        }[request.match_info["path"]]
        headers = {"Content-Type": "application/json"}
        return web.Response(body=json.dumps(body), status=200 if is_known else 401, headers=headers)

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for message in socket:
            if message.json()["op"] == 2:
                server.identified.set_result(message.json()["d"])
        return socket

    app = web.Application()
    app.add_routes([web.get("/ws", gateway), web.route("*", "/api/v10/{path:.*}", rest)])
    async with TestServer(app, host="127.0.0.1") as server:
        server.identified = asyncio.get_running_loop().create_future()
        yield server


@pytest.fixture
async def launch(tmp_path, discord_):
    processes = []

    async def launch(*arguments, **settings):
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "TZOLKIN_"))
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, ROOT / "tests/harness/launch.py", str(discord_.port), *arguments),
            cwd=tmp_path,
            env=inherited
            | {"PYTHONPATH": str(ROOT), "TZOLKIN_DATABASE": "data/games.db"}
            | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        processes.append(process)
        return process

    yield launch
    for process in processes:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def ending(process):
    output, errors = await asyncio.wait_for(process.communicate(), 60)
    assert b"Traceback" not in errors
    return process.returncode, output.decode(), errors.decode()


@pytest.mark.parametrize(
    ("settings", "reason"), [({}, "not set"), ({"DISCORD_TOKEN": "wrong"}, "rejected")]
)
async def test_a_missing_or_rejected_token_says_where_to_get_one(launch, settings, reason):
    status, _, errors = await ending(await launch("run", **settings))
    assert status == 2
    assert reason in errors
    assert "discord.com/developers/applications" in errors


async def test_an_unusable_database_is_named(launch, tmp_path):
    status, _, errors = await ending(
        await launch("run", DISCORD_TOKEN=TOKEN, TZOLKIN_DATABASE=str(tmp_path))
    )
    assert (status, "Cannot use the database" in errors) == (2, True)


async def test_run_prints_the_invite_link_asks_for_no_privileged_intent_and_stops_cleanly(
    launch, discord_, tmp_path
):
    process = await launch("run", DISCORD_TOKEN=TOKEN, TZOLKIN_LOG_LEVEL="DEBUG")
    assert (await asyncio.wait_for(discord_.identified, 60))["intents"] == 1
    process.terminate()
    status, output, errors = await ending(process)
    assert status == 0
    assert re.search(r"oauth2/authorize\?client_id=42&.*permissions=309237763072", output)
    assert (tmp_path / "data/games.db").exists()
    assert TOKEN not in output + errors


async def test_the_demo_serves_a_page_on_loopback(launch):
    process = await launch("demo")
    url = re.search(
        r"http://127\.0\.0\.1\S+", (await asyncio.wait_for(process.stdout.readline(), 60)).decode()
    )
    async with aiohttp.ClientSession() as session, session.get(url[0]) as page:
        assert (page.status, page.content_type) == (200, "text/html")
    process.terminate()
    assert (await ending(process))[0] == 0
