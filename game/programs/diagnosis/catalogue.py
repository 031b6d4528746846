"""Every diagnosis, with its kind and its words. They are written in `assets/diagnoses.ini`."""

__lazy_modules__ = ["configparser"]  # A program's process seldom needs it, and starts sooner.

import configparser
from functools import cache

from ...support.folders import ASSETS
from ...support.language import _
from .problem import Problem


@cache
def catalogue(file: str = "diagnoses.ini") -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(ASSETS / file, "utf-8")
    entries: dict[str, dict[str, str]] = {}
    for key in parser.sections():
        own = {name: value.replace("\n", " ") for name, value in parser[key].items()}
        entries[key] = entries.get(own.pop("like", ""), {}) | own
    return entries


def problem(key: str, lines: list[int], /, python: str = "", **facts: object) -> Problem:
    """`facts` fill in the words. `python` is Python's own name for the error."""
    entry = catalogue()[key]
    return Problem(
        entry["kind"], *filled_in(entry, facts), python or entry.get("python", ""), lines
    )


def words_of(slip: str, **facts: object) -> tuple[str, str, str]:
    """A slip's headline, why Python minds, and what to ask."""
    return filled_in(catalogue("slips.ini")[slip], facts)


def in_english(words: str) -> str:
    """So that a laptop in another language can translate it. Words with facts in them stay."""
    entries = [*catalogue().values(), *catalogue("slips.ini").values()]
    return next((text for entry in entries for text in entry.values() if _(text) == words), words)


def filled_in(entry: dict[str, str], facts: dict[str, object]) -> tuple[str, str, str]:
    parts = ("title", "text", "question")
    title, text, question = (_(entry.get(part, "")).format(**facts) for part in parts)
    return title, text, question
