"""Playing and looking around by controls' ids, so that it works in any language."""

_LEFT_ALONE = (
    *("step", "hint", "instead", "load", "undo", "reset", "queue", "playon", "rematch"),
    *("sure", "motion", "handon", "substitute", "forget", "leave", "start", "lesson"),
    *("setform", "note", "language", "seasonlanguage", "set", "new", "ifshare"),
    *("settle", "correct", "endseason", "lastround", "dropout", "withdraw", "closelist"),
)
"""Controls that change the game or the reader's settings, or that open a form."""


async def press(world, member, shown, verb):
    return await world.click(member, shown, shown.button_for(verb))


async def start(world, game, channel=None, **options):
    """Start a game of the first two people."""
    await world.slash(world.people[0], f"{game} new", channel, seats=2, **options)
    await press(world, world.people[1], world.posts(channel)[-1], "join")


async def play_out(world, channel=None, until=10_000):
    """Type sensible turns until the game is over or has had that many, and yield each answer."""
    while (table := await world.table(channel)).status == "playing" and table.turn < until:
        await world.env.advance_time(61)
        yield await world.try_move(channel)
        assert await world.table(channel) != table, "the steps were refused"


async def explore(world, member, shown, seen, depth=5):
    """Use one harmless control of each kind that is not in `seen`, and yield each answer."""
    controls = [(custom_id,) for custom_id in shown.buttons.values()]
    for menu in shown.lists.values():
        values = [option["value"] for option in menu.get("options", ())]
        controls += [(menu["custom_id"], value) for value in values[:1]]
        if menu["custom_id"].startswith("view"):
            controls += [(menu["custom_id"], value) for value in values[1:]]
    for control in controls:
        words = ":".join(control).partition("#")[0].split(":")
        kind = tuple(word for word in words if word.replace("_", "").isalpha() and len(word) < 20)
        if kind not in seen and (words[0] not in _LEFT_ALONE or kind == ("set", "open")):
            seen.add(kind)
            card = await world.slash(member, "game help")  # So that no tap counts as a second one.
            [answer] = await world.send_clicks((member, card, *control))
            yield answer
            if depth:
                async for deeper in explore(world, member, answer, seen, depth - 1):
                    yield deeper


def cut_short(shown):
    """List the lines and labels of a message that had to be clipped."""
    lines = [line for line in shown.text.splitlines() if line.endswith("…")]
    labels = list(shown.buttons)
    options = [option for menu in shown.lists.values() for option in menu.get("options", ())]
    long = [label for label in (*labels, *(each["label"] for each in options)) if len(label) > 60]
    return lines + [label for label in long if label.endswith("…")]
