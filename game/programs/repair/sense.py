"""Whether a line, read by itself, could be what anybody meant."""

import ast
import re
from contextlib import suppress
from textwrap import dedent

from ..source import COMMANDS, DIRECTIONS, MOVES, Source, name_of
from .edit import code_of
from .names import NAME, Names, variables_bound_by

# What has to stand above and below such a line for Python to read it.
SURROUNDINGS = {
    r"(else|elif)\b": ("if 0: pass\n", ""),
    r"(except|finally)\b": ("try: pass\n", ""),
    r"try\b": ("", "\nfinally: pass"),
    "": ("", ""),
}
NEED_A_VALUE = (ast.BinOp, ast.UnaryOp, ast.If, ast.While)
HANDED_ON = (ast.keyword, ast.List, ast.Tuple, ast.Dict, ast.Assign, ast.Attribute)


def read_alone(line: str) -> ast.Module | None:
    text, code = dedent(line).strip(" \t"), code_of(line).lstrip()
    above, below = next(SURROUNDINGS[start] for start in SURROUNDINGS if re.match(start, code))
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return Source(above + text + "\n pass" * code.endswith(":") + below).tree
    return None


def makes_sense(line: str, names: Names, has_run: bool = False) -> bool:
    """A line that `has_run` to its end has no unknown name in it, whatever it may seem."""
    if (tree := read_alone(line)) is None:
        return False
    if not has_run and any(is_idle_store(node, names) for node in tree.body):
        return False
    known = names.known.union(variables_bound_by(code_of(line)))
    return not any(
        is_absurd(node, parent, names)
        or (isinstance(node, ast.Name) and not has_run and node.id not in known)
        for parent in ast.walk(tree)
        for node in ast.iter_child_nodes(parent)
    )


def slips_in_sight(line: str, names: Names) -> int:
    """A quick count of what is plainly still wrong, so that the search can head for none."""
    code = code_of(line)
    given = variables_bound_by(code) + re.findall(rf"(?:def +|\.)({NAME})", code)
    has_odd_sign = bool(re.search(r"[^\w\t -~]|&&|\|\||!(?!=)", code))
    lacks_colon = bool(re.match(r"\s*(if|elif|else|for|while|def)\b[^:]*$", code))
    has_stranger = bool({*re.findall(rf"\b{NAME}", code)} - names.known - {*given, "f"})
    return has_odd_sign + lacks_colon + has_stranger + (code.count("(") != code.count(")"))


def is_idle_store(statement: ast.stmt, names: Names) -> bool:
    """Any stray word can be made legal with an = after it, but then nothing uses it."""
    return isinstance(statement, ast.Assign) and any(
        isinstance(target, ast.Name)
        and target.id not in names.variables | {"maze"}
        and (names.uses[target.id] < 2 or target.id in names.known)
        for target in statement.targets
    )


def is_absurd(node: ast.AST, parent: ast.AST, names: Names) -> bool:
    is_given_to_a_command = isinstance(parent, ast.Call) and name_of(parent.func) in COMMANDS
    match node:
        case ast.Expr(ast.Constant(value)):
            return not (isinstance(value, str) or value is ...)
        case ast.Expr(ast.Call(ast.Name("can_go" | "visited"))) if isinstance(parent, ast.If):
            return True  # Its answer would be thrown away.
        case ast.If(ast.Name(name)) | ast.While(ast.Name(name)):
            return name not in names.variables
        case ast.Constant(None):
            return isinstance(parent, ast.If | ast.While | ast.UnaryOp)
        case ast.arg(name):
            return name in DIRECTIONS
        case ast.Expr(value):
            parts = ast.walk(value) if isinstance(value, ast.BoolOp | ast.Tuple) else [value]
            calls = (ast.Call, ast.Await, ast.Yield, ast.YieldFrom, ast.ListComp, ast.IfExp)
            is_list = isinstance(value, ast.Tuple) and (
                len(value.elts) < 2 or {*map(type, value.elts)} != {ast.Call}
            )
            return is_list or not any(isinstance(part, calls) for part in parts)
        case ast.AnnAssign(value=None) | ast.For(iter=ast.Constant(int())):
            return True
        case ast.Assign([ast.Name(name)], ast.Constant()):
            return name in MOVES
        case ast.Call(ast.Name(name), arguments):
            is_counted = not node.keywords and ast.Starred not in map(type, arguments)
            is_used_as_a_value = is_given_to_a_command or isinstance(parent, NEED_A_VALUE)
            is_value = name.isupper() or name == "maze"
            return (
                (is_value and name not in names.own_functions)
                or (is_counted and len(arguments) not in names.takes.get(name, [len(arguments)]))
                or (name in MOVES - names.own_functions and is_used_as_a_value)
            )
        case ast.Subscript(ast.Call(ast.Name(name))):
            return name in names.functions - {"position"} and name not in names.variables
        case ast.Call(function):
            return not isinstance(function, ast.Attribute | ast.Subscript | ast.Lambda)
        case ast.Name(name, ast.Load()) if name in names.functions - names.variables:
            if isinstance(parent, ast.Call):
                return node is not parent.func and is_given_to_a_command
            return not isinstance(parent, HANDED_ON)
        case ast.ImportFrom("mazeball", aliases):
            return any(alias.name not in {*names.known, "*", "solve"} for alias in aliases)
    return False
