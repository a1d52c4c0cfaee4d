from tests.benchmarks import outage
from tests.harness.loopback.process import until
from tests.harness.loopback.wire import TOKEN


async def test_a_backlog_is_paced_under_the_limit_with_turns_ahead_of_it(tmp_path):
    figures = await outage.run(tmp_path, tables=240, forks=True)
    assert figures.items() >= {"owed": 0, "doubled": 0, "errors": 0}.items()
    assert figures["rate_limited"] <= 3
    assert figures["reminders_behind_turns"] > 0


async def test_without_pacing_the_stand_in_counts_refusals(tmp_path, monkeypatch):
    monkeypatch.setattr(outage, "GIVE_UP", 1)
    figures = await outage.run(tmp_path, tables=120, forks=True, UNPACED="1")
    assert figures["rate_limited"] > 3


async def test_nothing_falls_due_before_the_gateway_has_connected(launcher, tmp_path):
    await outage.play_originals(tmp_path / "originals.db", [5, 5])
    outage.prepare(launcher, tmp_path / "originals.db", tables=1)
    launcher.wire.logins_left = 400  # So that it waits before connecting.
    clocks = "SELECT * FROM tables, facts WHERE facts.name = 'last seen alive'"
    before = launcher.rows(clocks)
    with (log := tmp_path / "bot.log").open("ab") as output:
        launcher.bot = await launcher.launch("run", output=output, DISCORD_TOKEN=TOKEN)
    await until(lambda: "waiting" in log.read_text())
    await launcher.stop()
    assert launcher.rows(clocks) == before
    assert not launcher.rows("SELECT * FROM outages")
