"""Commands used where, when or by whom they should not be."""

AT_A_TABLE = {
    "note": {"text": "x"},
    "leave": {},
    "replace": {"player": "pink"},
    "rewind": {},
    "pause": {},
    "resume": {},
    "end": {},
    "watch": {},
}


async def test_table_commands_refuse_the_wrong_channel_person_and_moment(world):
    async def refused(member, commands, words, channel=None):
        before = await world.dump()
        for command in commands:
            answer = await world.said(member, command, channel, **AT_A_TABLE.get(command, {}))
            assert any(word in answer for word in words), (command, answer)
        assert await world.dump() == before

    creator, lounge = world.people[0], world.guild.create_text_channel("lounge")
    await world.slash(creator, "tzolkin new", seats=2)
    await refused(creator, ["note", "replace", "rewind", "pause", "resume"], ["not started"])
    await world.click(world.people[1], world.posts()[0], "Join")
    await refused(creator, AT_A_TABLE, ["no game in this channel"], lounge)
    await refused(world.stranger, AT_A_TABLE.keys() - {"watch"}, ["no seat", "Only its players"])
    await refused(creator, ["watch"], ["pinged anyway"])
    for command in (*AT_A_TABLE, "move", "admin", "stats", "turn", "board", "log"):
        result = await creator.user.slash(f"game {command}", **AT_A_TABLE.get(command, {}))
        answer, is_for_servers = world.answer_to(result), command in ("move", "admin", "stats")
        assert ("only in a server" if is_for_servers else "no game in this channel") in answer.text
        assert "Home" in answer.buttons
    await world.slash(world.manager, "game end")
    await refused(creator, AT_A_TABLE, ["over"])
    await refused(creator, ["move"], ["no game"], lounge)
