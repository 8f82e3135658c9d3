"""Lets unrelated private names, and arguments, share a few short ones."""

import ast
import builtins
import importlib
from collections.abc import Iterator, Mapping
from itertools import count
from string import ascii_lowercase

Trees = Mapping[str, ast.Module]

# The field in which each kind of node holds a name.
_FIELDS = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.keyword: "arg"}
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def _names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, _DEFINITIONS):
            yield node.name
        elif type(node) in _FIELDS:
            yield getattr(node, _FIELDS[type(node)]) or ""


def _rename(tree: ast.AST, short: Mapping[str, str], kinds: tuple[type, ...]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, kinds):
            field = "name" if isinstance(node, ast.FunctionDef) else _FIELDS[type(node)]
            setattr(node, field, short.get(getattr(node, field), getattr(node, field)))
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]


def _family(name: str) -> set[str]:
    """A module, and those of its classes' ancestors: their attributes can meet on one object."""
    module = importlib.import_module(name.removesuffix(".__init__"))
    own = [
        kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == name
    ]
    return {name} | {base.__module__ for kind in own for base in kind.__mro__}


def shorten_private_names(trees: Trees) -> None:
    """Two names get the same short one only if no family of modules uses both."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    kept: set[object] = {node.name for node in nodes if isinstance(node, ast.ClassDef | ast.alias)}
    kept |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    used = {
        module: {name for name in _names(tree) if name[:1] == "_" and name[-1] != "_"} - kept
        for module, tree in trees.items()
    }
    families = [set().union(*(used.get(each, ()) for each in _family(name))) for name in trees]
    short: dict[str, str] = {}
    for name in sorted(set().union(*families)):
        taken = {short.get(other) for family in families if name in family for other in family}
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    for tree in trees.values():
        _rename(tree, short, (*_FIELDS, ast.FunctionDef))


def shorten_arguments(trees: Trees) -> None:
    """Except those that any call gives by name, and those of the core's top level: the API."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    by_name = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for module, tree in trees.items():
        has_api = module.startswith("gyges_core.") and module.count(".") == 1
        outer = {"self", *by_name, *dir(builtins), *_globals(tree)}
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        for function in [*tree.body, *(node for kind in classes for node in kind.body)]:
            if isinstance(function, ast.FunctionDef):
                if has_api and (function.name[0] != "_" or function.name[-1] == "_"):
                    continue
                names = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
                spare = [letter for letter in ascii_lowercase if letter not in {*_names(function)}]
                own = [name for name in dict.fromkeys(names) if name not in outer]
                _rename(function, dict(zip(own, spare)), (ast.Name, ast.arg))


def _globals(tree: ast.Module) -> Iterator[str]:
    """And whatever else is bound by an import or a definition, however deep."""
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            yield node.asname or node.name
    for statement in tree.body:
        if isinstance(statement, _DEFINITIONS):
            yield statement.name
        else:
            yield from _names(statement)
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            yield from (node.name for node in function.body if isinstance(node, _DEFINITIONS))
