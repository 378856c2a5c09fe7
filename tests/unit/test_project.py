"""The shape of the project: which way imports go, and what is public."""

import ast
import re
import sys
import tomllib

import blackjack
from tests.helpers import HERE

ROOT = HERE.parent


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_package_needs_only_the_standard_library_and_no_clock():
    used = {name.split(".")[0] for path in ROOT.glob("blackjack/**/*.py") for name in imports(path)}
    assert used - sys.stdlib_module_names == {"blackjack"}
    assert not used & {"time"}


def test_the_solver_and_the_coach_cannot_reach_a_deck():
    for module in ("analysis/dealer", "analysis/solver", "text/coach"):
        used = set(imports(ROOT / f"blackjack/{module}.py"))
        assert not used & {"blackjack.game.round", "blackjack.game.deck"}


def test_no_text_can_reach_the_page_as_html():
    sources = [path for path in (ROOT / "web").rglob("*") if path.suffix in (".py", ".js")]
    markup = re.compile("innerHTML|outerHTML|insertAdjacentHTML|document.write")
    assert sources
    assert [path for path in sources if markup.search(path.read_text(encoding="utf-8"))] == []


def test_the_docs_list_exactly_the_public_names():
    public = (ROOT / "docs/package.md").read_text("utf-8").partition("## Reading")[0]
    rows = re.findall(r"^\| (`.*?) \|", public, re.M)
    assert {name for row in rows for name in re.findall(r"`(\w+)", row)} == set(blackjack.__all__)


def test_the_lock_file_has_the_pinned_tools():
    pinned = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    assert set(pinned) <= set((ROOT / "requirements-dev.lock").read_text().split())
