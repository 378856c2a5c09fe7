// What a shared link unfurls to: the tags, and a picture drawn from the card artwork.

import { BuildError, find } from "./edit.js";

export const PREVIEW = "preview.png";
const [WIDTH, HEIGHT] = [1200, 630];
const ALT = "An ace and a king on a green card table, under the word Blackjack";

// Strokes in the manner of the cards' own letters, so that the picture needs no font.
const LETTERS = {
  A: "M0 90L28 0L56 90M10 62H46",
  B: "M4 90V0H28A21 21 0 0 1 28 42H4H30A24 24 0 0 1 30 90Z",
  C: "M54 24A26 24 0 0 0 2 24V66A26 24 0 0 0 54 66",
  J: "M48 0V67A23 23 0 0 1 2 67",
  K: "M4 0V90M52 0L4 56M22 36L54 90",
  L: "M6 0V90H52",
};
const LETTER_STEP = 88;
// Each card, its place left or right of the middle, its drop and its tilt.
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
  const word = [..."BLACKJACK"].map(
    (letter, n) => `<path d="${LETTERS[letter]}" transform="translate(${n * LETTER_STEP})"/>`,
  );
  const fan = FAN.map(([name, x, drop, tilt]) => {
    const href = `data:image/svg+xml;base64,${Buffer.from(cards[name]).toString("base64")}`;
    return `<g transform="translate(${WIDTH / 2 + x} ${372 + drop}) rotate(${tilt})">
      <rect x="-118" y="-160" width="240" height="336" rx="16" opacity=".3"/>
      <image x="-120" y="-168" width="240" height="336" href="${href}"/></g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <radialGradient id="felt" r=".75">
      <stop stop-color="#157059"/><stop offset="1" stop-color="#09362d"/>
    </radialGradient>
    <rect width="100%" height="100%" fill="url(#felt)"/>
    <g transform="translate(220 66)" fill="none" stroke="#edcd7f" stroke-width="13"
      stroke-linecap="round" stroke-linejoin="round">${word.join("")}</g>
    ${fan.join("")}</svg>`;
}

/** The title and the line are the page's own. Without the site's `address`, links are relative. */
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
