"""The panels in the corners round the gears: last turn, key, prices and reminders."""

import re
from collections.abc import Sequence

from engine.game import SeatEvent
from engine.language import mark, tr, trc
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.events import (
    Advanced,
    Angered,
    AnyEvent,
    Begged,
    Built,
    Climbed,
    Declined,
    Ended,
    Gained,
    GainedWorker,
    Lowered,
    Paid,
    PickedUp,
    Placed,
    Renovated,
    Scored,
)
from engine.tzolkin.model.pieces import Gear
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.tzolkin.wording.narration import story
from engine.tzolkin.wording.rulebook import exceptions
from renderer.canvas import Canvas
from renderer.fonts import Name
from renderer.ornament import SPARK, heading, panel, token
from renderer.palette import BACKGROUND, HEADING, HIGHLIGHT, MUTED, TEXT
from renderer.text import (
    Pay,
    Quiet,
    Runs,
    Style,
    Tinted,
    capitals,
    caption,
    filled,
    shortened,
    wrapped,
    write,
)
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art import colours
from renderer.tzolkin.art import goods_icons as goods
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import amounts, pay, spaced

_TALL_WIDTH, _TALL_HEIGHT = 240, 384
_ROW = 36.5

_KEY: tuple[tuple[Runs, str], ...] = (
    ([icons.FREE_SPACE], mark("next space + its price")),
    ([icons.DUMMY], mark("dummy worker")),
    ([token(1, Name("B"), hollow=True)], mark("just picked up")),
    ([goods.ANY_BLOCK], mark("wood, stone or gold")),
    ([icons.TEMPLE[None]], mark("step up any temple")),
    ([icons.TRACK[None]], mark("tech advance")),
    ([icons.MONUMENT], mark("monument")),
    ([goods.WOOD_TILE], mark("wood tile, corn below")),
)

_LAST_TURN, _KEY_AT, _PLACE, _REMEMBER = (16, 226), (1344, 226), (16, 1262), (1084, 1208)


def draw_frames(canvas: Canvas) -> None:
    panel(canvas.at(*_LAST_TURN), _TALL_WIDTH, _TALL_HEIGHT)

    key = canvas.at(*_KEY_AT)
    panel(key, _TALL_WIDTH, _TALL_HEIGHT)
    for line, (sign, _) in enumerate(_KEY):
        write(key, (32, 64 + line * _ROW), sign, Style(24, 28), "centre")
    place = canvas.at(*_PLACE)
    panel(place, 500, 256)
    for workers in range(1, printed.MAX_WORKERS + 1):
        cell = _surcharge_cell(place, workers)
        cell.box(0, 0, 51, 86, BACKGROUND, 8)
        write(cell, (26, 22), [str(workers), goods.WORKER], Style(20, 23), "centre")

    panel(canvas.at(*_REMEMBER), 500, 310)


def draw_words(canvas: Canvas) -> None:
    key, place = canvas.at(*_KEY_AT), canvas.at(*_PLACE)
    capitals(key, (18, 28), tr("Key"), 19, HEADING)
    for line, (_, meaning) in enumerate(_KEY):
        write(key, (55, 64 + line * _ROW), tr(meaning), caption(17, TEXT), room=178)
    write(place, (20, 178), tr("Workers placed"), caption(18), room=134)
    write(place, (20, 219), tr("Extra, in total"), caption(18), room=134)


def _surcharge_cell(place: Canvas, workers: int) -> Canvas:
    return place.at(103 + workers * 55, 156)


def draw_play(canvas: Canvas, scene: Scene) -> None:
    _draw_last_turn(canvas.at(*_LAST_TURN), scene)
    _draw_whose(canvas.at(*_KEY_AT).at(0, 64 + len(_KEY) * _ROW), scene)
    _draw_placing(canvas.at(*_PLACE), scene)
    _draw_reminders(canvas.at(*_REMEMBER), scene)


def _tribe_note(canvas: Canvas, scene: Scene, *subjects: exceptions.Subject) -> Runs:
    """Say whose tribe a panel follows or, for the whole table, whose differs from it."""
    if scene.view.seat is not None and exceptions.tribe_differs(scene.reader.fate, *subjects):
        name = shortened(canvas, scene.names[scene.view.seat], 18, 120)
        return filled(
            tr("for {name}, as {tribe}"),
            str,
            name=name,
            tribe=tribes.NAMES[scene.reader.fate.tribe],
        )
    if seats := scene.seats_differing(*subjects):
        return filled(
            tr("differs for {players} (see Tribes)"),
            str,
            players=[scene.tokens[seat] for seat in seats],
        )
    return []


