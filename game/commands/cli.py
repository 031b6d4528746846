"""The command line. Each command has a file of its own, and is imported only when it is used."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from ..maze.generate import STYLES
from ..solvers import SOLVERS
from ..support.errors import InputError
from ..support.language import N_, _, languages, use_language
from ..support.settings import preferred_language
from ..support.text import printable
from ..version import VERSION

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


# argparse has no translations of its own, so it borrows ours for these.
ARGPARSE_TEXTS = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)
vars(argparse)["_"] = _


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        hint = _("{problem} (see {command} --help)")
        raise InputError(hint.format(problem=message, command=self.prog), "mazeball")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console cannot show every title, but a file or a pipe can hold them all.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    gc.set_threshold(20_000)  # A recording is made of many small things, and hardly any garbage.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        options = parse(list(sys.argv[1:] if arguments is None else arguments))
        status: int = import_module(f".{options.command}", __package__).main(options)
        print(end="", flush=True)
    except InputError as error:
        print(error.for_terminal(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Windows reports a closed pipe as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
            # Python flushes once more as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return PIPE_CLOSED
        print(printable(f"{error.filename or 'mazeball'}: {error.strerror}"), file=sys.stderr)
        return BAD_INPUT
    return status


def parse(arguments: list[str]) -> argparse.Namespace:
    # The language comes first, since even the help is translated.
    early = Parser(prog="mazeball", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=languages())
    chosen, arguments = early.parse_known_args(arguments)
    use_language(chosen.lang or preferred_language())

    commands = {
        "solve": (_("print a maze before and after solving it"), solve_options),
        "check": (_("show how level files are read"), check_options),
        "generate": (_("make a new maze"), generate_options),
        "edit": (_("draw a level on the Build screen"), edit_options),
        "run": (_("let a Python program move the ball"), run_options),
        "workshop": (_("open the lessons"), workshop_options),
        "join": (_("say who you are in a class, and open the lessons"), join_options),
        "class": (_("see what a whole class is doing now"), class_options),
        "grade": (_("check the work of a whole class"), grade_options),
        "orders": (_("compare all 24 orders of the directions"), orders_options),
        "export": (_("save an animation, a picture or a worksheet"), export_options),
    }
    if arguments and arguments[0] in commands:
        command = arguments.pop(0)
        summary, add_options = commands[command]
        parser = Parser(prog=f"mazeball {command}", description=summary)
    else:
        command, add_options = "watch", watch_options
        listed = "".join(f"\n  {name:10}{entry[0]}" for name, entry in commands.items())
        parser = Parser(
            prog="mazeball",
            description=_("Watch recursion find the way. Then write it yourself."),
            epilog=_("other commands, each with its own --help:") + listed,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    add_options(parser)
    parser.add_argument("--lang", choices=languages(), help=_("the language to use"))
    parser.add_argument(
        "--version", action="version", version=f"mazeball {VERSION}", help=_("show the version")
    )
    parser.set_defaults(command="classroom" if command == "class" else command)
    return parser.parse_intermixed_args(arguments)


def speed(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = 0
    if not 0.5 <= number <= 1e9:
        raise argparse.ArgumentTypeError(_("give the steps per second, 0.5 or more"))
    return number


def reading_options(parser: Parser) -> None:
    parser.add_argument("--start", metavar="R,C", help=_("the start: row,column or a character"))
    parser.add_argument("--goal", metavar="R,C", help=_("the goal: row,column or a character"))
    parser.add_argument("--wall", metavar="CHAR", help=_("the wall character; all else is floor"))


def search_options(parser: Parser) -> None:
    parser.add_argument("--order", help=_("the directions to try, like DRUL or up,down,left,right"))
    parser.add_argument("--solver", choices=SOLVERS, default="backtrack", help=_("how to search"))
    reading_options(parser)


def level_argument(parser: Parser) -> None:
    parser.add_argument("level", metavar="LEVEL", help=_("a file, or the name of a bundled level"))


def json_option(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))


def force_option(parser: Parser) -> None:
    parser.add_argument("--force", action="store_true", help=_("replace the file if it exists"))


def window_options(parser: Parser) -> None:
    parser.add_argument("--speed", type=speed, metavar="N", help=_("steps per second"))
    parser.add_argument("--fullscreen", action="store_true", help=_("fill the screen"))


def watch_options(parser: Parser) -> None:
    about = _("a file, a folder of levels, or the name of a bundled level")
    parser.add_argument("level", metavar="LEVEL", nargs="?", help=about)
    search_options(parser)
    window_options(parser)
    parser.add_argument("--loop", action="store_true", help=_("play maze after maze for ever"))


def solve_options(parser: Parser) -> None:
    level_argument(parser)
    search_options(parser)
    parser.add_argument("--steps", action="store_true", help=_("list every step"))
    parser.add_argument("--quiet", action="store_true", help=_("leave out the maps"))
    json_option(parser)


def check_options(parser: Parser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=_("the levels to check"))
    reading_options(parser)


def generate_options(parser: Parser) -> None:
    parser.add_argument("size", metavar="ROWSxCOLS", help=_("the size, walls included, like 21x31"))
    parser.add_argument("--seed", type=int, metavar="N", help=_("the same seed, the same maze"))
    parser.add_argument("--style", choices=STYLES, default="backtracker", help=_("how to carve"))
    about = _("the share of inner walls to knock through, from 0 to 1")
    parser.add_argument("--loops", type=float, default=0.0, metavar="FRACTION", help=about)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=_("where to save it"))
    force_option(parser)


def edit_options(parser: Parser) -> None:
    parser.add_argument("level", metavar="FILE", nargs="?", help=_("a level, old or new"))
    reading_options(parser)


def run_options(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("the Python program"))
    about = _("what the program finds in sys.argv")
    parser.add_argument("arguments", metavar="ARGUMENT", nargs="*", default=[], help=about)
    parser.add_argument("--steps", action="store_true", help=_("list every step"))
    parser.add_argument("--level", help=_("run it on this level in place of its own"))
    parser.add_argument("--no-window", action="store_true", help=_("only print what happened"))
    json_option(parser)
    window_options(parser)


def lessons_option(parser: Parser) -> None:
    about = _("a folder of your own lessons, which add to or replace the bundled ones")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help=about)


def workshop_options(parser: Parser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", nargs="?", help=_("the child's folder"))
    about = _("only write these files into the folder")
    parser.add_argument("--copy", choices=["starters", "solutions"], help=about)
    lessons_option(parser)
    window_options(parser)


def class_argument(parser: Parser) -> None:
    about = _("a folder with one folder for each learner")
    parser.add_argument("folder", type=Path, metavar="DIR", help=about)


def join_options(parser: Parser) -> None:
    class_argument(parser)
    window_options(parser)


def class_options(parser: Parser) -> None:
    join_options(parser)
    json_option(parser)


def grade_options(parser: Parser) -> None:
    class_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help=_("a .html or .csv report")
    )
    force_option(parser)
    json_option(parser)
    lessons_option(parser)


def orders_options(parser: Parser) -> None:
    level_argument(parser)
    reading_options(parser)
    json_option(parser)


def export_options(parser: Parser) -> None:
    parser.add_argument("level", metavar="LEVEL", help=_("a level, or a Python program"))
    about = _("a .gif, .png or .pdf file")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", required=True, help=about)
    search_options(parser)
    force_option(parser)
