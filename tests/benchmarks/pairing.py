"""How long a round of a large season takes to pair, and how good its pairings are."""

from statistics import mean
from time import process_time

from tests.bot.host.club.test_pairing import SEATS, meetings, repeats, season


def measure(people=200, rounds=20):
    seconds, again, spreads = [], 0, []
    for seats in SEATS:
        start = process_time()
        for field, past, tables in season(people, seats, rounds):
            seconds.append(process_time() - start)
            again += repeats(tables, meetings(past))
            spreads += [
                max(map(field.index, table)) - min(map(field.index, table)) for table in tables
            ]
            start = process_time()
    return {
        "people": people,
        "rounds": rounds,
        "slowest_s": round(max(seconds), 2),
        "repeat_meetings": again,
        "places_apart": round(mean(spreads), 1),
    }
