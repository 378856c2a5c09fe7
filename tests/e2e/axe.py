"""Accessibility faults, as axe-core finds them."""

from tests.e2e.server import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def violations(game):
    if game.dialog.count():
        game.dialog.evaluate("(it) => Promise.all(it.getAnimations().map((each) => each.finished))")
    if not game.page.evaluate("'axe' in window"):
        game.page.evaluate(f"() => {{ {AXE} }}")
    found = game.page.evaluate(
        """axe.run([...document.querySelectorAll("dialog[open]")].pop() ?? document, {
          preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } },
        }).then((results) => results.violations)"""
    )
    return [(each["id"], [node["html"][:120] for node in each["nodes"]]) for each in found]
