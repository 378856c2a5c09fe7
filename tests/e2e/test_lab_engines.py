"""The lab in real Firefox and WebKit: typing, the guards, Stop, offline use and recursion."""

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.lab import BELOW, PASTE, PATIENCE, Lab, ways_out
from tests.e2e.test_engines import firefox, webkit  # noqa: F401
from tests.e2e.test_lab import DEALER, LOOP, other_site  # noqa: F401
from tests.unit.marking.running import GAMES

TOO_DEEP = "class A:\n  def __call__(self): self()\nA()()"
STR_CALLS_ITSELF = (GAMES / "str_calls_itself.py").read_text("utf-8")


def test_firefox(firefox, site, other_site):  # noqa: F811
    lab = Lab(firefox().page, site).visit()
    assert lab.run(ways_out(other_site.url)).output.text_content() == "tried\n"
    assert not other_site.connections
    lab.wait("html[data-offline=ready]").write(LOOP)
    site.stop()
    lab.reload().editor.press("Control+Enter")
    lab.output.get_by_text("looping").wait_for(timeout=PATIENCE)
    assert "Stopped" in lab.press("Stop").finished().error.text_content()
    lab.write(BELOW.format(17)).editor.press_sequentially("print(6 * 7)")
    assert (lab.run().net, lab.output.text_content()) == (DEALER, "42\n")
    assert "too deep" in lab.run(TOO_DEEP).error.text_content()
    lab.page.evaluate("location.hash = 'build'")
    lab = Lab(lab.page, site, "Your game").wait("[aria-label='Your game']").run(STR_CALLS_ITSELF)
    assert lab.page.get_attribute("#lab-check", "data-passed") == "5"


def test_webkit(webkit, site, other_site):  # noqa: F811
    def until(condition):
        return WebDriverWait(webkit, PATIENCE / 1000, 0.1).until(condition)

    def find(selector):
        return until(lambda browser: browser.find_element(By.CSS_SELECTOR, selector))

    def write(code, name="Your strategy"):
        editor = find(f"[data-state=ready] [aria-label='{name}']")
        editor.send_keys(Keys.CONTROL, "a")
        webkit.execute_script(f"({PASTE})(...arguments)", editor, code)
        return editor

    webkit.get(f"{site.url}lab/")
    write(ways_out(other_site.url))
    find("#run").click()
    find("#lab-error")
    assert find("#lab-output").text == "tried" and not other_site.connections
    write(LOOP)
    find("html[data-offline=ready]")
    site.stop()
    webkit.execute_script("document.documentElement.dataset.state = 'gone'")
    webkit.refresh()
    find("[data-state=ready] .cm-content").send_keys(Keys.CONTROL, Keys.ENTER)
    until(lambda _: find("#lab-output").text == "looping")
    find("#stop").click()
    assert "Stopped" in find("#lab-error").text
    write(BELOW.format(17)).send_keys("print(6 * 7)")
    find("#run").click()
    assert float(find("#lab-score").get_attribute("data-net")) == DEALER
    assert find("#lab-output").text == "42"
    write(TOO_DEEP)
    find("#run").click()
    assert "too deep" in find("#lab-error").text
    webkit.execute_script("location.hash = 'build'")
    write(STR_CALLS_ITSELF, "Your game")
    find("#run").click()
    assert find("#lab-check").get_attribute("data-passed") == "5"
