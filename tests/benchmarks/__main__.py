"""`python -m tests.benchmarks NAME [--json]`. Each ends with one line of its figures."""

import json
from importlib import import_module

import click

BENCHMARKS = (
    *("crash", "engine", "languages", "lists", "load", "master", "monkey", "outage", "pairing"),
    *("render", "review", "scenarios", "storage", "taps", "waits"),
)


@click.command()
@click.argument("name", type=click.Choice(BENCHMARKS))
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def main(name, as_json):
    figures = import_module(f"tests.benchmarks.{name}").measure()
    line = " ".join(f"{key}={value}" for key, value in figures.items())
    click.echo(json.dumps(figures) if as_json else line)


main()
