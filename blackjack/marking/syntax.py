"""What a student's statements define and use, read without running them."""

import ast


def definitions(statements: list[ast.stmt], within: str = "") -> dict[str, int]:
    """The line of each, by a name such as `Hand.total`."""
    lines = {}
    for each in statements:
        if isinstance(each, ast.ClassDef | ast.FunctionDef):
            lines[within + each.name] = each.lineno
            lines |= definitions(each.body, f"{within}{each.name}.")
    return lines


def main_guards(statements: list[ast.stmt]) -> list[ast.If]:
    """Each `if __name__ == "__main__":`, however it is written."""
    ifs = (each for each in statements if isinstance(each, ast.If))
    return [each for each in ifs if "__name__" in ast.unparse(each.test)]


def set_under_the_guard(statements: list[ast.stmt]) -> list[ast.stmt]:
    """What a main guard sets up and nothing else does, as `play` may use it."""
    elsewhere = {name for each in statements for name in names_set(each)}
    return [
        each
        for guard in main_guards(statements)
        for each in guard.body
        if names_set(each) and elsewhere.isdisjoint(names_set(each))
    ]


def names_used(statements: list[ast.stmt]) -> set[str]:
    return {it.id for it in ast.walk(ast.Module(statements, [])) if isinstance(it, ast.Name)}


def names_set(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return [name]
        case ast.Assign(targets=targets):
            return [*map(ast.unparse, targets)]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [it.asname or it.name for it in aliases]
    return []
