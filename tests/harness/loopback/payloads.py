"""The least of Discord's JSON that discord.py accepts."""

from bot.chat.ui.reach import INVITE_PERMISSIONS

_WHEN = "2026-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_COMPONENTS_V2 = 1 << 15
_INVITED = str(INVITE_PERMISSIONS.value)
BOT_ID, OWNER_ID = 42, 1
"""The owner has the application and every server."""


def user(user_id):
    return {"id": str(user_id), "username": f"P{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    return {"user": user(user_id), "roles": [], "flags": 0}


def about_the_bot(path, port, logins_left, application):
    logins = {
        "total": 1000,
        "remaining": logins_left,
        "reset_after": 3_600_000,
        "max_concurrency": 1,
    }
    return {
        "/users/@me": user(BOT_ID),
        "/oauth2/applications/@me": {
            "id": str(BOT_ID), "name": "bot", "description": "", "icon": None, "bot_public": True,
            "bot_require_code_grant": False, "owner": user(1), "verify_key": "", "flags": 0,
        } | application,
        "/gateway/bot": {
            "url": f"ws://127.0.0.1:{port}/ws", "shards": 1, "session_start_limit": logins,
        },
    }[path]  # fmt: skip


def ready(guild_ids, url):
    return {
        "v": 10, "user": user(BOT_ID), "session_id": "session", "resume_gateway_url": url,
        "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
        "shard": [0, 1], "application": {"id": str(BOT_ID), "flags": 0},
    }  # fmt: skip


def channel(channel_id, guild_id, name="A game"):
    """Build a channel. A server's one text channel shares its id, and the rest are threads."""
    text = {
        "id": str(guild_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "games",
        "position": 0,
    }
    return text if channel_id == guild_id else thread(channel_id, guild_id) | {"name": name}


def thread(channel_id, guild_id):
    return {
        "id": str(channel_id), "guild_id": str(guild_id), "parent_id": str(guild_id), "type": 11,
        "owner_id": str(BOT_ID), "name": "A game", "message_count": 1, "member_count": 1,
        "thread_metadata": {
            "archived": False, "auto_archive_duration": 10080, "archive_timestamp": _WHEN,
        },
    }  # fmt: skip


def guild(guild_id, thread_ids):
    """Build a server in which every game is in an active thread of its one channel."""
    return {
        "id": str(guild_id), "name": "A server", "owner_id": "1", "unavailable": False,
        "channels": [channel(guild_id, guild_id)], "members": [member(BOT_ID)], "member_count": 1,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": _INVITED}],
        "threads": [
            thread(thread_id, guild_id) for thread_id in thread_ids if thread_id != guild_id
        ],
    }  # fmt: skip


def command(name, options, focused=None):
    group, verb = name.split()
    values = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": key == focused}
        for key, value in options.items()
    ]
    return {
        "id": "1",
        "name": group,
        "type": 1,
        "options": [{"name": verb, "type": 1, "options": values}],
    }


def interaction(asked, kind, guild_id, data):
    permissions = 2**50 - 1 if asked.user_id == OWNER_ID else 0
    who = member(asked.user_id) | {"permissions": str(permissions)}
    if guild_id is None:
        place = {"user": who["user"], "channel": {"id": str(asked.channel_id), "type": 1}}
    else:
        there = channel(asked.channel_id, guild_id)
        place = {"guild_id": str(guild_id), "member": who, "channel": there}
    return place | {
        "id": str(asked.id), "token": str(asked.id), "type": kind, "version": 1, "data": data,
        "application_id": str(BOT_ID), "channel_id": str(asked.channel_id),
        "app_permissions": _INVITED, "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": {},
    }  # fmt: skip


def message(message_id, channel_id, body):
    attachments = [
        {"id": str(index + 1), "filename": file["filename"], "size": 1, "url": "", "proxy_url": ""}
        for index, file in enumerate(body.get("attachments") or [])
        if not body.get("flags", 0) & _COMPONENTS_V2
    ]
    return {
        "id": str(message_id), "channel_id": str(channel_id), "type": 0, "author": user(BOT_ID),
        "content": body.get("content") or "", "components": body.get("components") or [],
        "attachments": attachments, "flags": body.get("flags", 0), "timestamp": _WHEN,
        "edited_timestamp": None, "embeds": [], "mentions": [], "mention_roles": [], "tts": False,
        "mention_everyone": False, "pinned": False,
    }  # fmt: skip


def components(message):
    for component in message.get("components", []):
        yield component
        yield from components(component)


def text_of(message):
    return "\n".join(
        filter(None, (part.get("content") for part in (message, *components(message))))
    )
