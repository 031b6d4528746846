"""`generate`: write a new maze."""

from argparse import Namespace

from ..levels import Level, to_text
from ..maze.generate import generate, parse_size
from ..support.files import refuse_existing, save
from ..support.language import _
from ..support.text import printable


def main(options: Namespace) -> int:
    if options.output and not options.force:
        refuse_existing(options.output)
    maze = generate(*parse_size(options.size), options.seed, options.style, options.loops)
    text = to_text(Level(maze))
    if options.output:
        save(options.output, text.encode(), replace=options.force)
        print(printable(_("Saved {file}").format(file=options.output)))
    else:
        print(text, end="")
    return 0
