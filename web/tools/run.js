// npm start, npm run build, npm test and npm run bench. Each does all of its own set-up, so this
// file and its static imports use nothing but Node.

import { existsSync } from "node:fs";
import { findBrowsers } from "./browsers.js";
import { installOnce, run, succeeds } from "./commands.js";
import { inPackage, inProject } from "./paths.js";

const NODE = process.execPath;
const WINDOWS = process.platform === "win32";
const PYTHON = inProject(".venv", WINDOWS ? "Scripts/python.exe" : "bin/python");

function installPackages() {
  installOnce(inProject("package-lock.json"), inPackage(".installed"), () => {
    // --ignore-scripts keeps `prepare` from building a second time.
    const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
    run("npm", [...args, "--loglevel=error"], { shell: WINDOWS });
  });
}

function installPython() {
  const lockFile = inProject("requirements-dev.lock");
  installOnce(lockFile, inProject(".venv", "installed"), () => {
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
  run(NODE, [inProject("web/tools/build.js")]);
}

function lint() {
  run(PYTHON, ["-m", "ruff", "check"]);
  run(PYTHON, ["-m", "ruff", "format", "--check"]);
  run(PYTHON, ["-m", "mypy"]);
  const eslint = [inPackage("eslint/bin/eslint.js"), "--config", "web/tools/eslint.config.js"];
  run(NODE, [...eslint, "web"]);
  run(NODE, [inPackage("prettier/bin/prettier.cjs"), "--check", "web/**/*.{js,css}"]);
}

const commands = {
  build,

  async start(args) {
    build();
    await (await import("./serve.js")).serve(args);
  },

  test(args) {
    installPackages();
    installPython();
    const { env, leftOut } = findBrowsers(PYTHON, ["chromium", "firefox", "webkit"]);
    lint();
    build();
    try {
      run(PYTHON, ["-m", "pytest", "-n", "2", "--dist", "loadgroup", ...args], { env });
    } finally {
      for (const line of leftOut) console.log(`Left out: ${line}`);
    }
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
