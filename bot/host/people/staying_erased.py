"""Carrying erasures into databases that were copied before them."""

import asyncio
import logging
from contextlib import ExitStack

from bot.host.host import Host
from bot.host.people import forgetting
from bot.store.database import Store
from bot.store.disk import backups, copying, tombstones
from bot.store.disk.backups import Backup
from bot.store.queries import erasing

log = logging.getLogger(__name__)


async def catch_up(host: Host) -> None:
    """At a start, erase whoever has a tombstone that this database has not carried out."""
    await _carry_out(host, await asyncio.to_thread(tombstones.on_disk, host.store.path))
    await forgetting.write_tombstones(host)


async def _carry_out(host: Host, names: set[str]) -> None:
    if not (pending := names - await erasing.tombstones_carried_out(host.store)):
        return
    digests = set(map(tombstones.digest_in, pending))
    for user_id in await erasing.every_possible_id(host.store):
        if tombstones.digest(user_id) in digests:
            await forgetting.erase(host, user_id)
            log.info("Erased again someone who erased themselves after this copy was made")
    await host.store.transaction(*map(erasing.record_tombstone, pending))
    await host.store.flush()


async def erase_from_backup(host: Host, backup: Backup) -> None:
    """Write a backup anew without the people who have been erased since it was taken."""
    database, now = host.store.path, host.now()
    with ExitStack() as scratch:
        plain = await asyncio.to_thread(
            scratch.enter_context, copying.unpacked(backup.path, database)
        )
        then = await asyncio.to_thread(copying.taken_at, plain)
        past = Host(Store(plain), host.games, lambda: then)
        await past.store.open()
        try:
            await _carry_out(past, tombstones.on_disk(database))
        finally:
            await past.store.close()
        await copying.copy(plain, backups.name_once_erased(backup, now), played_on_from=then)
    backup.path.unlink()
    log.info("Erased people from %s, which is kept as the last good copy", backup.path.name)
