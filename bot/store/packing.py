"""Compressing the JSON that games are stored as."""

import zlib
from importlib import resources

_DICTIONARY = resources.files("bot.store").joinpath("dictionary.txt").read_bytes()
"""Samples of that JSON, which make a short value a third of the size. Every stored value depends on
these very bytes, so the file can never change."""


def packed(text: str | bytes) -> bytes:
    packer = zlib.compressobj(zdict=_DICTIONARY)
    return packer.compress(text.encode() if isinstance(text, str) else text) + packer.flush()


def unpacked(data: bytes) -> str:
    """Decompress a stored value, or return an empty string if it is damaged."""
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        text = unpacker.decompress(data)
    except zlib.error:
        return ""
    return text.decode(errors="replace") if unpacker.eof else ""
