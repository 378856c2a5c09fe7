"""A page object for the lab, so that a test reads as what a student does."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from tests.helpers import HERE

PATIENCE = 90_000  # a first run solves the whole game
BELOW = """from blackjack import Move
def strategy(view):
    return Move.HIT if view.player.total < {} else Move.STAND
"""
PASTE = """(editor, code) => {
  const paste = new Event("paste", { bubbles: true, cancelable: true });
  paste.clipboardData = { getData: () => code };
  editor.dispatchEvent(paste);
}"""


class Lab:
    def __init__(self, page, site, name="Your strategy"):
        self.page = page
        self.site = site
        self.editor = page.get_by_role("textbox", name=name)
        self.error = page.locator("#lab-error")
        self.output = page.locator("#lab-output")
        self.dialog = page.locator("dialog[open]")  # it has none, but `violations` asks

    def visit(self, tail=""):
        self.page.goto(f"{self.site.url}lab/{tail}")
        return self.wait("html[data-state=ready]")

    def reload(self):
        self.page.reload()
        return self.wait("html[data-state=ready]")

    def wait(self, selector):
        expect(self.page.locator(selector).first).to_be_attached(timeout=PATIENCE)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name).click()
        return self

    @property
    def code(self):
        return "\n".join(self.page.locator(".cm-line").all_text_contents())

    def write(self, code):
        """As a paste, which the editor does not indent."""
        self.editor.press("ControlOrMeta+a")
        self.editor.evaluate(PASTE, code)
        return self

    def run(self, code=None):
        if code:
            self.write(code)
        return self.press("Run").finished()

    def finished(self):
        return self.wait("[data-state=ready] :is(#lab-score, #lab-error, #lab-check)")

    def mark_class(self, folder, count):
        """The CSV's bytes."""
        self.page.set_input_files("#class-folder", folder)
        self.wait(f"#status:text('Marked {count} of {count}.')")
        with self.page.expect_download() as download:
            self.press("Download CSV")
        return download.value.path().read_bytes()

    @property
    def net(self):
        assert self.error.all_text_contents() == []
        return float(self.page.get_attribute("#lab-score", "data-net"))


def command_csv(command, folder, *flags):
    given = [sys.executable, "-m", "blackjack", command, folder.name, "--csv", *flags]
    settings = os.environ | {"PYTHONPATH": str(HERE.parent)}
    return subprocess.run(given, cwd=folder.parent, env=settings, capture_output=True).stdout


def ways_out(url):
    """Code that tries a test's second server in the ways that a student might find."""
    return f"""
url = {url!r}
for attempt in (
    "from js import fetch; fetch(url)",
    "from js import caches",
    "from js import indexedDB",
    "from js import localStorage",
    "from pyodide.code import run_js; run_js('fetch')(url)",
    "from pyodide.http import open_url; open_url(url)",
    "from urllib.request import urlopen; urlopen(url, timeout=1)",
):
    try:
        exec(attempt)
        print("reached:", attempt)
    except Exception:
        pass
print("tried")
"""
