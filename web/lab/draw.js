// Small helpers for the DOM.

export const $ = (id) => document.getElementById(id);
export const onClick = (id, action) => $(id).addEventListener("click", action);

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  $("status").textContent = `Saved to your downloads as ${name}.`;
}

// Markup comes from the Python that runs a student's code, so it is not trusted. Only these tags and
// attributes are allowed, and a link can lead only to the game.
const HTML = `a button caption div figcaption figure h3 li ol p pre span strong table tbody td th
  thead tr ul`.split(/\s+/);
const SVG = ["svg", "circle", "line", "polygon", "polyline", "text"];
const ATTRIBUTE =
  /^(aria-\w+|data-[\w-]+|class|hidden|id|role|scope|tabindex|target|viewBox|points|r|c?[xy][12]?)$/;

/** Turns the markup of markup.py into elements. */
export function draw(markup) {
  if (!Array.isArray(markup)) return new Text(markup);
  const [tag, attributes, ...children] = markup;
  const element = SVG.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(HTML.includes(tag) ? tag : "span");
  for (const [name, value] of Object.entries(attributes)) {
    const isSafe = name === "href" ? `${value}`.startsWith("../#") : ATTRIBUTE.test(name);
    if (isSafe) element.setAttribute(name, value);
  }
  element.append(...children.map(draw));
  return element;
}
