"""Bring the translations up to date: `python tools/update.py [NEW_LANGUAGE_CODE]`.

It collects every text from the code, the diagnoses, the lessons and the levels into each language's
`mazeball.po`, and compiles the `mazeball.mo` that the program reads. It needs Babel.
"""

import configparser
import re
import sys
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

ASSETS = Path(__file__).resolve().parent.parent / "assets"
LOCALE = ASSETS / "locale"
KEYWORDS = {"_": None, "N_": None, "gettext": None, "ngettext": (1, 2)}


def all_texts() -> Catalog:
    texts = Catalog(project="Mazeball")
    found = extract_from_dir(
        ASSETS.parent / "game", keywords=KEYWORDS, comment_tags=["Translators:"]
    )
    for name, _line, message, comments, _context in found:
        texts.add(message, locations=[(f"game/{Path(name).as_posix()}", 0)], auto_comments=comments)
    for file in sorted(
        [*ASSETS.glob("levels/*.txt"), *ASSETS.glob("lessons/*/*.*"), *ASSETS.glob("*.ini")]
    ):
        text = file.read_text("utf-8")
        messages = re.findall(r"# (.*)" if file.suffix == ".py" else r"(?m)^title: (.*)", text)
        if file.name == "example.py":
            messages += re.findall(r'say\("([^"]*)"\)', text)
        if file.suffix == ".ini":
            lesson = configparser.ConfigParser(interpolation=None)
            lesson.read_string(text)
            settings = [pair for part in lesson.sections() for pair in lesson[part].items()]
            messages = [
                " ".join(value.split())
                for name, value in settings
                if name not in ("needs", "family", "challenge", "like", "kind", "python")
            ]
        for message in messages:
            texts.add(message, locations=[(file.relative_to(ASSETS.parent).as_posix(), 0)])
    return texts


def update(code: str, texts: Catalog) -> None:
    po = LOCALE / code / "LC_MESSAGES" / "mazeball.po"
    po.parent.mkdir(parents=True, exist_ok=True)
    catalog = Catalog(code, project="Mazeball", header_comment="# Mazeball", fuzzy=False)
    if po.exists():
        with po.open("rb") as file:
            catalog = pofile.read_po(file, code)
    catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    with po.open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    with po.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalog)
    missing = sum(not any(message.string or "") for message in catalog)
    print(f"{po}: {missing} texts still to translate")


if __name__ == "__main__":
    every_text = all_texts()
    for language in {*sys.argv[1:], *(po.parts[-3] for po in LOCALE.glob("*/*/mazeball.po"))}:
        update(language, every_text)
