"""Launching the browsers that `npm test` found (web/tools/browsers.js names them in settings)."""

import os
import shutil

QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}


def chromium_options():
    """With no path, Playwright uses its own download."""
    path = os.environ.get("BLACKJACK_CHROMIUM") or shutil.which("chromium")
    return {"executable_path": path, "args": QUIET_CHROMIUM}


def launch_firefox(playwright, path, downloads, **preferences):
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=path,
        downloads_path=downloads,
        firefox_user_prefs=QUIET_FIREFOX | preferences,
    )
