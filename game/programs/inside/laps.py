"""Which `while` loops must do the same again, from the same cell with the same marks.

One of those that comes back to where it was will never end, so it can be stopped at once.
"""

import ast

from ..source import COMMANDS, DIRECTIONS, Source

BALL_ONLY = COMMANDS - {"back"} | DIRECTIONS | {"DIRECTIONS", "print", "range"}
PLAIN_STATEMENTS = ast.While | ast.If | ast.Expr | ast.Pass | ast.Break | ast.Continue | ast.Return
PLAIN_VALUES = ast.Call | ast.Constant | ast.BoolOp | ast.UnaryOp | ast.Compare
SIGNS = ast.boolop | ast.Not | ast.cmpop


def depends_only_on_the_ball(loop: ast.While, source: Source) -> bool:
    known = BALL_ONLY - source.assigned - source.function_names
    verdicts: dict[str, bool] = {}  # On the program's own functions.

    def is_plain(node: ast.AST, names: set[str]) -> bool:
        match node:
            case ast.Name(name):
                return name in names or is_plain_function(name)
            case ast.For(ast.Name(name), values, body, []):
                return is_plain(values, names) and all(is_plain(x, names | {name}) for x in body)
        parts = (is_plain(part, names) for part in ast.iter_child_nodes(node))
        return isinstance(node, PLAIN_STATEMENTS | PLAIN_VALUES | SIGNS) and all(parts)

    def is_plain_function(name: str) -> bool:
        if name not in verdicts:
            verdicts[name] = False  # So one that calls itself is not.
            match [function for function in source.functions if function.name == name]:
                case [ast.FunctionDef(_, ast.arguments(args=given, defaults=[]), body, [])]:
                    names = known | {parameter.arg for parameter in given}
                    verdicts[name] = all(is_plain(statement, names) for statement in body)
        return verdicts[name] and name not in source.assigned

    return is_plainly_imported(source) and is_plain(loop, known)


def is_plainly_imported(source: Source) -> bool:
    """Whether the commands' names can only mean the commands."""
    return all(
        node.module == "mazeball" and not any(alias.asname for alias in node.names)
        for node in source.nodes
        if isinstance(node, ast.ImportFrom)
    )
