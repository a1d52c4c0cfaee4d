"""What the code offers, as plain data, and what of an earlier offer it no longer does."""

import ast
import importlib
import inspect
import re
from pathlib import Path
from typing import Protocol

import click
import msgspec

from bot.client import create_bot
from bot.command_line.main import main

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "engine", "renderer")
_OFFERED_IN_PART = {"bot.games": ["GAMES"], "bot.client": ["create_bot"]}
_MARKS = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "*, "}


# Slash commands


def slash_commands():
    tree = create_bot("unused").tree
    return {
        f"{group['name']} {command['name']}": {
            "contexts": group["contexts"],
            "options": {option["name"]: _slash_option(option) for option in command["options"]},
        }
        for group in (group.to_dict(tree) for group in tree.get_commands())
        for command in group["options"]
    }


def _slash_option(option):
    kept = ("type", "required", "autocomplete", "channel_types")
    found = {
        key: value for key, value in option.items() if key in kept or key[:4] in ("min_", "max_")
    }
    return found | {"choices": [choice["value"] for choice in option.get("choices", [])]}


def lost_commands(then, now):
    """Yield what was lost from the slash commands or from the command line."""
    for name, old in then.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        new = now[name]
        if not set(old.get("contexts", ())) <= set(new.get("contexts", ())):
            yield f"{name} works in fewer places"
        for option in old["options"] | new["options"]:
            before, after = old["options"].get(option), new["options"].get(option)
            if after is None or (_is_narrower(before, after) if before else after["required"]):
                yield f"{name}: {option} was {before} and is {after}"


def _is_narrower(old, new):
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if key in ("choices", "channel_types", "flags"):
            holds = not after or (before and set(before) <= set(after))
        elif key.startswith("min_"):
            holds = after is None or (before is not None and after <= before)
        elif key.startswith("max_"):
            holds = after is None or (before is not None and after >= before)
        elif key == "required":
            holds = before or not after
        elif key == "autocomplete":
            holds = after or not before
        else:
            holds = before == after
        if not holds:
            return True
    return False


# The command line and the settings


def command_line():
    return {
        f"tzolkin {name}".strip(): {
            "options": {parameter.opts[0]: _flag(parameter) for parameter in command.params}
        }
        for name, command in {"": main, **main.commands}.items()
    }


def _flag(parameter):
    kind = parameter.type
    return {
        "flags": parameter.opts,
        "type": kind.name,
        "required": parameter.required,
        "default": parameter.default if isinstance(parameter.default, int | str) else None,
        "multiple": parameter.multiple,
        "choices": list(kind.choices) if isinstance(kind, click.Choice) else [],
        "min_value": getattr(kind, "min", None),
        "max_value": getattr(kind, "max", None),
    }


def settings():
    return re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE)


# Python


def library_page():
    """List the modules in the table of docs/library.md."""
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    first_cells = re.findall(r"^\| (`.*?) \|", page, re.MULTILINE)
    return re.findall(r"`([\w.]+)`", " ".join(first_cells))


def only_offered(names_by_module):
    """Drop every name that the library page does not offer."""
    offered = {}
    for path in library_page():
        names = names_by_module.get(path, {})
        chosen = _OFFERED_IN_PART.get(path, names)
        offered[path] = {name: names[name] for name in chosen if name in names}
    return offered


def python_names():
    """Describe each name that the library offers, by module."""
    modules = [importlib.import_module(path) for path in library_page()]
    return only_offered(
        {
            module.__name__: {name: described(getattr(module, name)) for name in _offered(module)}
            for module in modules
        }
    )


def _offered(module):
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.append(node.name)
            case ast.ImportFrom():
                names += [alias.name for alias in node.names if alias.asname == alias.name]
            case ast.Assign() | ast.AnnAssign():
                stored = (part for part in ast.walk(node) if isinstance(part, ast.Name))
                targets = [part.id for part in stored if isinstance(part.ctx, ast.Store)]
                names += [
                    name for name in targets if _is_constant(getattr(module, name, None), name)
                ]
    return sorted({name for name in names if not name.startswith("_")})


def _is_constant(value, name):
    return name[0].isupper() and type(value).__name__ != "TypeVar"


def described(thing):
    """Describe a function by its arguments, a class by its members, and a value as None."""
    if inspect.isclass(thing) and thing.__module__.startswith(PACKAGES):
        return _class(thing)
    if inspect.isroutine(thing) or hasattr(thing, "__wrapped__"):
        return _arguments(thing)
    return None


def _arguments(function):
    found = ["async"] if inspect.iscoroutinefunction(function) else []
    for parameter in inspect.signature(function).parameters.values():
        name = _MARKS.get(parameter.kind.name, "") + parameter.name
        found.append(name if parameter.default is parameter.empty else f"{name}=")
    return found


def _class(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith(PACKAGES)]
    fields = {name for base in ours for name in inspect.get_annotations(base)}
    names = sorted(name for name in fields.union(*map(vars, ours)) if not name.startswith("_"))
    methods = [
        name for name in names if name not in fields and inspect.isroutine(getattr(cls, name))
    ]
    found = {name: _arguments(getattr(cls, name)) if name in methods else None for name in names}
    is_record = issubclass(cls, msgspec.Struct | tuple)
    has_own_init = any("__init__" in vars(base) for base in ours)
    if (is_record or has_own_init) and Protocol not in cls.__bases__:
        found["()"] = _arguments(cls)
    return found


def lost_names(then):
    for path, names in then.items():
        try:
            module = importlib.import_module(path)
        except ImportError:
            yield f"{path} is gone"
            continue
        for name, old in names.items():
            if not hasattr(module, name):
                yield f"{path}.{name} is gone"
            elif old is not None:
                yield from _lost(f"{path}.{name}", old, described(getattr(module, name)))


def _lost(name, old, new):
    if type(old) is not type(new):
        yield f"{name} is no longer a {'class' if isinstance(old, dict) else 'function'}"
    elif isinstance(old, dict):
        for member, before in old.items():
            if member not in new:
                yield f"{name}.{member} is gone"
            elif before is not None:
                yield from _lost(f"{name}.{member}", before, new[member])
    elif not _takes_every_call(old, new):
        yield f"{name} took {old} and takes {new}"


def _takes_every_call(old, new):
    """Say whether old arguments keep their name, place and default, and new ones are optional."""
    before, after = (
        [parameter.rstrip("=") for parameter in each if "*" not in parameter] for each in (old, new)
    )
    takes_the_rest = any(re.match(r"\*\w", parameter) for parameter in old)
    return (
        ("async" in old) == ("async" in new)
        and (after if takes_the_rest else after[: len(before)]) == before
        and all(parameter in new or f"{parameter}=" in new for parameter in old)
        and all(parameter in old or re.search(r"=$|^\*+\w", parameter) for parameter in new)
    )
