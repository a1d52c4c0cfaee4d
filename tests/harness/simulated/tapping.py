"""Playing by taps alone, as someone who presses whatever comes first."""

_ENDINGS = ("End turn", "Keep ", "Pass")


async def finish_turn(world, member, panel):
    """Tap until the turn is saved, and return the card that then shows."""
    for _ in range(40):
        panel = await _tap_once(world, member, panel)
        if "Your move is saved" in panel.text:
            return panel
    raise AssertionError(f"the turn did not end:\n{panel.text}")


async def _tap_once(world, member, panel):
    moves = [label for label, control in panel.buttons.items() if control.startswith("step:")]
    endings = [label for label in moves if label.startswith(_ENDINGS)]
    if moves:
        return await world.click(member, panel, (endings or moves)[0])
    for title, menu in panel.lists.items():
        if menu["custom_id"].startswith(("step:", "page:")):
            return await world.pick(member, panel, title, menu["options"][0]["value"])
    page = next(label for label, control in panel.buttons.items() if control.startswith("page:"))
    return await world.click(member, panel, page)


async def duel(world, me, rival, channel, game, **options):
    """Start a game of two people, and bring it to my first turn."""
    await world.slash(me, f"{game} new", channel, seats=2, **options)
    await world.click(rival, world.posts(channel)[-1], "Join")
    while not (table := await world.table(channel)).seat_of(me.id).call:
        await finish_turn(world, rival, await world.slash(rival, "game turn", channel))
    return table
