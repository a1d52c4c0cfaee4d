"""What users stored with any release opens whole, and plays on."""

import gzip

import pytest

from bot.store.disk.formats import migrations
from tests.harness.databases.phases import CHANNELS, FOLDER, ONE, TWO, WATCHER
from tests.harness.loopback.crashing import audit
from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import until


@pytest.mark.parametrize("version", range(1, len(migrations()) + 1))
async def test_a_game_in_every_phase_is_played_on(launcher, wire, version):
    launcher.database.parent.mkdir()
    launcher.database.write_bytes(
        gzip.decompress((FOLDER / f"version-{version}.db.gz").read_bytes())
    )
    parties = {phase: Party(launcher) for phase in CHANNELS}
    for phase, party in parties.items():
        party.channel, party.people = CHANNELS[phase], [ONE.id, TWO.id]
        wire.guild_of[party.channel] = 1
    await launcher.start()

    async def said(person, phase, command):
        return (await (await wire.slash(person.id, CHANNELS[phase], command)).answered()).text

    panels = [await said(person, "draft", "game turn") for person in (ONE, TWO)]
    assert sum("Wood next" in panel and "Palenque 3" in panel for panel in panels) == 1
    assert "23:00-08:00" in await said(TWO, "lobby", "game settings")
    assert "of 1" in (stats := await said(ONE, "finished", "game stats"))
    assert (ONE.name in stats, TWO.name in stats) == (True, True)
    log = await wire.click(TWO.id, CHANNELS["computer"], f"log:{parties['computer'].table[0]}:0")
    log = (await log.answered()).text
    assert (log.count("computer chose"), log.count("computer took over from")) == (0, 1)
    await until(lambda: wire.messages[CHANNELS["parked"]])
    assert "wins" in await said(WATCHER, "finished", "game turn")
    assert "whole record" in await said(WATCHER, "ended", "game export")
    assert "is paused" in await said(TWO, "vote", "game pause")
    for phase in ("vote", "paused"):
        for person in (ONE, TWO):
            await said(person, phase, "game resume")
    await (
        await wire.click(TWO.id, CHANNELS["lobby"], f"join:{parties['lobby'].table[0]}")
    ).answered()
    await parties["last round"].play()

    for party in parties.values():
        if party.table[1] == "playing":
            await party.turns(3)
    assert (await audit(launcher, parties.values()))["diverged"] == 0
    assert sum(party.table[1] == "playing" for party in parties.values()) == len(parties) - 3
    assert any("by 2 days" in post["content"] for post in wire.messages[CHANNELS["standing"]])
    assert len(wire.messages[CHANNELS["parked"]]) >= 7
    assert f"<@{WATCHER.id}>" in wire.messages[CHANNELS["last round"]][-2]["content"]
    assert any("(queued)" in post["content"] for post in wire.messages[CHANNELS["vote"]]) == (
        version > 1
    )
    assert " ERROR " not in launcher.log
    assert "rebuilt" not in launcher.log
