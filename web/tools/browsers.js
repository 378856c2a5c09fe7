// Finds or installs the browsers for the tests, and names them in the tests' environment.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { succeeds } from "./commands.js";

const APPLICATIONS = "/Applications";
const PROGRAM_FILES = process.env.ProgramFiles ?? "";

const BROWSERS = {
  chromium: {
    setting: "BLACKJACK_CHROMIUM",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    places: [
      join(APPLICATIONS, "Google Chrome.app/Contents/MacOS/Google Chrome"),
      join(PROGRAM_FILES, "Google/Chrome/Application/chrome.exe"),
    ],
    packages: ["chromium"],
    advice: "Install Chromium or Chrome",
  },
  shell: {
    setting: "BLACKJACK_CHROMIUM_SHELL",
    programs: ["chromium-headless-shell", "chrome-headless-shell"],
    packages: ["chromium-headless-shell"],
    onlySavesTime: true, // without it, the same tests run in the whole Chromium
  },
  firefox: {
    setting: "BLACKJACK_FIREFOX",
    programs: ["firefox-esr", "firefox"],
    places: [
      join(APPLICATIONS, "Firefox.app/Contents/MacOS/firefox"),
      join(PROGRAM_FILES, "Mozilla Firefox/firefox.exe"),
    ],
    packages: ["firefox-esr"],
    advice: "Install Firefox",
    failsAsSnap: true,
  },
  webkit: {
    setting: "BLACKJACK_WEBKIT_DRIVER",
    programs: ["WebKitWebDriver"],
    alsoNeeds: "Xvfb",
    packages: ["webkit2gtk-driver", "xvfb"],
    advice: "On Linux, install webkit2gtk-driver and xvfb",
  },
};

function onPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)])
    .find(existsSync);
}

/** Ubuntu's `firefox` is a link to the snap command, or a short script that starts the snap. */
function isSnap(path) {
  const real = realpathSync(path);
  if (/\/snap(\/|$)/.test(real)) return true;
  return statSync(real).size < 20_000 && readFileSync(real, "latin1").includes("/snap/bin/");
}

function locate({ setting, programs, places = [], alsoNeeds }) {
  const named = process.env[setting];
  if (named) {
    const path = existsSync(named) ? named : onPath(named);
    if (!path) throw new Error(`${setting} names ${named}, which does not exist.`);
    return path;
  }
  if (alsoNeeds && !onPath(alsoNeeds)) return undefined;
  return programs.map(onPath).find(Boolean) ?? places.find(existsSync);
}

function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  console.log(`Installing ${packages.join(", ")} with apt...`);
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", "ignore", "inherit"],
  };
  succeeds("apt-get", ["update", "-qq"], options);
  succeeds("apt-get", ["install", "-y", "-qq", ...packages], options);
}

function hasPlaywrightsChromium(python) {
  const launch = "import playwright.sync_api as p; p.sync_playwright().start().chromium.launch()";
  return (
    succeeds(python, ["-m", "playwright", "install", "chromium"], { timeout: 300_000 }) &&
    succeeds(python, ["-c", launch], { stdio: "ignore" })
  );
}

function problemWith(name, path) {
  const { advice, setting, failsAsSnap } = BROWSERS[name];
  if (!path) return `${name} was not found. ${advice}, or name it in ${setting}.`;
  if (failsAsSnap && isSnap(path)) {
    return (
      `${name} is a snap, which cannot read the tests' profile in the temporary folder. ` +
      `Install one that is not a snap, and name it in ${setting}.`
    );
  }
}

/** Chromium is always required. The others are installed and required only if CI is set. */
export function findBrowsers(python, names) {
  const env = { ...process.env };
  const leftOut = [];
  // The layout check measures text in every language, so it needs their fonts.
  const hasFonts = existsSync("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc");
  if (process.env.CI && !hasFonts) aptInstall(["fonts-noto-core", "fonts-noto-cjk"]);
  for (const name of names) {
    const browser = BROWSERS[name];
    const required = name === "chromium" || process.env.CI;
    let path = locate(browser);
    if (!path && name === "chromium" && hasPlaywrightsChromium(python)) continue;
    if (!path && required) {
      aptInstall(browser.packages);
      path = locate(browser);
    }
    const problem = browser.onlySavesTime ? undefined : problemWith(name, path);
    if (problem && required) throw new Error(problem);
    if (problem) leftOut.push(problem);
    env[browser.setting] = problem ? undefined : path;
  }
  return { env, leftOut };
}
