"""What a host is told: `doctor --connect`, `status`, the watchdog, alerts and the trial."""

import asyncio
import json
import math
import socket

import pytest

from bot.chat.ui.reach import INVITE_PERMISSIONS
from tests.harness.loopback import payloads
from tests.harness.loopback.parties import Party
from tests.harness.loopback.payloads import OWNER_ID
from tests.harness.loopback.process import until
from tests.harness.loopback.wire import TOKEN, Fault


def installs(scopes=("bot",), permissions=INVITE_PERMISSIONS.value, kind="0"):
    defaults = {"scopes": [*scopes, "applications.commands"], "permissions": str(permissions)}
    return {"integration_types_config": {kind: {"oauth2_install_params": defaults}}}


async def doctor(launcher, token=TOKEN):
    settings = {"DISCORD_TOKEN": token, "NO_WORKERS": "1"}
    status, output, _ = await launcher.finished("doctor", "--connect", **settings)
    faults = [line for line in output.splitlines() if line.startswith("FAIL")]
    assert status == bool(faults)
    assert token not in output
    return faults, output


async def test_doctor_passes_a_sound_application_and_changes_nothing(launcher, wire):
    wire.application = installs()
    faults, output = await doctor(launcher)
    assert (faults, "none is registered yet" in output) == ([], True)
    assert {method for method, _ in wire.requests} == {"GET"}
    assert (wire.identified, launcher.database.exists()) == ([], False)


async def test_doctor_names_the_fix_for_each_setting(launcher, wire):
    wire.application = installs(scopes=()) | {
        "interactions_endpoint_url": "https://example.com/hook",
        "bot_require_code_grant": True,
    }
    endpoint, grant, scopes = (await doctor(launcher))[0]
    assert "Empty Interactions Endpoint URL" in endpoint
    assert "Turn off Requires OAuth2 Code Grant" in grant
    assert "Add the scope bot" in scopes
    assert scopes.endswith("/applications/42/installation")
    wire.application = installs(permissions=INVITE_PERMISSIONS.value - 1024 - 32768)
    assert "leaves out View Channel, Attach Files." in (await doctor(launcher))[0][0]
    wire.application = installs(kind="1")
    assert "Tick Guild Install" in (await doctor(launcher))[0][0]


async def test_commands_that_another_program_changed_are_named_and_put_right(launcher, wire):
    await launcher.start()
    assert "Discord has them all" in (await doctor(launcher))[1]
    await launcher.stop()
    wire.commands[0]["options"].pop(0)
    wire.commands[1]["name"] = "chess"
    [fault], _ = await doctor(launcher)
    assert ("lacks /game turn, /tzolkin" in fault, "lists /chess," in fault) == (True, True)
    for _ in range(2):
        await launcher.start()
        await launcher.stop()
    assert wire.requests["PUT", "/applications/42/commands"] == 2


@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [
        (Fault("PUT", "/commands", 400, code=50035), 2, "rejected the list of commands"),
        (Fault("PUT", "/commands", 403, code=50001), 2, "rejected the list of commands"),
        (Fault("GET", "/gateway/bot", 401), 2, "rejected DISCORD_TOKEN"),
        (Fault("GET", "/users/@me", 503), 1, "Try again later"),
        (Fault("GET", "/users/@me", "reset", times=math.inf), 1, "Check the network"),
    ],
)
async def test_only_the_network_is_blamed_on_the_network(launcher, fault, status, words):
    launcher.wire.faults.append(fault)
    ended, _, errors = await launcher.finished("run", DISCORD_TOKEN=TOKEN)
    assert (ended, words in errors) == (status, True)
    assert ("Check the network" in errors) == (fault.what == "reset")


async def test_doctor_knows_a_rejected_token(launcher):
    [fault], output = await doctor(launcher, "not.the.token")
    assert ("rejected DISCORD_TOKEN" in fault, "network" in output) == (True, False)


