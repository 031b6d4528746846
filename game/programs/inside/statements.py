"""What a statement is made of, as far as the rewriter needs to know."""

import ast
from collections.abc import Iterator
from typing import Any

OWN_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def parts_set_in(statement: ast.stmt) -> Iterator[str]:
    """A position may be moved by `self.row += 1` or `here[0] += 1`."""
    for node in parts_of([statement], OWN_SCOPES):
        match node:
            case ast.Attribute(ast.Name(owner), attribute, ast.Store()):
                yield f"{owner}.{attribute}"
            case ast.Subscript(ast.Name(name), ast.Constant(0 | 1), ast.Store()):
                yield name


def must_come_first(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom(module="__future__"):
            return True
    return False


def parts_of(nodes: list[Any], not_into: tuple[type, ...]) -> Iterator[ast.AST]:
    """The nodes and all within them, in order, but not the statements of their blocks."""
    waiting = nodes[::-1]  # With recursion, each part of a long sum would pass through all before.
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, not_into):
            inner = [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.stmt)]
            waiting += reversed(inner)


def names_in(nodes: list[Any], context: type) -> Iterator[str]:
    for node in parts_of(nodes, (*OWN_SCOPES, ast.NamedExpr)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, context):
            yield node.id
