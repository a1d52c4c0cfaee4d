"""A turn's own question, laid out for tapping: place, pick up or beg."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.language import tr
from engine.tzolkin.answers import answers
from engine.tzolkin.expansion import quick
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import parse, with_verb
from engine.tzolkin.wording.choices.labels import Trial, fitted
from engine.tzolkin.wording.choices.picks import picks
from engine.tzolkin.wording.choices.places import places
from engine.tzolkin.wording.summaries.status import warnings
from engine.wording import Choice, Group, Menu, back

_BESIDE_PLACING = 5
"""With more controls than this for picking up, a phone has no room for placing too."""
_BESIDE_BEGGING = 7
"""With more controls than this in all, begging gets a page of its own."""


def _controls(groups: Sequence[Group]) -> int:
    return sum(1 if group.title else len(group.choices) for group in groups)


class Moves:
    def __init__(self, view: View) -> None:
        self._view = view
        self._position = view.position
        self._steps = list(answers(view.position))
        self._trial = Trial(view)

    def _with(self, verb: str) -> list[str]:
        return with_verb(self._steps, verb)

    def menu(self, page: str) -> Menu:
        must_beg = self._with("beg") == self._steps
        if must_beg or (page == "beg" and self._with("beg")):
            return self._begging(can_go_back=not must_beg)
        if page == "sell" and self._with("sell"):
            return self._selling()
        links = [Choice(tr("Sell a block"), page="sell", aside=True)] if self._with("sell") else []
        return self._with_ending(self._with_begging(self._workers(page, links)))

    def _workers(self, page: str, links: list[Choice]) -> Menu:
        position = self._position
        can_place, can_pick = bool(self._with("place")), bool(self._with("pick"))
        groups, notes = picks(position, self._with("pick"), self._trial)
        if can_place and (page == "place" or not can_pick):
            groups, notes = places(position, self._with("place"), self._trial)
            prompt = (
                tr("Place another, or end your turn.") if position.placed else tr("Place a worker.")
            )
            topic, links = "placing", [back()] if can_pick else links
        elif can_place and _controls(groups) <= _BESIDE_PLACING:
            (first, *rest), too_dear = places(position, self._with("place"), self._trial)
            prompt, heading = (
                (tr("You may now pick up one worker…"), tr("**…or place more first.**"))
                if position.placed
                else (tr("Pick up workers…"), tr("**…or place some.**"))
            )
            topic = "a turn"
            groups += [replace(first, heading="\n".join([heading, *too_dear])), *rest]
        elif can_pick:
            prompt, topic = self._picking_prompt(), "picking up"
            if can_place:
                label = tr("Place more first") if position.placed else tr("Place instead")
                links = [Choice(label, page="place"), *links]
        else:
            has_moved = position.placed or position.picked
            prompt = tr("You have no more moves.") if has_moved else tr("You can afford no space.")
            topic = "a turn"
        if links:
            groups = [*groups, Group(links)]
        return Menu(prompt, groups, ["gears"], topic, notes)

    def _picking_prompt(self) -> str:
        if self._position.placed:
            return tr("You may now pick up one worker, or end your turn.")
        return (
            tr("Pick up another, or end your turn.")
            if self._position.picked
            else tr("Pick up a worker.")
        )

    def _with_begging(self, menu: Menu) -> Menu:
        if not self._with("beg"):
            return menu
        if _controls(menu.groups) > _BESIDE_BEGGING:
            begging = Group([Choice(tr("Beg"), page="beg", aside=True)])
        else:
            begging = Group(self._begs(), heading=tr("**…or beg first.**"))
        return replace(menu, groups=[*menu.groups, begging])

    def _begs(self) -> list[Choice]:
        return [Choice(str(self._trial.outcome(step)), step) for step in self._with("beg")]

    def _with_ending(self, menu: Menu) -> Menu:
        if self._with("quick"):
            return self._with_quick_action(menu)
        if not self._with("end"):
            return menu
        label = tr("End turn") if self._position.placed or self._position.picked else tr("Pass")
        return replace(menu, finish=Choice(label, "end"), warnings=warnings(self._view))

    def _with_quick_action(self, menu: Menu) -> Menu:
        """Add the quick action's button. If the action asks nothing, End turn does it too."""
        action, after = self._trial.outcome("quick"), self._trial.after("quick")
        groups = [*menu.groups, Group([fitted(tr("Quick action"), "quick", action)])]
        if after.position.pending:
            prompt = tr("Do your quick action.")
            if self._with("place") or self._with("pick"):
                prompt = tr("Move more workers first, or do your quick action.")
            return replace(menu, prompt=prompt, groups=groups)
        why = quick.obstacle(self._position)
        note = (
            tr("Your quick action is lost: {why}.", why=why)
            if why
            else tr("End turn does your quick action too.")
        )
        return replace(
            menu,
            groups=groups,
            notes=[*menu.notes, note],
            finish=Choice(tr("End turn"), "quick, end"),
            warnings=warnings(after),
        )

    def _begging(self, can_go_back: bool) -> Menu:
        choices = self._begs()
        corn = self._position.player.customs.beggar_corn()
        return Menu(
            tr("Beg up to {corn} corn. In which temple do you step down?", corn=corn),
            [Group(choices), Group([back()])] if can_go_back else [Group(choices)],
            ["temples"],
            "begging",
            [] if can_go_back else [tr("You can afford no space, so you must beg.")],
        )

    def _selling(self) -> Menu:
        choices = [
            Choice(str(self._trial.outcome(step)), step, icon=parse(step).blocks[0])
            for step in self._with("sell")
        ]
        prompt = tr("Which block do you sell? You may sell one a turn.")
        return Menu(prompt, [Group(choices), Group([back()])], ["gears"], "Xaman Ek")