def _draw_placing(canvas: Canvas, scene: Scene) -> None:
    note = _tribe_note(canvas, scene, exceptions.placing, exceptions.surcharges)
    if exceptions.prophecy_differs(scene.reader.fate, exceptions.placing):
        note = [icons.OMEN, " ", *(note or [tr("with the prophecy’s price")])]
    heading(canvas, (20, 28), 462, tr("Place"), note or tr("lowest free space, pay its number"), 19)

    prices = [
        (re.split("[ ・]", gear.title)[0], colours.GEAR[gear], scene.prices.get(gear))
        for gear in Gear
    ]
    prices.append((trc("the start space", "Start"), TEXT, scene.prices.get(None)))
    for index, (name, colour, price) in enumerate(prices):
        cell = canvas.at(14 + index % 3 * 159, 50 + index // 3 * 48)
        cell.box(0, 0, 154, 43, BACKGROUND, 8)
        cell.box(0, 0, 6, 43, colour, 3)
        write(cell, (13, 22), name, Style(19, colour=colour), room=90)
        runs: Runs = [Quiet(tr("full") + " ")] if price is None else [str(price), goods.CORN]
        write(cell, (150, 22), runs, Style(23, 26, quiet_size=19), "right", room=48)
    for workers, extra in enumerate(scene.reader.customs.surcharges()[1:], 1):
        cell = _surcharge_cell(canvas, workers)
        write(cell, (26, 63), [str(extra), goods.CORN], Style(20, 22, HEADING), "centre")


def _reminders(scene: Scene) -> list[tuple[Runs, str]]:
    customs = scene.reader.customs
    fee, alms = customs.step_down_fee(1, has_free_choice=False), customs.beggar_corn()
    step_down: tuple[Runs, str] = (
        [pay(fee, goods.CORN)],
        tr("per space, to use a lower action instead"),
    )
    if fee < 0:
        step_down = [f"+{-fee}", goods.CORN], tr("for using any lower action instead")
    food: Runs = [goods.FOOD]
    if exceptions.prophecy_differs(scene.reader.fate, exceptions.feeding):
        food = [goods.FOOD, icons.OMEN]
    return [
        step_down,
        ([goods.WOOD_TILE, "→", goods.CORN_TILE], tr("burn jungle: corn, but drop a temple step")),
        ([str(alms), goods.CORN], tr("beg with 0–{most} corn: drop a temple step", most=alms - 1)),
        ([icons.LIGHT], tr("light side + start space: may skip a day")),
        (
            food,
            tr(
                "each worker eats {ration} corn, or costs {starving_vp} VP",
                ration=customs.ration(),
                starving_vp=-customs.starving_vp(),
            ),
        ),
        (
            [goods.vp(1)],
            tr(
                "per {corn_per_vp} corn at the end; {skull_vp} per skull",
                corn_per_vp=printed.CORN_PER_VP,
                skull_vp=printed.SKULL_VP,
            ),
        ),
        ([str(scene.position.bank_skulls), goods.SKULL], tr("skulls left in the bank")),
    ]


def _draw_reminders(canvas: Canvas, scene: Scene) -> None:
    subjects = exceptions.stepping_down, exceptions.begging, exceptions.feeding
    heading(canvas, (20, 28), 462, tr("Remember"), _tribe_note(canvas, scene, *subjects), 19)
    for line, (sign, meaning) in enumerate(_reminders(scene)):
        write(canvas, (62, 64 + line * _ROW), sign, Style(20, 28), "centre")
        write(canvas, (116, 64 + line * _ROW), meaning, caption(19, TEXT), room=372)


def _draw_whose(canvas: Canvas, scene: Scene) -> None:
    """Draw the key's last line, which says whose technology the rewards include.

    A board for the whole channel has nobody's technology.
    """
    if scene.view.seat is None or not any(scene.reader.tech):
        note: Runs = [tr("Rewards are as printed.")]
        if scene.position.prophecy:
            note = [icons.OMEN, " " + tr("marks the prophecy")]
        write(canvas, (16, 0), note, caption(17, TEXT)._replace(icon=24), room=216)
        return
    name = shortened(canvas, scene.names[scene.view.seat], 17, 84)
    write(canvas, (32, 0), [Tinted("2", colours.BOOSTED)], Style(24), "centre")
    write(
        canvas,
        (55, 0),
        filled(tr("with {name}’s tech"), str, name=name),
        caption(17, TEXT),
        room=178,
    )


def _draw_last_turn(canvas: Canvas, scene: Scene) -> None:
    canvas.icon(SPARK, (26, 28), 20)
    title = tr("This turn") if scene.changes.is_draft else tr("Last turn")
    capitals(canvas, (44, 28), title, 19, HIGHLIGHT, room=186)
    if not scene.turns:
        write(canvas, (16, 68), tr("Nobody has moved yet."), caption(17), room=210)
        return
    y = _draw_turn(canvas, scene, scene.turns[-1], 50)
    for earlier in reversed(scene.turns[:-1]):
        if y + 36 + 44 * len(story.deeds(earlier)) > _TALL_HEIGHT - 10:
            break
        y = _draw_turn(canvas, scene, earlier, y + 4)


def _draw_turn(canvas: Canvas, scene: Scene, events: Sequence[AnyEvent], top: float) -> float:
    """Draw who moved and a box for each deed, as large as fits. Return the y where it ends."""
    deeds, room = story.deeds(events), _TALL_WIDTH - 40
    seat = next(event.seat for event in events if isinstance(event, SeatEvent))
    name = shortened(canvas, scene.names[seat], 19, 92)
    write(
        canvas,
        (14, top + 15),
        [scene.tokens[seat], " ", *_who_did(name, events)],
        Style(19, 26),
        room=room + 14,
    )

    y, style = top + 32, Style(19, 26, quiet_size=17)
    for percent in range(100, 0, -5):
        scale = percent / 100
        outcomes = [wrapped(canvas, _outcome(deed), style, room / scale) for deed in deeds]
        heights = [
            34 if isinstance(deed[0], Placed) else 30 + 29 * len(lines)
            for deed, lines in zip(deeds, outcomes, strict=True)
        ]
        if y + (sum(heights) + 4 * len(heights)) * scale <= _TALL_HEIGHT - 8:
            break
    for deed, lines, height in zip(deeds, outcomes, heights, strict=True):
        box, width = canvas.at(12, y, scale), (_TALL_WIDTH - 24) / scale
        box.box(0, 0, width, height, BACKGROUND, 8)
        write(box, (9, 17), [_deed_title(deed)], style, room=width - 18)
        for number, line in enumerate(lines):
            if isinstance(deed[0], Placed):
                write(box, (width - 4, 17), line, style, "right", room=70)
            else:
                write(box, (7, 43 + 29 * number), line, style, room=width - 12)
        y += (height + 4) * scale
    return y


def _who_did(name: Name, events: Sequence[AnyEvent]) -> Runs:
    placed, picked = story.moved(events)
    if placed:
        message = tr("{name} placed {workers}")
    elif picked:
        message = tr("{name} picked up {workers}")
    elif any(isinstance(event, Ended) for event in events):
        message = tr("{name} passed")
    elif any(isinstance(event, Begged) for event in events):
        message = tr("{name} begged")
    else:
        message = tr("{name} sold")
    return filled(message, name=name, workers=Quiet(str(placed or picked)))


def _deed_title(deed: Sequence[AnyEvent]) -> Tinted:
    event, space = deed[0], None
    if isinstance(event, Placed):
        space = event.space
    elif isinstance(event, PickedUp):
        space = event.action or event.space
    if space:
        return Tinted(space.title, colours.GEAR[space.gear])
    return Tinted(tr("Begging") if isinstance(event, Begged) else story.deed_title(deed), MUTED)


def _outcome(deed: Sequence[AnyEvent]) -> list[Runs]:
    paid, gained = story.total(deed, Paid), story.total(deed, Gained)
    pieces: list[Runs] = [[Pay(spaced([amount]))] for amount in amounts(paid, "−")]
    pieces += amounts(gained, "+")
    for event in deed:
        match event:
            case Angered(_, temple):
                pieces.append([pay(1, icons.TEMPLE[temple])])
            case Climbed(_, temple):
                pieces.append([icons.TEMPLE[temple]])
            case Scored(_, points):
                pieces.append([goods.vp(points)])
            case Advanced(_, track, level, bonus):
                pieces.append(
                    [
                        icons.TRACK[track],
                        Quiet(tr("bonus") if bonus else tr("level {level}", level=level)),
                    ]
                )
            case Built(_, tile):
                pieces.append([TILE_NAMES[tile]])
            case Renovated(_, tile):
                pieces.append([Quiet(tr("over {tile_name}", tile_name=TILE_NAMES[tile]))])
            case Lowered(_, track):
                pieces.append([pay(1, icons.TRACK[track])])
            case Declined():
                pieces.append([Quiet(tr("toll unpaid"))])
            case GainedWorker():
                pieces.append([goods.NEW_WORKER])
    return [[*piece, " "] for piece in pieces]
