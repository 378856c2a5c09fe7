"""The shape of the project: which way imports go, and what the page may do with text."""

import ast
import re
import sys
import tomllib
from functools import cache
from graphlib import TopologicalSorter

import blackjack
from tests.helpers import HERE

ROOT = HERE.parent
# Each imports only from itself and those before it.
LAYERS = [
    *("blackjack.version", "blackjack.language", "blackjack.errors", "blackjack.game"),
    *("blackjack.notation", "blackjack.analysis", "blackjack.text", "blackjack.marking"),
    *("blackjack.terminal", "blackjack.app"),
    *("web.dom", "web.intl", "web.browser", "web.releases", "web.start_up"),
    *("web.table", "web.dialogs", "web.watcher", "web.main"),
]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for folder in ("blackjack", "web")
    for path in (ROOT / folder).rglob("*.py")
}


@cache
def imports(module):
    """However deep in a function, and those for the type checker too."""
    found = set()
    for node in ast.walk(ast.parse(SOURCES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            inside = {f"{node.module}.{alias.name}" for alias in node.names}
            found |= (inside & set(SOURCES)) or {node.module}
    return found


def reach(module):
    """Every module of ours that this one imports, directly or not."""
    found, todo = set(), [module]
    while todo:
        new = (imports(todo.pop()) & set(SOURCES)) - found
        found |= new
        todo += new
    return found


def under(prefix):
    modules = [module for module in SOURCES if f"{module}.".startswith(f"{prefix}.")]
    assert modules
    return modules


def test_the_package_needs_only_the_standard_library_and_no_clock():
    used = {name.split(".")[0] for module in under("blackjack") for name in imports(module)}
    assert used - sys.stdlib_module_names == {"blackjack"}
    timed = [module for module in under("blackjack") if "time" in imports(module)]
    assert set(timed) == {
        "blackjack.marking.environment",  # takes the pauses out of a student's game
        "blackjack.terminal.marking",  # these two enforce the time limit
        "blackjack.terminal.marking_process",
    }
    clock = re.compile(r"\b(date|datetime)\.(today|now|utcnow)\(")
    assert [m for m in under("blackjack") if clock.search(SOURCES[m].read_text("utf-8"))] == []


def test_imports_go_one_way():
    def layer(module):
        return LAYERS.index(".".join(module.split(".")[:2]))

    apart = {"blackjack", "blackjack.__main__", "web", *under("web.tools")}
    apart |= {*under("web.lab"), *under("web.boot")}
    for module in set(SOURCES) - apart:
        assert [it for it in reach(module) if layer(it) > layer(module)] == [], module


def test_the_lab_needs_nothing_of_the_games_page():
    for module in under("web.lab"):
        assert not reach(module) & set(under("blackjack.app")), module


def test_no_import_goes_round_in_a_circle():
    order = TopologicalSorter({module: imports(module) & set(SOURCES) for module in SOURCES})
    assert set(order.static_order()) == set(SOURCES)


def test_the_solver_and_the_coach_cannot_reach_a_deck():
    coaching = ("text.hint", "text.verdict", "app.training.coach")
    solving = set(under("blackjack.analysis")) - {"blackjack.analysis.simulation"}  # it deals
    for module in (*solving, *(f"blackjack.{name}" for name in coaching)):
        assert not reach(module) & {"blackjack.game.round", "blackjack.game.deck"}, module


def test_no_dialog_knows_the_session_and_what_it_shows_needs_no_browser():
    for module in under("web.dialogs"):
        assert "blackjack.app.session" not in reach(module), module
        is_in_a_dialogs_folder = SOURCES[module].parent.name != "dialogs"
        if is_in_a_dialogs_folder and not module.endswith(".binding"):
            assert "web.dom" not in reach(module), module
            assert "pyscript" not in imports(module), module


def test_no_text_can_reach_the_page_as_html():
    sources = [path for path in (ROOT / "web").rglob("*") if path.suffix in (".py", ".js")]
    markup = re.compile("innerHTML|outerHTML|insertAdjacentHTML|document.write")
    assert sources
    assert [path for path in sources if markup.search(path.read_text(encoding="utf-8"))] == []


def test_the_docs_list_exactly_the_public_names():
    page = (ROOT / "docs/package.md").read_text("utf-8")
    [public] = [part for part in page.split("\n## ") if part.startswith("Public names")]
    rows = re.findall(r"^\| (`.*?) \|", public, re.M)
    assert {name for row in rows for name in re.findall(r"`(\w+)", row)} == set(blackjack.__all__)


def test_the_lock_file_has_the_pinned_tools():
    pinned = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    assert set(pinned) <= set((ROOT / "requirements-dev.lock").read_text().split())
