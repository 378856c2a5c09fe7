// Puts the theme's colours into files that cannot read a style sheet, such as images.

import { find } from "./edit.js";
import { readText } from "./paths.js";

/** The text with each `var(--name)` replaced by that variable's value in theme.css. */
export function themed(text) {
  const theme = readText("web/styles/theme.css");
  return text.replace(/var\((--[\w-]+)\)/g, (_, name) => {
    const [, colour] = find(theme, new RegExp(`${name}:\\s*([^;]+);`));
    return colour;
  });
}
