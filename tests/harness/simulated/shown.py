"""A message of simcord's, as a person sees it."""

import re
from datetime import datetime

import discord
from simcord.components import walk_components
from simcord.results import ResponseMessage

from tests.harness.simulated.shortcuts import BLANK

BUTTON, SELECT, PEOPLE, CHANNELS, TEXT, GALLERY = 2, 3, 5, 8, 10, 12


class Shown:
    """A message as a person sees it now."""

    read = staticmethod(str)
    """How its words are read. Under the pseudo-language, this puts them back into English."""

    def __init__(self, env, stored):
        self.env, self.stored = env, stored
        self.handle = ResponseMessage(env, stored)

    def _of_type(self, kind):
        return [
            component
            for component in walk_components(self.stored.components)
            if component["type"] == kind
        ]

    @property
    def text(self):
        texts = [self.stored.content, *(part["content"] for part in self._of_type(TEXT))]
        return self.read("\n".join(filter(None, texts)))

    @property
    def words(self):
        """Return the text without its emojis."""
        return re.sub(r"<:\w+:\d+> ", "", self.text)

    @property
    def emojis(self):
        """Map the label of each button that has an emoji to the emoji's name."""
        return {
            button["label"]: button["emoji"]["name"]
            for button in self._of_type(BUTTON)
            if button.get("emoji")
        }

    @property
    def buttons(self):
        """Map each label to the id of the first button that has it."""
        found = {}
        for button in self._of_type(BUTTON):
            if not button.get("disabled"):
                found.setdefault(self.read(button["label"]), button["custom_id"])
        return found

    def button_for(self, verb):
        """Return the label of the first button with this verb, in whatever language."""
        return next(
            label
            for label, custom_id in self.buttons.items()
            if custom_id.partition(":")[0] == verb
        )

    @property
    def lists(self):
        kinds = (SELECT, PEOPLE, CHANNELS)
        return {
            self.read(menu["placeholder"]): menu for kind in kinds for menu in self._of_type(kind)
        }

    @property
    def pictures(self):
        return [attachment["filename"].partition("-")[0] for attachment in self.stored.attachments]

    @property
    def pings(self):
        return set(self.stored.ping_user_ids)

    @property
    def is_silent(self):
        return discord.MessageFlags._from_value(self.stored.flags).suppress_notifications

    @property
    def sent_at(self):
        return datetime.fromisoformat(self.stored.timestamp).timestamp()

    @property
    def is_the_bots(self):
        """Say whether the bot wrote this. People write to it, and Discord announces threads."""
        if self.stored.type == discord.MessageType.thread_created.value:
            return False
        return self.stored.author_id == self.env.backend.bot_user.id

    @property
    def is_card(self):
        return discord.MessageFlags._from_value(self.stored.flags).components_v2

    @property
    def is_private(self):
        return self.stored.is_ephemeral

    async def file(self, suffix=""):
        [attachment] = [file for file in self.handle.attachments if file.filename.endswith(suffix)]
        data = await attachment.read()
        assert data != BLANK, "a test that looks at a picture needs `real_pictures`"
        return data
