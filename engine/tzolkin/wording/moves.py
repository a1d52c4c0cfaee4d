"""A turn's own question, laid out for tapping: place, pick up or beg.

What gets a button follows from the rules alone, so that no button is a hint.
"""

from engine.tzolkin import actions, picking, placing
from engine.tzolkin import events as e
from engine.tzolkin.answers import answers
from engine.tzolkin.components import BEGGAR_CORN, SPACES, WHEELS
from engine.tzolkin.pieces import Space
from engine.tzolkin.state import Position, View
from engine.tzolkin.wording import story
from engine.tzolkin.wording.labels import Trial, fitted
from engine.tzolkin.wording.status import warnings
from engine.tzolkin.wording.terms import START_ICON, gear_icon
from engine.wording import BACK, Choice, Group, Menu, lists

_BESIDE_PLACING = 4
"""With more controls than this for picking up, a phone has no room for placing too."""
_MOST_PICK_BUTTONS = 8
_MOST_PICK_LISTS = 3


class Moves:
    def __init__(self, view: View) -> None:
        self._view = view
        self._position = view.position
        self._steps = list(answers(view.position))
        self._trial = Trial(view)

    def _with(self, verb: str) -> list[str]:
        return [step for step in self._steps if step.partition(" ")[0] == verb]

    def menu(self, page: str) -> Menu:
        can_place, can_pick = bool(self._with("place")), bool(self._with("pick"))
        if self._with("beg") and (page == "beg" or not (can_place or can_pick)):
            return self._begging(can_go_back=can_place or can_pick)
        picks, notes = self._picking() if can_pick else ([], [])
        links = [Choice("Beg", page="beg", aside=True)] * bool(self._with("beg"))
        if can_place and (page == "place" or not can_pick):
            places, notes = self._placing()
            prompt = (
                "Place another, or end your turn." if self._position.placed else "Place a worker."
            )
            groups, topic, links = [Group(places)], "placing", [BACK] if can_pick else links
        elif (
            can_place and sum(1 if it.title else len(it.choices) for it in picks) <= _BESIDE_PLACING
        ):
            places, too_dear = self._placing()
            prompt, topic, notes = "Pick up workers…", "a turn", notes
            groups = [*picks, Group(places, heading="\n".join(["**…or place some.**", *too_dear]))]
        elif can_pick:
            prompt = (
                "Pick up another, or end your turn."
                if self._position.picked
                else "Pick up a worker."
            )
            groups, topic = picks, "picking up"
            links = [Choice("Place instead", page="place")] * can_place + links
        else:
            prompt, groups, topic = "You have no more moves.", [], "a turn"
        can_end = "end" in self._steps
        return Menu(
            prompt,
            [*groups, Group(links)] if links else groups,
            pictures=["gears"],
            topic=topic,
            notes=notes,
            finish=Choice("End turn", "end") if can_end else None,
            warnings=warnings(self._view) if can_end else (),
        )

    def _placing(self) -> tuple[list[Choice], list[str]]:
        choices, reached, notes = [], set(), []
        for step in self._with("place"):
            events = self._trial.outcome(step).events
            placed = events[0]
            assert isinstance(placed, e.Placed)
            price = ", ".join(story.costs(events))
            if placed.space:
                label, icon = f"{placed.space.title} · {price or 'free'}", gear_icon(placed.space)
            else:
                label, icon = _start_label(price, self._position.pile), START_ICON
            choices.append(Choice(label, step, icon=icon))
            reached.add(placed.space)
            if placed.pity:
                notes = ["The gods take pity: one worker, for all the corn you have."]
        too_dear = [
            f"{space.title if space else 'Start space'} (−{price})"
            for space, price in placing.prices(self._position).items()
            if space not in reached
        ]
        if too_dear and not notes:
            notes = [f"Too little corn for {', '.join(too_dear)}."]
        return choices, notes

    def _picking(self) -> tuple[list[Group], list[str]]:
        """Each worker's own action is a button. One with a free choice gets a list of its own."""
        position, notes = self._position, []
        buttons: list[Choice] = []
        free_choices: list[Group] = []
        others: list[Choice] = []
        workers = position.workers_of(position.seat)
        for number, space in enumerate(workers, 1):
            steps = [step for step in self._with("pick") if step.split()[1] == str(space)]
            if note := _why_idle(position, space, len(steps) > 1):
                notes.append(note)
            if (own := f"pick {space} {space}") in steps:
                room = _MOST_PICK_BUTTONS - len(buttons) - (len(workers) - number)
                ways = self._ways(own) if len(self._ways(own)) <= room else [own]
                buttons += [self._own(space, it) for it in ways]
                steps = [it for it in steps if it not in ways]
            elif (
                len(steps) > 1 and _has_free_choice(space) and len(free_choices) < _MOST_PICK_LISTS
            ):
                choices = [action_choice(self._trial, it) for it in steps]
                free_choices.append(Group(choices, f"{space.title} · choose an action"))
                continue
            others += [self._other(space, it) for it in steps]
        title = "Other ways to pick up" if buttons or free_choices else "Pick up a worker"
        return [*[Group(buttons)] * bool(buttons), *free_choices, *lists(title, others)], notes

    def _ways(self, own: str) -> list[str]:
        """A harvest is chosen with the worker. Burning angers the gods, so it stays in the list."""
        harvests = [it for it in self._trial.asks(own) if it.startswith("harvest")]
        return [f"{own}, {it}" for it in harvests] or [own]

    def _own(self, space: Space, steps: str) -> Choice:
        return fitted(space.title, steps, self._trial.outcome(steps), gear_icon(space))

    def _other(self, space: Space, step: str) -> Choice:
        action, icon = SPACES.get(step.split()[-1]), gear_icon(space)
        if action is None:
            return Choice(f"{space.title} · take it back unused", step, icon=icon)
        name = space.title if action == space else f"{space.title} as {action.number}"
        return fitted(name, step, self._trial.outcome(step), icon)

    def _begging(self, can_go_back: bool) -> Menu:
        choices = [Choice(str(self._trial.outcome(step)), step) for step in self._with("beg")]
        return Menu(
            f"Beg up to {BEGGAR_CORN} corn. In which temple do you step down?",
            [Group(choices), *[Group([BACK])] * can_go_back],
            ["temples"],
            "begging",
            [] if can_go_back else ["You can afford no space, so you must beg."],
        )


def action_choice(trial: Trial, step: str) -> Choice:
    if (action := SPACES.get(step.split()[-1])) is None:
        return Choice("Take it back unused", step)
    return fitted(action.title, step, trial.outcome(step), gear_icon(action))


def _start_label(price: str, pile: int) -> str:
    if not pile:
        return f"Start space · {price or 'free'}, no pile"
    return f"Start space · {price} → pile +{pile}" if price else f"Start space · +{pile} corn pile"


def _has_free_choice(space: Space) -> bool:
    return space.number > WHEELS[space.gear].last_action


def _why_idle(position: Position, space: Space, has_action: bool) -> str | None:
    fees = picking.fees(position.player, space)
    if space in fees:
        obstacle = actions.obstacle(position, space)
        return f"{space.title} is closed to you: {obstacle}." if obstacle else None
    if has_action:
        return None
    if _has_free_choice(space):
        return f"{space.title}: {actions.obstacle(position, next(iter(fees)))}."
    return f"{space.title} has no action."
