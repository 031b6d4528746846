"""`generate`: write a new maze."""

import re
from argparse import Namespace

from ..errors import InputError
from ..files import refuse_existing, save
from ..language import _
from ..levels import Level, to_text
from ..maze.generate import generate
from ..text import printable


def main(options: Namespace) -> int:
    size = re.fullmatch(r"\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*", options.size)
    if not size:
        raise InputError(_("give the size as ROWSxCOLS, like 21x31."), options.size)
    if options.output and not options.force:
        refuse_existing(options.output)
    maze = generate(int(size[1]), int(size[2]), options.seed, options.style, options.loops)
    text = to_text(Level(maze))
    if options.output:
        save(options.output, text.encode(), replace=options.force)
        print(printable(_("Saved {file}").format(file=options.output)))
    else:
        print(text, end="")
    return 0
