"""What a student's code defines and uses, read without running it."""

import ast
from collections.abc import Iterable, Iterator

Definition = ast.ClassDef | ast.FunctionDef
_TAKE_A_FUNCTION = ("map", "filter", "iter", "partial", "property", "callable")


def definitions(statements: list[ast.stmt], prefix: str = "") -> dict[str, Definition]:
    """Each class and function, by a name such as `Hand.total`."""
    found: dict[str, Definition] = {}
    for statement in statements:
        if isinstance(statement, Definition):
            found[prefix + statement.name] = statement
            found |= definitions(statement.body, f"{prefix}{statement.name}.")
    return found


def main_guard_body(statement: ast.stmt) -> list[ast.stmt]:
    """The block under `if __name__ == "__main__":`. For any other statement it is empty."""
    if isinstance(statement, ast.If) and "__name__" in names_used(statement.test):
        return statement.body
    return []


def names_used(code: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}


def names_set(statement: ast.stmt) -> list[str]:
    """The names that a definition, an assignment or an import sets."""
    match statement:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return [name]
        case ast.Assign(targets=targets):
            return [name for target in targets for name in names_used(target)]
        case ast.AnnAssign(target=target):
            return list(names_used(target))
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name for alias in aliases]
    return []


def placeholders(code: ast.AST) -> list[int]:
    """The lines with a `...` such as the lab's hints have. `tuple[int, ...]` is not one."""
    in_types: set[ast.AST] = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Subscript):
            in_types.update(ast.walk(node.slice))
    return sorted(
        node.lineno
        for node in ast.walk(code)
        if isinstance(node, ast.Constant) and node.value is ... and node not in in_types
    )


def method_names(trees: Iterable[ast.Module]) -> set[str]:
    """The names that the code uses only for plain methods, never for a property or a value."""
    methods, others = set(), set()
    for tree in trees:
        for name, definition in definitions(tree.body).items():
            if "." in name and definition.decorator_list:
                others.add(definition.name)
            elif "." in name:
                methods.add(definition.name)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                others.add(node.attr)
            elif isinstance(node, ast.ClassDef):
                values = (each for each in node.body if not isinstance(each, Definition))
                others.update(name for each in values for name in names_set(each))
    return methods - others


def uncalled_methods(code: ast.AST, methods: set[str]) -> Iterator[ast.Attribute]:
    """Each use of a method without brackets, such as `if player.is_bust:`.

    A method that is handed on to be called later, as in `key=Card.value`, is not included.
    """
    calls = [node for node in ast.walk(code) if isinstance(node, ast.Call)]
    called = {call.func.id for call in calls if isinstance(call.func, ast.Name)}
    meant: set[ast.AST] = set()
    for call in calls:
        meant.add(call.func)
        meant.update(keyword.value for keyword in call.keywords)
        if isinstance(call.func, ast.Name) and call.func.id in _TAKE_A_FUNCTION:
            meant.update(call.args)
    for node in ast.walk(code):
        if isinstance(node, ast.Dict):
            meant.update(node.values)
        elif isinstance(node, ast.Assign) and called.intersection(names_set(node)):
            meant.add(node.value)
        elif isinstance(node, ast.Attribute) and node.attr in methods and node not in meant:
            yield node
