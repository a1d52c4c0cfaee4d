"""Bringing the catalogs up to date with the source, and finding what is wrong in them.

Run `python -m tools.catalogs` after changing a message or a translation.
"""

import ast
import re
import sys
from collections.abc import Iterator
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from engine.language import ENGLISH, LANGUAGES
from tools.build_hook import LOCALES, compile_catalogs

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
_ROOT = LOCALES.parents[1]
_FUNCTIONS = {
    "tr": (1,),
    "mark": (1,),
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
    "trnc": ((1, "c"), 2, 3),
}
_HEADER = "# Model-made. No native speaker has read it. docs/languages.md says how to correct it."
_MARKUP = re.compile(r"\A(?:-#|#+|-) |\*\*|`[^`]*`|<[^<>\s]+>|\n")
"""What Discord formats, and the code that people type. A translation keeps all of it."""


def _calls(file: Any, keywords: Any, comment_tags: Any, options: Any) -> Iterator[Any]:
    """Yield a file's translating calls to Babel, whose own reader misses some that are nested."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            yield call.lineno, call.func.id, tuple(texts), []


def from_source() -> Catalog:
    """Collect every message in the source, in the order in which a file has them."""
    found = Catalog()
    for package in ("bot", "engine", "renderer"):
        for path in sorted((_ROOT / package).rglob("*.py")):
            place = path.relative_to(_ROOT).as_posix()
            for _, message, _, context in extract_from_file(_calls, path, _FUNCTIONS):
                found.add(message, locations=[(place, 0)], context=context)
    return found


def load(language: str) -> Catalog:
    path = LOCALES / f"{language}.po"
    if not path.exists():
        return Catalog(language.replace("-", "_"), fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def save(language: str, catalog: Catalog) -> None:
    catalog.header_comment, catalog.project, catalog.version = _HEADER, "tzolkin-bot", ""
    catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = "none"
    with (LOCALES / f"{language}.po").open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """List a message's plural forms, or its only form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _places(text: str) -> set[str]:
    return {place for _, place, _, _ in Formatter().parse(text) if place is not None}


def _fault(message: Message, catalog: Catalog) -> str | None:
    english, translations = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translations):
        return "is not translated"
    try:
        places = [_places(translation) for translation in translations]
    except ValueError:
        return "has a stray brace"
    # A singular may spell its count out.
    if places[-1] != _places(english[-1]) or places[0] | {"count"} != places[-1] | {"count"}:
        return "has other places than the English"
    markup = sorted(_MARKUP.findall(english[-1]))
    if (
        any(translation != translation.strip() for translation in translations)
        and english[0] == english[0].strip()
    ):
        return "begins or ends with a space"
    if any(sorted(_MARKUP.findall(translation)) != markup for translation in translations):
        return "has other markup, code or line breaks than the English"
    for label in re.findall(r"\*\*(.+?)\*\*", english[-1]):
        named = catalog.get(label)
        if named and named.string and f"**{named.string}**" not in translations[-1]:
            return f"should call {label} **{named.string}**, as its button does"
    return None


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    """Yield a line for each message that is missing, stale or wrongly translated."""
    for wanted in source:
        message = catalog.get(wanted.id, wanted.context)
        if not wanted.id:
            continue  # The header.
        if message is None or forms(message.id) != forms(wanted.id):
            yield f"{wanted.id!r} is missing"
        elif fault := _fault(message, catalog):
            yield f"{wanted.id!r} {fault}"
    for message in catalog:
        if message.id and source.get(message.id, message.context) is None:
            yield f"{message.id!r} is no longer in the source"


def main() -> None:
    source, is_sound = from_source(), True
    for language in TRANSLATED:
        catalog = load(language)
        catalog.update(source, update_creation_date=False)
        save(language, catalog)
        for fault in faults(catalog, source):
            print(f"{language}: {fault}")
            is_sound = False
    compile_catalogs()
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
