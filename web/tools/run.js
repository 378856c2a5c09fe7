// The commands of package.json. Each installs what it needs, so this file must run before any
// package is installed. It and its static imports therefore use only Node's own modules.

import { existsSync } from "node:fs";
import { findBrowsers } from "./browsers.js";
import { installOnce, run, runTogether, succeeds } from "./commands.js";
import { inPackage, inProject } from "./paths.js";

const NODE = process.execPath;
const WINDOWS = process.platform === "win32";
const PYTHON = inProject(".venv", WINDOWS ? "Scripts/python.exe" : "bin/python");
// On Windows, npm is a batch file that only a shell can start.
const NPM = WINDOWS ? [NODE, process.env.npm_execpath] : ["npm"];
const BUILD = inProject("web/tools/build.js");
const LINTERS = [
  [PYTHON, "-m", "ruff", "check"],
  [PYTHON, "-m", "ruff", "format", "--check"],
  [PYTHON, "-m", "mypy"],
  [NODE, inPackage("eslint/bin/eslint.js"), "--config", "web/tools/eslint.config.js", "web"],
  [NODE, inPackage("prettier/bin/prettier.cjs"), "--check", "web/**/*.{js,css}"],
];

function installPackages() {
  installOnce(inProject("package-lock.json"), inPackage(".installed"), () => {
    // --ignore-scripts keeps `prepare` from building a second time.
    const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
    run(NPM[0], [...NPM.slice(1), ...args, "--loglevel=error"]);
  });
}

function installPython() {
  const lockFile = inProject("requirements-dev.lock");
  installOnce(lockFile, inProject(".venv", "installed-dev"), () => {
    if (!existsSync(PYTHON) || !succeeds(PYTHON, ["-m", "pip", "-V"], { stdio: "ignore" })) {
      run(findPython(), ["-m", "venv", "--clear", ".venv"]);
    }
    run(PYTHON, ["-m", "pip", "install", "--quiet", "--require-hashes", "-r", lockFile]);
  });
}

function findPython() {
  const versions = ["3.14", "3.13", "3.12", "3.11"].map((version) => `python${version}`);
  const check = ["-c", "import sys, ensurepip; sys.exit(sys.version_info < (3, 11))"];
  const found = [process.env.BLACKJACK_PYTHON, "python3", "python", "py", ...versions].find(
    (name) => name && succeeds(name, check, { stdio: "ignore" }),
  );
  if (found) return found;
  throw new Error(
    "The tests need Python 3.11 or later with venv (on Debian: apt install python3-venv). " +
      "Install it, or name it in BLACKJACK_PYTHON.",
  );
}

function build() {
  installPackages();
  console.log("Building the site...");
  run(NODE, [BUILD]);
}

/** `args` go to pytest. `usual` are the tests to run unless they name a file or a folder. */
function pytest(args, usual, workers, env) {
  const namesTests = args.some((arg) => existsSync(inProject(arg.split("::")[0])));
  // The tests of one file share slow fixtures, so each file stays on one worker. The quick unit
  // tests come last, to fill the gaps.
  const shared = ["-n", workers, "--dist", "loadfile", "--no-loadscope-reorder"];
  run(PYTHON, ["-m", "pytest", ...shared, ...(namesTests ? [] : usual), ...args], { env });
}

async function testWithBrowsers(args, usual, linters) {
  installPackages();
  installPython();
  const shell = process.env.BLACKJACK_CHROMIUM ? [] : ["shell"]; // use only the browser named
  const { env, leftOut } = findBrowsers(PYTHON, ["chromium", ...shell, "firefox", "webkit"]);
  await runTogether([[NODE, BUILD], ...linters]);
  try {
    pytest(args, usual, "3", env); // a browser test spends much of its time waiting
  } finally {
    for (const line of leftOut) console.log(`Left out: ${line}`);
  }
}

const commands = {
  build,

  async start(args) {
    build();
    const { serve } = await import("./serve.js");
    await serve(args);
  },

  async dev(args) {
    installPackages();
    console.log("Building the site...");
    const { dev } = await import("./dev.js");
    await dev(args);
  },

  test: (args) => testWithBrowsers(args, [], LINTERS),
  "test:e2e": (args) => testWithBrowsers(args, ["tests/e2e"], []),

  "test:unit"(args) {
    installPython();
    pytest(args, ["tests/unit", "README.md", "docs"], "2");
  },

  texts(args) {
    installPython();
    run(PYTHON, ["-m", "web.tools.catalogues", ...args]);
  },

  bench(args) {
    installPython();
    const { env } = findBrowsers(PYTHON, ["chromium"]);
    build();
    run(PYTHON, ["-m", "tests.bench", ...args], { env });
  },
};

try {
  if (parseInt(process.versions.node) < 20) throw new Error("This needs Node 20 or later.");
  await commands[process.argv[2]](process.argv.slice(3));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
