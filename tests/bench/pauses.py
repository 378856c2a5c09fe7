"""How long the page is too busy to answer. The browser reports every task of 50 ms or more."""

WATCH_PAUSES = """() => {
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((it) => it.duration)))
    .observe({ type: "longtask" });
}"""


def longest_pause(page):
    """The longest since the last call, in milliseconds and as text."""
    page.wait_for_timeout(1000)
    longest = max(page.evaluate("tasks.splice(0)"), default=0)
    return longest, f"{longest:.0f} ms" if longest else "under 50 ms"
