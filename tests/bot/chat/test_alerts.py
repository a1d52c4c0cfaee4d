"""The owner's direct message about errors."""

import logging

import pytest

from bot.host.clocks.pace import HOUR

log = logging.getLogger("bot")


@pytest.fixture
async def told(world, bots, monkeypatch):
    await bots[0].alerts.start()
    owner = world.manager
    monkeypatch.setattr(bots[0].application.owner, "id", owner.id)
    return lambda: [message.text for message in world.direct_messages(owner)]


async def test_errors_within_the_hour_come_together_and_without_secrets(world, told, logged_errors):
    with world.as_bot():
        log.error("The *first*", exc_info=ValueError("a.secret.token"))
    await world.settle()
    with world.as_bot():
        for number in range(7):
            log.error("Number %d", number)
    await world.env.advance_time(HOUR - 60)
    [first] = told()
    assert (r"The \*first\* \(ValueError\)" in first, "secret" in first) == (True, False)
    await world.env.advance_time(120)
    second = told()[1]
    assert ("7 errors" in second, "Number 6" in second, "Number 1" in second) == (True, True, False)
    await world.env.advance_time(3 * HOUR)
    assert (len(told()), len(logged_errors.take())) == (2, 8)