async def test_an_outage_fails_the_health_check_and_restarts_nothing(launcher, wire, tmp_path):
    async def status():
        ended, output, _ = await launcher.finished("status", "--json", QUICK_PULSE="1")
        assert ended == bool(json.loads(output)["faults"])
        return json.loads(output)

    async def is_reassured():
        while heard():
            pass
        await asyncio.sleep(0.5)
        return heard() == b"READY=1\nWATCHDOG=1"

    def heard():
        try:
            return systemd.recv(99)
        except BlockingIOError:
            return None

    assert "no database" in (await launcher.finished("status"))[2]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as systemd:
        systemd.bind(address := str(tmp_path.parent / "notify"))
        party = Party(launcher)
        await launcher.start(QUICK_PULSE="1", IMPATIENT="1", NOTIFY_SOCKET=address)
        await party.gather()
        await until(lambda: list(tmp_path.glob("data/*/daily-*.gz")))
        seen = await status()
        assert (seen["faults"], seen["tables"], await is_reassured()) == ([], {"playing": 1}, True)
        assert min(seen["backed_up_at"], seen["database_size"], seen["backups_size"]) > 0

        wire.faults.append(fault := Fault("POST", "/messages", 503, times=math.inf))
        await party.turns(1)
        await until(lambda: "none has gone out" in launcher.log)
        seen = await status()
        assert ("Posts are owed" in seen["faults"][0], seen["posts_owed"]) == (True, 1)
        assert await is_reassured()
        fault.times = 0
        await party.turns(1)
        await launcher.caught_up()
        assert await is_reassured()
        assert "Health     ok" in (await launcher.finished("status", QUICK_PULSE="1"))[1]

        wire.is_gateway_down = True
        wire.drop_gateway()
        await asyncio.sleep(2)
        assert "cannot reach Discord" in (await status())["faults"][0]
        await asyncio.sleep(3)  # Longer, in all, than its own watchdog waits.
        assert (await is_reassured(), launcher.bot.returncode) == (True, None)


@pytest.mark.parametrize("wanted", ["true", ""])
async def test_the_owner_who_opted_in_hears_of_a_failed_backup_once(launcher, wire, wanted):
    launcher.database.parent.mkdir()
    launcher.database.with_name("games.db-backups").touch()
    for _ in range(2):
        before = launcher.log.count("backup failed") if wire.identified else 0
        await launcher.start(EVER_BACKING_UP="1", TZOLKIN_ALERT_OWNER=wanted)
        await until(lambda: launcher.log.count("backup failed") > before + 2)  # noqa: B023
        await launcher.kill()
    told = [message["content"] for message in wire.messages[OWNER_ID << 32]]
    assert ["The daily backup failed" in text for text in told] == ([True] if wanted else [])


async def test_the_trial_says_what_worked_and_leaves_nothing_behind(launcher, wire):
    async def report():
        wire.follow_ups.clear()
        await wire.slash(OWNER_ID, channel, "game admin", check=True)
        texts = await until(
            lambda: [
                text for text in map(payloads.text_of, wire.follow_ups) if "What works" in text
            ]
        )
        assert not wire.messages[channel]
        return [line for line in texts[0].splitlines() if line[0] in "✅❌"]

    channel = wire.add_channel()
    await launcher.start()
    assert [line[0] for line in await report()] == ["✅"] * 4
    wire.faults += [
        Fault("GET", "/messages", 403, code=50001),
        Fault("PATCH", "/channels/.*/messages"),
        Fault("PATCH", "/channels/.*/messages", 403, code=400001),
        Fault("POST", "/webhooks", 400, code=50035),
    ]
    ping, board, ending, panel = await report()
    assert "could not find it in the history" in ping
    assert ("could not edit it" in board, "uploads are limited" in board) == (True, True)
    assert (ending[0], "could not post it" in panel) == ("✅", True)
    assert " ERROR " not in launcher.log
