"""Leaving alone the second tap of a double tap on a private card.

It arrives either on the control that was just used, or on whatever has taken that one's place.
"""

from collections.abc import Awaitable, Callable

import discord
from cachebox import LRUCache

from bot.chat.ui.reply import Reply

TOO_SOON_TO_READ = 0.6
"""Seconds from a card's change at Discord to a tap's arrival there."""
_CARDS_REMEMBERED = 2000


class DoubleTaps:
    def __init__(self) -> None:
        self._spent: LRUCache[int, tuple[str, str]] = LRUCache(_CARDS_REMEMBERED)
        """By card: the control that was last used there, if that use took it off the card."""
        self.can_time_taps = False
        """True only with a real gateway, since simcord's clock stands still."""

    async def sift(self, route: Callable[[Reply], Awaitable[None]], reply: Reply) -> None:
        """Route a click unless it is a second tap. The card then keeps the first tap's answer."""
        card, data = reply.interaction.message, dict(reply.interaction.data or {})
        if card is None or not reply.is_on_card:
            await route(reply)
            return
        if reply.interaction.type == discord.InteractionType.modal_submit:
            self._spent.pop(card.id, None)  # A form is sent once, and it redraws the card.
            await route(reply)
            return
        if self.can_time_taps and card.edited_at:
            since_change = reply.interaction.created_at - card.edited_at
            if 0 <= since_change.total_seconds() < TOO_SOON_TO_READ:
                return
        custom_id = str(data.get("custom_id"))
        control = (custom_id, str(data.get("values")))
        async with reply.host.lock(("tap", card.id, control)):
            if self._spent.get(card.id) == control:
                return
            self._spent.pop(card.id, None)
            await route(reply)
            if reply.shown and not reply.shown.offers(custom_id):
                self._spent[card.id] = control
