"""The step of the build that compiles the catalogs. It can import nothing of the project's."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LOCALES = Path(__file__).parents[1] / "engine" / "locales"


def compile_catalogs() -> None:
    """Write a `.mo` file beside each `.po` file that is newer than its own."""
    for source in LOCALES.glob("*.po"):
        compiled = source.with_suffix(".mo")
        if compiled.exists() and compiled.stat().st_mtime > source.stat().st_mtime:
            continue
        with source.open("rb") as text:
            catalog = read_po(text, abort_invalid=True)
        with compiled.open("wb") as file:
            write_mo(file, catalog)


class CompileCatalogs(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogs()
