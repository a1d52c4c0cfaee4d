"""A simulated server whose ids are always the same, so that a stored database fits it."""

from typing import NamedTuple

GUILD_ID = 1 << 22
PEOPLE = {101: "Jaguar", 102: "Quetzal", 103: "Tapir"}
CHANNELS = range(1001, 1016)


class Club(NamedTuple):
    people: dict
    channels: dict
    """Both by id."""


def furnish(world):
    world.guild = world.add_guild(GUILD_ID)
    people, channels = {}, {}
    for user_id, name in PEOPLE.items():
        with world.next_id(user_id):
            people[user_id] = world.add_member(name)
    for channel_id in CHANNELS:
        with world.next_id(channel_id):
            channels[channel_id] = world.guild.create_text_channel(f"room-{channel_id}")
    world.people = list(people.values())
    return Club(people, channels)


async def press(world, club, user_id, channel_id, custom_id, value):
    """Press an earlier release's control. Return the answer, and whether any row changed."""
    member = club.people[user_id]
    carrier = await world.slash(member, "game help", club.channels[channel_id])
    before = await world.dump()
    [answer] = await world.send_clicks((member, carrier, custom_id, *filter(None, [value])))
    return answer, await world.dump() != before
