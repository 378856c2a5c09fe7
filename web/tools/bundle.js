// Bundles scripts and styles with esbuild, and puts them inside a page.

import * as esbuild from "esbuild";
import { dataURL } from "./cards.js";
import { swapAll } from "./edit.js";
import { inProject, readText } from "./paths.js";
import { sha256 } from "./site.js";
import { themed } from "./theme.js";

const BROWSERS = readText(".browserslistrc").match(/^\w+ [\d.]+/gm);
// The chunks that PyScript imports at every start, by the start of their names. It needs no others.
const PYSCRIPT_CHUNKS = /^\.\/(toml-V|deprecations-|donkey-|error-|py-(editor|game|terminal)-)/;

// An image in a style sheet goes in as a data: URL, in the theme's colours.
const THEMED_IMAGES = {
  name: "themed images",
  setup(build) {
    build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: themed(readText(path)),
      loader: "dataurl",
    }));
  },
};

/** A script or a style sheet with all that it imports. `constants` become globals of a script. */
export async function bundle(entry, constants = {}, format = "iife", plugins = []) {
  const defined = Object.entries({ "process.env.NODE_ENV": "production", ...constants });
  const { outputFiles } = await esbuild.build({
    entryPoints: [inProject(entry)],
    bundle: true,
    format,
    plugins: [THEMED_IMAGES, ...plugins],
    minify: true,
    target: BROWSERS.map((name) => name.replace(/(_saf)? /, "")),
    write: false,
    define: Object.fromEntries(defined.map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles[0].text.trim();
}

/** PyScript as one module, with the chunks that it would otherwise fetch one by one. */
export function bundlePyScript() {
  const leaveOutTheRest = ({ kind, path }) =>
    kind === "dynamic-import" && !PYSCRIPT_CHUNKS.test(path) ? { external: true } : undefined;
  const setup = (build) => build.onResolve({ filter: /./ }, leaveOutTheRest);
  return bundle("node_modules/@pyscript/core/dist/core.js", {}, "esm", [{ name: "chunks", setup }]);
}

/** A page with its icon, style and script inside it. In dev, it reloads after each new build. */
export function inlined(html, style, script, devBuild) {
  if (devBuild) {
    script += `new EventSource("/builds").onmessage = (e) => e.data === "${devBuild}" || location.reload()`;
  }
  return swapAll(html, [
    [/<!--.*?-->\n?/g, ""],
    [/[\w.]+\/art\/icon\.svg/, dataURL(themed(readText("web/art/icon.svg")))],
    [/<meta name="theme-color".*?>/, themed('<meta name="theme-color" content="var(--felt)" />')],
    ["script-src", `script-src 'sha256-${sha256(script, "base64")}'`],
    [/<link rel="stylesheet" .*?>/, `<style>${style}</style>`],
    [/<script src=".*?">/, `<script>${script}`],
  ]);
}
