import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/tools/*.js"], languageOptions: { globals: globals.node } },
  { files: ["web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["web/boot.js", "web/boot/*.js", "web/interpreter.js"],
    languageOptions: { globals: { ...globals.browser, RELEASE: "readonly" } },
  },
];
