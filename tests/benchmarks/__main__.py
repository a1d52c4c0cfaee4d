"""`python -m tests.benchmarks NAME [--json]`. Each ends with one line of its figures."""

import json

import click

from tests.benchmarks import (
    crash,
    engine,
    load,
    monkey,
    outage,
    pairing,
    render,
    review,
    scenarios,
    taps,
    waits,
)

BENCHMARKS = {
    it.__name__.rpartition(".")[2]: it.measure
    for it in (crash, engine, load, monkey, outage, pairing, render, review, scenarios, taps, waits)
}


@click.command()
@click.argument("name", type=click.Choice(sorted(BENCHMARKS)))
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def main(name, as_json):
    figures = BENCHMARKS[name]()
    line = " ".join(f"{key}={value}" for key, value in figures.items())
    click.echo(json.dumps(figures) if as_json else line)


main()
