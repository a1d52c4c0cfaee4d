"""Buttons, lists and the messages that hold them.

A control's id is `verb:table:details`, and `clicks` routes by that alone. Nothing is kept in
memory, so every control ever posted still works after a restart.
"""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

import discord
from discord import ButtonStyle, ui

from bot.chat.ui import limits
from bot.chat.ui.limits import clipped
from engine.language import tr
from renderer.compression import zlib
from renderer.picture import Picture

Item: TypeAlias = ui.Item[Any]
AnyView = TypeVar("AnyView", ui.View, ui.LayoutView)

HOME, MY_GAMES, NEW_TABLE, NEXT_GAME, MORE, WHAT_IF = "home", "games", "new", "next", "more", "if"
"""The verbs of the cards to which many others lead."""
_END_OF_LIST = re.compile(r"^(- .*\n)(?!- |\n)", re.MULTILINE)


def control_id(verb: str, *details: object) -> str:
    return ":".join([verb, *map(str, details)])


def button(
    label: str,
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
    emoji: str | None = None,
) -> Item:
    label = clipped(label, limits.BUTTON_LABEL)
    return ui.Button(label=label, custom_id=custom_id, style=style, disabled=disabled, emoji=emoji)


def option(
    label: str, value: str, detail: str = "", is_chosen: bool = False, emoji: str | None = None
) -> discord.SelectOption:
    description = clipped(detail, limits.OPTION_TEXT) or None
    return discord.SelectOption(
        label=clipped(label, limits.OPTION_TEXT),
        value=value,
        description=description,
        default=is_chosen,
        emoji=emoji,
    )


def stamped(value: str, version: int) -> str:
    """Add a version to the value of a list's option.

    A client may keep a list's choice when a message is edited, and then ignore it next time.
    """
    return f"{value}#{version}"


def unstamped(value: str) -> str:
    """Remove the version that `stamped` added."""
    return re.sub(r"#[0-9]+$", "", value)


def drop_down(title: str, custom_id: str, options: Iterable[discord.SelectOption]) -> Item:
    placeholder = clipped(title, limits.PLACEHOLDER)
    return ui.Select(custom_id=custom_id, placeholder=placeholder, options=list(options))


def checklist(title: str, custom_id: str, options: Sequence[discord.SelectOption]) -> Item:
    """Make a list in which any number of the options can be on."""
    return ui.Select(
        custom_id=custom_id,
        placeholder=clipped(title, limits.PLACEHOLDER),
        options=list(options),
        min_values=0,
        max_values=len(options),
    )


def home_button() -> Item:
    return button(tr("Home"), HOME)


def my_games_button() -> Item:
    return button(tr("My games"), control_id(MY_GAMES, 0))


def new_table_button() -> Item:
    return button(tr("New table"), NEW_TABLE)


def play_button(table_id: int, label: str = "") -> Item:
    """Make a button that opens a table's panel, wherever it is pressed."""
    return button(label or tr("Play"), control_id("turn", table_id), ButtonStyle.primary)


def what_if_button(table_id: int, after_turn: int) -> Item:
    return button(tr("What if"), control_id(WHAT_IF, table_id, after_turn))


class Field(NamedTuple):
    """A box for text in a form. It may be left empty."""

    name: str
    label: str
    hint: str
    longest: int
    value: str = ""
    is_long: bool = False


def form(title: str, custom_id: str, *fields: Field) -> ui.Modal:
    modal = ui.Modal(title=clipped(title, limits.FORM_LABEL), custom_id=custom_id, timeout=None)
    for field in fields:
        box = ui.TextInput[Any](
            custom_id=field.name,
            default=field.value or None,
            max_length=field.longest,
            required=False,
            style=discord.TextStyle.paragraph if field.is_long else discord.TextStyle.short,
        )
        label, hint = clipped(field.label, limits.FORM_LABEL), clipped(field.hint, limits.FORM_HINT)
        modal.add_item(ui.Label(text=label, description=hint, component=box))
    modal.stop()  # Its answer is routed by its id, as a click is.
    return modal


def rows(buttons: Sequence[Item], across: int = limits.BUTTONS_IN_ROW) -> list[Item]:
    return [
        ui.ActionRow(*buttons[start : start + across]) for start in range(0, len(buttons), across)
    ]


