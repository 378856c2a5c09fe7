// The preview that apps show for a shared link: its meta tags, and a picture of some cards.

import { BuildError, find } from "./edit.js";
import { themed } from "./theme.js";

export const PREVIEW = "preview.png";
const WIDTH = 1200;
const HEIGHT = 630;
const ALT = "An ace and a king on a card table";

// Each card, with its offsets from the centre (across and down) and its tilt in degrees.
const FAN = [
  ["back", -330, 50, -17],
  ["7D", -205, 24, -10],
  ["back", 330, 50, 17],
  ["QC", 205, 24, 10],
  ["AS", -76, 7, -4],
  ["KH", 72, 0, 4],
];

/** `cards` has each card's SVG text, by name. */
export function previewSVG(cards) {
  const fan = FAN.map(([name, x, drop, tilt]) => {
    const href = `data:image/svg+xml;base64,${Buffer.from(cards[name]).toString("base64")}`;
    return `<g transform="translate(${WIDTH / 2 + x} ${285 + drop}) rotate(${tilt}) scale(1.2)">
      <rect x="-118" y="-160" width="240" height="336" rx="16" opacity=".3"/>
      <image x="-120" y="-168" width="240" height="336" href="${href}"/></g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <radialGradient id="shade" r=".75">
      <stop stop-opacity="0"/><stop offset="1" stop-opacity=".45"/>
    </radialGradient>
    <rect width="100%" height="100%" fill="${themed("var(--felt)")}"/>
    <rect width="100%" height="100%" fill="url(#shade)"/>
    ${fan.join("")}</svg>`;
}

/** The title and description come from the page. Without `address`, the image's URL is relative. */
export function previewTags(page, address) {
  const read = (pattern) => find(page, pattern)[1].replaceAll('"', "&quot;");
  const tags = {
    "og:type": "website",
    "og:title": read(/<title>(.+?)<\/title>/),
    "og:description": read(/<meta\s+name="description"\s+content="(.+?)"/),
    // No og:url: a service may link to it in place of what was shared, and so lose a #seed.
    "og:image": address ? folderAt(address) + PREVIEW : PREVIEW,
    "og:image:width": WIDTH,
    "og:image:height": HEIGHT,
    "og:image:alt": ALT,
    "twitter:card": "summary_large_image", // it takes the rest from the tags above
  };
  const tag = ([key, value]) =>
    `<meta ${key.startsWith("og:") ? "property" : "name"}="${key}" content="${value}" />`;
  return Object.entries(tags).map(tag).join("\n");
}

function folderAt(address) {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new BuildError(`BLACKJACK_SITE_URL must be a whole web address, not "${address}".`);
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/?$/, "/");
}
