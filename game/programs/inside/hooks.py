"""The calls that are added to a program. They are built-ins, so it does not see their names."""

import ast
import builtins
from typing import Any

HOOK = "__mazeball_{}__"
LEFT_ALONE = ("annotation", "returns", "pattern", "type_params")


class Transformer(ast.NodeTransformer):
    """It leaves alone the parts of a program that are never run, such as annotations."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for name, value in ast.iter_fields(node):
            if isinstance(value, list) and name not in LEFT_ALONE:
                setattr(node, name, self.visit_all(name, value))
            elif isinstance(value, ast.AST) and name not in LEFT_ALONE:
                setattr(node, name, self.visit(value))
        return node

    def visit_all(self, name: str, parts: list[Any]) -> list[Any]:
        return [self.visit(part) if isinstance(part, ast.AST) else part for part in parts]

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node


def hook(name: str, *arguments: Any) -> ast.Call:
    return ast.Call(ast.Name(HOOK.format(name), ast.Load()), nodes(*arguments), [])


def nodes(*values: Any) -> list[ast.expr]:
    return [each if isinstance(each, ast.expr) else ast.Constant(each) for each in values]


def is_hook(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id.startswith(HOOK[:-4])


def install(owner: object, names: str) -> None:
    for name in names.split():
        setattr(builtins, HOOK.format(name), getattr(owner, name))


def before(call: ast.Call, value: ast.expr) -> ast.expr:
    """The hooks for lines return None, so this makes the call and then gives the value."""
    return ast.copy_location(ast.BoolOp(ast.Or(), [call, value]), value)


def at(place: ast.AST, *calls: ast.Call) -> list[ast.stmt]:
    return [ast.copy_location(ast.Expr(call), place) for call in calls]


def value_of(name: str) -> ast.expr:
    """An attribute is read from its object's own store, which runs none of the program's code."""
    owner, _dot, attribute = name.partition(".")
    value = ast.Name(owner, ast.Load())
    return hook("attribute", value, attribute) if attribute else value