def page_turners(verb: str, page: int, has_more: bool, *details: object) -> list[Item]:
    """Return the buttons that turn pages, which count from 0. A lone page has none."""
    if page <= 0 and not has_more:
        return []
    return [
        button(
            tr("Earlier page"), control_id(verb, max(0, page - 1), *details, "-"), disabled=not page
        ),
        button(tr("Next page"), control_id(verb, page + 1, *details), disabled=not has_more),
    ]


def text(*lines: str, limit: int = limits.LAYOUT_TEXT) -> Item:
    # Without a blank line, markdown takes what follows a list for part of its last item.
    words = _END_OF_LIST.sub(r"\1\n", "\n".join(filter(None, lines)))
    return ui.TextDisplay(clipped(words, limit))


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None

    @classmethod
    def of(cls, picture: Picture) -> "Upload":
        """Make an upload of a picture, named after a checksum of its content.

        That way no client shows an earlier picture in its place.
        """
        name = f"{picture.part}-{zlib.crc32(picture.png):08x}.png"
        return cls(name, picture.png, clipped(picture.alt, limits.ALT_TEXT))

    def file(self) -> discord.File:
        """Make a new `discord.File`. Sending uses one up, so each attempt needs its own."""
        return discord.File(io.BytesIO(self.data), self.name, description=self.alt)


def gallery(uploads: Sequence[Upload]) -> list[Item]:
    """Show the pictures one under another, since a gallery of several crops them."""
    return [
        ui.MediaGallery(
            discord.MediaGalleryItem(f"attachment://{upload.name}", description=upload.alt)
        )
        for upload in uploads
    ]


def count(items: Iterable[Item]) -> int:
    """Count components as Discord does, for which a row and each thing in it is one."""
    return sum(1 + len(item.children) if isinstance(item, ui.ActionRow) else 1 for item in items)


def fitted(items: Sequence[Item]) -> list[Item]:
    """Return the items as they are, or packed closer if a message could not hold so many.

    Packing drops the dividers, and joins neighbouring texts and neighbouring rows of buttons.
    The last row stays as it is, since a second tap must find the same button there.
    """
    if count(items) <= limits.COMPONENTS:
        return list(items)
    packed: list[Item] = []
    for item in items[:-1]:
        if isinstance(item, ui.Separator):
            continue
        if packed and (joined := _joined(packed[-1], item)):
            packed[-1] = joined
        else:
            packed.append(item)
    return [*packed, items[-1]]


def _joined(first: Item, second: Item) -> Item | None:
    if isinstance(first, ui.TextDisplay) and isinstance(second, ui.TextDisplay):
        return text(first.content, second.content)
    if isinstance(first, ui.ActionRow) and isinstance(second, ui.ActionRow):
        both = [*first.children, *second.children]
        if len(both) <= limits.BUTTONS_IN_ROW and all(isinstance(each, ui.Button) for each in both):
            return ui.ActionRow(*both)
    return None


class Card(NamedTuple):
    """A Components V2 message."""

    items: Sequence[Item]
    uploads: Sequence[Upload] = ()

    def view(self) -> ui.LayoutView:
        """Build the layout. It has no container, whose padding would narrow a phone's picture."""
        return _filled(ui.LayoutView(timeout=None), self.items)

    def offers(self, custom_id: str) -> bool:
        """Say whether that control is on the card, and can be used."""
        return any(
            isinstance(item, ui.Button | ui.Select)
            and item.custom_id == custom_id
            and not item.disabled
            for item in self.view().walk_children()
        )

    def without_pictures(self, note: str) -> "Card":
        """Return a copy with the note in place of the pictures, if there is room for the note."""
        room = limits.LAYOUT_TEXT - self.view().content_length()
        items = [item for item in self.items if not isinstance(item, ui.MediaGallery)]
        return Card([text(note), *items] if len(note) <= room else items)

    def without_emojis(self) -> "Card":
        """Remove the custom emojis from this card's items, in place, and return the card."""
        for item in self.view().walk_children():
            if isinstance(item, ui.TextDisplay):
                item.content = re.sub(r"<:\w+:\d+> ?", "", item.content)
            elif isinstance(item, ui.Button):
                item.emoji = None
            elif isinstance(item, ui.Select):
                for each in item.options:
                    each.emoji = None
        return self


def classic_view(items: Iterable[Item]) -> ui.View:
    return _filled(ui.View(timeout=None), items)


def _filled(view: AnyView, items: Iterable[Item]) -> AnyView:
    for item in items:
        view.add_item(item)
    view.stop()  # discord.py keeps a running view in memory for ever.
    return view
