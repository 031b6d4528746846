"""Rewriting a program so that it reports its use of tables, and what it compares.

    if grid[r][c] == "E":       if equal(1, look(0, grid, r, c), "E"):
        grid[r][c] = "*"            pen[2, grid, r, c] = "*"

The numbers name the sites. The hooks are in `lookups.py`.
"""

import ast
from copy import deepcopy
from itertools import pairwise
from typing import Any

from ..facts import Site
from .hooks import HOOK, Transformer, hook, nodes

COMPARISONS: dict[type, str] = {ast.Eq: "equal", ast.NotEq: "unequal"}
PURE = (ast.Name, ast.Constant, ast.Attribute, ast.BinOp, ast.UnaryOp)


class TableRewriter(Transformer):
    def __init__(self, is_watching: bool) -> None:
        """In a watched grid every mark counts, however it is written."""
        self._is_watching = is_watching
        self.sites: list[Site] = []
        self.has_tables = False

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_mark = self._is_watching and isinstance(node.ctx, ast.Store)
        match node:
            case ast.Subscript(ctx=ast.Del()):
                return self.generic_visit(node)
            case ast.Subscript(ast.Subscript(table, row), col) if is_cell(row, col, is_mark):
                name, keys = "look", [row, col]
            case ast.Subscript(table, key) if is_key(key) and (
                is_mark or not isinstance(key, ast.Constant)
            ):
                name, keys = "look_up", [key]
            case _:
                return self.generic_visit(node)
        self.has_tables = True
        parts = nodes(self._site(node, table), *map(self.visit, [table, *keys]))
        if isinstance(node.ctx, ast.Load):
            return ast.copy_location(hook(name, *parts), node)
        pen = ast.Name(HOOK.format("pen"), ast.Load())
        return ast.copy_location(ast.Subscript(pen, ast.Tuple(parts, ast.Load()), node.ctx), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Attribute(table, "get"), [key, *_], []) if is_key(key):
                self.has_tables, site = True, self._site(node, table)
                parts = map(self.visit, [table, *node.args])
                return ast.copy_location(hook("get", site, *parts), node)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(left, [ast.In() | ast.NotIn() as way], [right]):
                asked: ast.expr = hook("within", self._site(node), left, right)
                asked = asked if isinstance(way, ast.In) else ast.UnaryOp(ast.Not(), asked)
            case ast.Compare(left, [way], [right]) if type(way) in COMPARISONS:
                asked = hook(COMPARISONS[type(way)], self._site(node), left, right)
            case _:
                return node
        return ast.copy_location(asked, node)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        """`row == 6 and col == 5` is one question, about a pair."""
        is_and = isinstance(node.op, ast.And)
        for number, both in enumerate(pairwise(node.values)):
            if all(is_plain_test(test, ast.Eq if is_and else ast.NotEq) for test in both):
                sides: Any = ast.parse("lambda: ((0, 0), (0, 0))", mode="eval").body
                for side, tuple_ in enumerate(sides.body.elts):
                    tuple_.elts = [peeking(sides_of(test)[side]) for test in both]
                for part in ast.walk(sides):
                    ast.copy_location(part, node)
                test = ast.BoolOp(node.op, list(both))
                asked = ast.copy_location(hook("both", self._site(node), test, is_and, sides), node)
                before, after = node.values[:number], node.values[number + 2 :]
                node.values = [*map(self.visit, before), asked, *map(self.visit, after)]
                return node if before or after else asked
        return self.generic_visit(node)

    def _site(self, node: ast.expr, table: ast.expr | None = None) -> int:
        self.sites.append(Site(ast.unparse(table) if table else "", node.lineno))
        return len(self.sites) - 1


def is_key(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Slice | ast.Starred) for part in ast.walk(node))


def is_cell(row: ast.expr, col: ast.expr, is_mark: bool) -> bool:
    """`ways[n][0]` only takes a pair apart. A call in the column must come after the row."""
    is_part = (
        isinstance(col, ast.Constant) and col.value in (0, 1) and not isinstance(row, ast.Constant)
    )
    has_call = any(isinstance(part, ast.Call) and not is_pure(part) for part in ast.walk(col))
    return is_key(row) and is_key(col) and not has_call and (is_mark or not is_part)


def peeking(node: ast.expr) -> ast.expr:
    """The same value, found in a way that runs none of the program's code."""
    match node:
        case ast.Attribute(owner, name):
            return hook("peek", peeking(owner), name)
        case ast.Subscript(owner, key):
            return hook("peek", peeking(owner), deepcopy(key))
        case ast.Call(_, [owner]):
            return hook("peek", peeking(owner), None)
        case ast.BinOp(left, sign, right):
            return ast.BinOp(peeking(left), sign, peeking(right))
        case ast.UnaryOp(sign, value):
            return ast.UnaryOp(sign, peeking(value))
    return deepcopy(node)


def sides_of(test: ast.expr) -> list[ast.expr]:
    return [test.left, *test.comparators] if isinstance(test, ast.Compare) else []


def is_plain_test(test: ast.expr, way: type) -> bool:
    is_that_way = isinstance(test, ast.Compare) and list(map(type, test.ops)) == [way]
    return is_that_way and all(map(is_pure, sides_of(test)))


def is_pure(node: ast.expr) -> bool:
    """Whether it can be worked out a second time, by `peeking`."""
    match node:
        case ast.Call(ast.Name("len"), [inner], []):
            return is_pure(inner)
        case ast.Subscript(inner, key):
            return is_pure(inner) and isinstance(key, ast.Constant | ast.UnaryOp) and is_pure(key)
    parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
    return isinstance(node, PURE) and all(map(is_pure, parts))
