"""A menu as controls, for the turn panel, a plan and a What if."""

from collections.abc import Mapping
from typing import NamedTuple

from discord import ButtonStyle, SelectOption, ui

from bot.chat.ui import controls, drawing, phrasing
from bot.chat.ui.controls import Item, Upload, button, control_id, option, text
from bot.chat.ui.reply import Reader
from bot.host.play.views import Sight
from engine.language import tr
from engine.phrasing import labelled
from engine.wording import Choice, Group, Menu

EXPLAIN = "explain"
QUESTION, WARNINGS = 1100, 450
"""The most characters that the question and its warnings may each take."""


class Asking(NamedTuple):
    """A builder of a question's controls, whose ids carry the table and the version."""

    table_id: int
    version: int
    """A seat's revision, or the mark of a plan or a What if."""
    prefix: str = ""
    """Put before the verb in every control's id."""
    emojis: Mapping[str, str] = {}
    scope: tuple[int, ...] = ()
    """Put after the table in every control's id."""

    def id(self, verb: str, *details: object) -> str:
        return control_id(self.prefix + verb, self.table_id, *self.scope, self.version, *details)

    def button(self, choice: Choice, style: ButtonStyle) -> Item:
        emoji = self.emojis.get(choice.icon)
        if choice.steps:
            return button(choice.label, self.id("step", choice.steps), style, emoji=emoji)
        style = ButtonStyle.secondary if choice.aside else style
        return button(choice.label, self.id("page", choice.page), style, emoji=emoji)

    def option(
        self, label: str, value: str, detail: str = "", emoji: str | None = None
    ) -> SelectOption:
        return option(label, controls.stamped(value, self.version), detail, emoji=emoji)

    def question(self, menu: Menu) -> list[Item]:
        buttons = [choice for group in menu.groups if not group.title for choice in group.choices]
        details = [
            "-# " + labelled(choice.label.partition(" · ")[0], choice.detail)
            for choice in buttons
            if choice.detail
        ]
        room = QUESTION - sum(len(group.heading) for group in menu.groups)
        prompt = menu.prompt + " " + tr("This is final.") if menu.is_final else menu.prompt
        items = [text(f"**{prompt}**", *menu.notes, *dict.fromkeys(details), limit=room)]
        for number, group in enumerate(menu.groups):
            if group.heading:
                items.append(text(group.heading))
            items += self._answers(group, number)
        return items

    def _answers(self, group: Group, number: int) -> list[Item]:
        if not group.title:
            buttons = [self.button(choice, ButtonStyle.primary) for choice in group.choices]
            return controls.rows(buttons, across=group.across or (2 if len(buttons) > 3 else 3))
        verb = "step" if group.choices[0].steps else "page"
        options = [
            self.option(
                choice.label,
                choice.steps or choice.page,
                choice.detail,
                self.emojis.get(choice.icon),
            )
            for choice in group.choices
        ]
        return [ui.ActionRow(controls.drop_down(group.title, self.id(verb, number), options))]

    def view_menu(self, sight: Sight, page: str, can_explain: bool) -> Item:
        parts = sight.game.pictures.parts(sight.view)
        options = [self.option(title, part) for part, title in parts.items()]
        if can_explain:
            options.append(self.option(tr("Explain this"), EXPLAIN))
        return ui.ActionRow(controls.drop_down(tr("View…"), self.id("view", page), options))


def warnings(menu: Menu) -> list[Item]:
    return (
        [text(*(f"⚠️ {warning}" for warning in menu.warnings), limit=WARNINGS)]
        if menu.warnings
        else []
    )


async def illustrated(
    reply: Reader, sight: Sight, menu: Menu | None, part: str, notice: str
) -> tuple[list[Upload], str]:
    """Return the pictures for the question, or for the part asked for, and the notice to show."""
    if menu and part == EXPLAIN:
        topic = sight.game.wording.explain(menu.topic)[0]
        notice = phrasing.explained(topic.for_reader(sight.view))
    elif part == "standings":
        notice = f"{notice}\n{phrasing.as_things_stand(sight)}".strip()
    parts = (
        [part] if part in sight.game.pictures.parts(sight.view) else menu.pictures if menu else []
    )
    if parts and not drawing.is_allowed(reply, sight.table):
        parts, notice = [], f"{notice}\n-# {drawing.too_many()}".strip()
    return await drawing.if_possible(reply.host, sight, parts), notice
