"""Assemble one script from the package's own source, keeping just what a function uses."""

import ast
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple


class Definition(NamedTuple):
    """A top-level statement, with the lines of its module."""

    node: ast.stmt
    lines: list[str]


def _gather(
    module: str, definitions: dict[str, Definition], imports: dict[str, str | None]
) -> None:
    """Collect the names that `module` defines or imports, those of its dependencies before them."""
    source = files("gecko").joinpath(*f"{module.replace('.', '/')}.py".split("/")[1:])
    text = source.read_text(encoding="utf-8")
    lines = text.splitlines()
    for node in ast.parse(text).body:
        match node:
            case ast.ImportFrom(module=str(origin)) if origin.startswith("gecko."):
                if any(alias.name not in definitions for alias in node.names):
                    _gather(origin, definitions, imports)
            case ast.ImportFrom() | ast.Import():
                imports.update({alias.name: getattr(node, "module", None) for alias in node.names})
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                definitions[name] = Definition(node, lines)


def _unused_methods(node: ast.stmt, used: set[str]) -> list[ast.FunctionDef]:
    members = node.body if isinstance(node, ast.ClassDef) else []
    methods = (member for member in members if isinstance(member, ast.FunctionDef))
    return [m for m in methods if f".{m.name}" not in used and not m.name.startswith("__")]


def _mentions(node: ast.AST, skipped: list[ast.FunctionDef]) -> Iterator[str]:
    """Names from outside `node`, and attributes with a leading dot."""
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.Attribute):
        yield f".{node.attr}"
    local = set(_bound(node)) if isinstance(node, ast.FunctionDef) else set()
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from (name for name in _mentions(child, skipped) if name not in local)


def _bound(function: ast.FunctionDef) -> Iterator[str]:
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def _line_numbers(node: ast.stmt) -> range:
    start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(start - 1, node.end_lineno or node.lineno)


def _source(definition: Definition, used: set[str]) -> str:
    dropped: set[int] = set()
    for method in _unused_methods(definition.node, used):
        numbers = _line_numbers(method)
        dropped.update(numbers, [numbers.start - 1])  # With the blank line above it.
    return "\n".join(
        definition.lines[i] for i in _line_numbers(definition.node) if i not in dropped
    )


def assemble(module: str, function: str) -> tuple[str, str]:
    """The import lines and the definitions that `function` needs, each as one text."""
    definitions: dict[str, Definition] = {}
    imports: dict[str, str | None] = {}
    _gather(module, definitions, imports)

    used, size = {function}, 0
    while len(used) > size:
        size = len(used)
        for name in used & definitions.keys():
            node = definitions[name].node
            used.update(_mentions(node, _unused_methods(node, used)))

    by_origin: dict[str, list[str]] = {}
    for name in sorted(used & imports.keys()):
        by_origin.setdefault(imports[name] or "", []).append(name)
    head = [f"import {name}" for name in by_origin.pop("", [])]
    head += [f"from {origin} import {', '.join(by_origin[origin])}" for origin in sorted(by_origin)]

    kept = [definition for name, definition in definitions.items() if name in used]
    constants = [_source(d, used) for d in kept if isinstance(d.node, ast.Assign)]
    code = [_source(d, used) for d in kept if not isinstance(d.node, ast.Assign)]
    return "\n".join(head), "\n\n\n".join(["\n".join(constants), *code])
