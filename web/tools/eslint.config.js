// ESLint's settings. They also refuse what the oldest supported browsers lack.

import css from "@eslint/css";
import js from "@eslint/js";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

const IN_NODE = ["web/tools/*.js", "web/boot/patches/trim.js"];

// Every browser in .browserslistrc has all of Baseline 2022, and of later features, these.
const SCRIPTS = {
  available: 2022,
  includeWebApis: { preset: "safe" },
  includeJsBuiltins: { preset: "safe" },
  ignoreFeatures: [
    ...["abortsignal-timeout", "compression-streams", "js-modules-workers"],
    ...["audio-session", "vibration"], // used only if present
  ],
};
const STYLES = {
  available: 2022,
  allowAtRules: ["container", "page"], // older Safari ignores @page, and prints with its own margins
  allowSelectors: ["has", "nesting"], // the build flattens nested rules
  allowFunctions: ["color-mix"],
  allowUnits: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
  allowProperties: [
    ...["container", "container-name", "container-type", "outline"],
    // A browser that ignores these loses nothing that a player needs.
    ...["accent-color", "forced-color-adjust", "overflow-anchor", "overscroll-behavior"],
    ...["print-color-adjust", "user-select"], // the build adds their prefixes
  ],
};
// The Baseline rule knows names, and not the forms of a value.
const ALT_TEXT = {
  selector: "Declaration[property='content'] Operator[value='/']",
  message: "Safari before 17.4 and Firefox before 128 drop a `content` that has alternative text.",
};

export default [
  { files: ["web/**/*.js"], ...js.configs.recommended },
  { files: IN_NODE, languageOptions: { globals: globals.node } },
  {
    files: ["web/**/*.js"],
    ignores: IN_NODE,
    plugins: { baseline },
    rules: { "baseline/use-baseline": ["error", SCRIPTS] },
    languageOptions: {
      ecmaVersion: 2023,
      globals: { ...globals.browser, RELEASE: "readonly", DEV_BUILD: "readonly" },
    },
  },
  {
    files: ["web/sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, OFFLINE_LIST: "readonly" } },
  },
  {
    files: ["web/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", STYLES], "no-restricted-syntax": ["error", ALT_TEXT] },
  },
  { files: ["web/lab/*.js"], languageOptions: { globals: { LAB: "readonly" } } },
];
