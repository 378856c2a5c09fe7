"""Launching the browsers that `npm test` found (web/tools/browsers.js names them in settings)."""

import os
import shutil

QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The LEAN settings halve the processor time of a test. The benchmark does not use them.
_WINDOW_FEATURES = """WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIReloadButton InitialWebUI
    PreloadTopChromeWebUI SpareRendererForSitePerProcess"""
# Chromium uses only the last --disable-features, so this repeats what Playwright turns off.
_PLAYWRIGHT_FEATURES = """AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    DialMediaRouteProvider GlobalMediaControls HttpsUpgrades LensOverlay
    MediaRouter PaintHolding ThirdPartyStoragePartitioning
    BlockOriginHeaderModificationOnRedirect
    AvoidCorsURLLoaderRestartOnRedirect Translate AutoDeElevate
    OptimizationHints NetworkTimeServiceQuerying AimEnabled"""
LEAN_CHROMIUM = [
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",  # no page lives long enough to gain
    "--disable-features=" + ",".join(f"{_WINDOW_FEATURES} {_PLAYWRIGHT_FEATURES}".split()),
]
QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}
LEAN_FIREFOX = {
    "javascript.options.wasm_optimizingjit": False,  # as for Chromium
    "layout.frame_rate": 20,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
}
LEAN_WEBKIT = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


def chromium_options():
    """With no path, Playwright uses its own download. The channel asks for the whole browser."""
    path = os.environ.get("BLACKJACK_CHROMIUM") or shutil.which("chromium")
    return {"executable_path": path, "channel": "chromium", "args": QUIET_CHROMIUM}


def lean_chromium_options():
    """Chromium's headless shell, where there is one, is the same engine without the window."""
    path = os.environ.get("BLACKJACK_CHROMIUM_SHELL") or chromium_options()["executable_path"]
    return {"executable_path": path, "args": QUIET_CHROMIUM + LEAN_CHROMIUM}


def launch_firefox(playwright, path, downloads, **preferences):
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=path,
        downloads_path=downloads,
        firefox_user_prefs=QUIET_FIREFOX | LEAN_FIREFOX | preferences,
    )
