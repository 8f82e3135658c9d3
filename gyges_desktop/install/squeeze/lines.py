"""Writes a module out again, each statement on the line where it stood, for tracebacks."""

import ast
import copy

_BLOCKS = ("body", "handlers", "orelse", "finalbody")


class _Plain(ast.NodeTransformer):
    """No annotations, and no f-strings: a newer Python writes some that the board cannot read."""

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self.generic_visit(node)
        return (
            ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else None
        )

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format"), values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        text = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                text += "{" + (f"!{chr(part.conversion)}" if part.conversion > 0 else "")
                if isinstance(part.format_spec, ast.JoinedStr):
                    text += ":" + self._template(part.format_spec, values)
                text += "}"
            elif isinstance(part, ast.Constant):
                text += str(part.value).replace("{", "{{").replace("}", "}}")
        return text


def source_of(tree: ast.Module) -> str:
    lines: list[str] = []
    _write(_Plain().visit(tree).body, "", lines)
    return "\n".join(lines) + "\n"


def _write(block: list[ast.stmt], indent: str, lines: list[str], keyword: str = "") -> None:
    if not block and indent:
        lines[-1] += " pass"
    for node in block:
        head = copy.copy(node)
        for field in _BLOCKS:
            if hasattr(node, field):
                setattr(head, field, [])
        text = ast.unparse(head).strip().split("\n")  # several lines only with decorators
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and node.value.elts:
            value = ast.unparse(node.value)  # in brackets, the board would build the tuple
            text[0] = text[0].removesuffix(value) + value[1:-1]
        text[0] = keyword + text[0]
        lines += [""] * (node.lineno - len(text) - len(lines)) + [indent + line for line in text]
        if hasattr(node, "body"):
            _write(node.body, indent + " ", lines)
        for handler in getattr(node, "handlers", ()):
            _write([handler], indent, lines)
        if isinstance(node, ast.If) and [type(other) for other in node.orelse] == [ast.If]:
            _write(node.orelse, indent, lines, "el")
            continue
        for field, word in (("orelse", "else:"), ("finalbody", "finally:")):
            if getattr(node, field, None):
                lines.append(indent + word)
                _write(getattr(node, field), indent + " ", lines)
