"""Writes each whole-number constant in place, and drops what only the type checker reads."""

import ast
import importlib
import importlib.util
from types import ModuleType

_PUBLIC = "gyges_core.board"  # its constants are part of the API, so they stay defined
_UNUSED = ("const", "TYPE_CHECKING")


def _constant(module: ModuleType, name: str) -> int | None:
    value = vars(module).get(name)
    return value if name.isupper() and isinstance(value, int) else None


def fold_constants(name: str, tree: ast.Module) -> None:
    _Folder(importlib.import_module(name.removesuffix(".__init__"))).visit(tree)


class _Folder(ast.NodeTransformer):
    def __init__(self, module: ModuleType) -> None:
        self._module = module
        self._values = {name: _constant(module, name) for name in vars(module)}
        self._modules: dict[str, ModuleType] = {}

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        checking = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        node.body = [] if checking else node.body
        self.generic_visit(node)
        return node.orelse if checking else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        name = importlib.util.resolve_name(
            "." * node.level + (node.module or ""), self._module.__package__
        )
        node.names = [alias for alias in node.names if alias.name not in _UNUSED]
        if name.startswith(("gyges_core", "gyges_pocket")):
            source = __import__(name, fromlist=[alias.name for alias in node.names])
            node.names = [alias for alias in node.names if not self._learn(source, alias)]
        return node if node.names else None

    def _learn(self, source: ModuleType, alias: ast.alias) -> bool:
        """True if the import is of a constant, and so is no longer needed."""
        local, imported = alias.asname or alias.name, vars(source).get(alias.name)
        if isinstance(imported, ModuleType):
            self._modules[local] = imported
        self._values[local] = _constant(source, alias.name)
        return self._values[local] is not None

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        names = [name.id for name in ast.walk(node.targets[0]) if isinstance(name, ast.Name)]
        folded = all(self._values.get(name) is not None for name in names)
        private = self._module.__name__ != _PUBLIC or names[0].startswith("_")
        if names and folded and (private or names[0] in _UNUSED):
            return None
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if isinstance(node.func, ast.Name) and node.func.id == "const" else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        value = self._values.get(node.id) if isinstance(node.ctx, ast.Load) else None
        return node if value is None else ast.Constant(value)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module = self._modules.get(node.value.id) if isinstance(node.value, ast.Name) else None
        value = _constant(module, node.attr) if module else None
        return self.generic_visit(node) if value is None else ast.Constant(value)
