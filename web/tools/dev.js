// npm run dev: builds again at every change, and tells the open pages to reload.

import { watch } from "chokidar";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { posix, sep } from "node:path";
import { CHART_INPUTS, solveCharts } from "./charts.js";
import { explain } from "./edit.js";
import { inProject, ROOT } from "./paths.js";
import { serve } from "./serve.js";
import { makeSite } from "./steps.js";

const FOLDER = inProject("build/dev");
const PORT = "8121"; // not that of `npm start`, where a service worker would answer instead
const SOURCES = ["blackjack", "web", "index.html", "pyscript.toml"];
const DEBOUNCE_MILLISECONDS = 50; // one save can cause several change events

const pages = new Set();
let latest; // the event that names the latest build
let charts;
let timer;
let queue = Promise.resolve();

async function build() {
  const began = Date.now();
  const devBuild = String(began);
  const site = await makeSite({ charts, devBuild });
  site.writeTo(FOLDER);
  latest = `data: ${devBuild}\n\n`;
  for (const page of pages) page.write(latest);
  console.log(`Built in ${((Date.now() - began) / 1000).toFixed(1)} s.`);
}

/** One build at a time. After one that fails, the page stays as it was. */
function buildSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    queue = queue.then(build).catch(explain);
  }, DEBOUNCE_MILLISECONDS);
}

/** The page does not wait for this, and reloads once more only if a chart has changed. */
async function solveAgain() {
  console.log("Solving the charts. Until then, the chart and the drill use the old ones.");
  const solved = await solveCharts();
  console.log(solved === charts ? "The charts are unchanged." : "The charts have changed.");
  if (solved !== charts) buildSoon();
  charts = solved;
}

/** Server-sent events that name the latest build. `inlined` gives each page its listener. */
function builds(request, response) {
  response.writeHead(200, { "Content-Type": "text/event-stream" }).write(latest);
  pages.add(response);
  response.on("close", () => pages.delete(response));
}

export async function dev(args) {
  rmSync(FOLDER, { recursive: true, force: true });
  charts = await solveCharts();
  await build();
  const ignored = /__pycache__|[\\/]web[\\/]tools$|(~|\.sw.)$/;
  const watcher = watch(SOURCES, { cwd: ROOT, ignored, ignoreInitial: true });
  await once(watcher, "ready");
  watcher.on("all", (_, path) => {
    buildSoon();
    if (CHART_INPUTS.test(path.replaceAll(sep, posix.sep))) solveAgain().catch(explain);
  });
  await serve(args, { folder: FOLDER, usualPort: PORT, routes: { "/builds": builds } });
}
