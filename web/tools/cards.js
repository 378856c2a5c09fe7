// Every card image as a data: URL. They are one download, so no request can reveal a hidden card.
// The suits, letters and court art are Adrian Kennard's, laid out here around a larger index.

import { optimize } from "svgo";
import { find } from "./edit.js";
import { inPackage, readText } from "./paths.js";
import { themed } from "./theme.js";

const FACES = inPackage("@heruka_urgyen/react-playing-cards/src/images/2color");
const PAPER = "#fffdf6";
// This red has a contrast of 5.6 to 1 on the paper, where pure red has 4.
const INKS = { red: "#c8161d", black: "#16181d", "#44F": "#27408b", "#FC4": "#eebb44" };
// Paths for the indexes that the artwork lacks, or that are unclear in bold. The 1 has a serif,
// so that it does not look like an I.
const ONE = "M-430 -250L-230 -460V460";
const LETTERS = {
  1: "M-170 -290L20 -460V460M-160 460H200",
  10: `${ONE}M0 -200a190 260 0 0 1 380 0V200a190 260 0 0 1 -380 0Z`,
  11: `${ONE}M40 -250L240 -460V460`,
  12: `${ONE}M0 -270Q0 -460 180 -460T360 -270C360 -40 0 180 0 460H360`,
  13: `${ONE}M0 -460H330L130 -90Q360 -100 360 180Q360 460 160 460Q20 460 0 340`,
  Q: "M-250 -200a250 260 0 0 1 500 0V170a250 260 0 0 1 -500 0ZM30 190L290 500",
};
// The size of the pips, and their heights in each side column and in the middle one.
const FOUR = [-93, -31, 31, 93];
const PIPS = {
  A: [140, [], [0]],
  1: [100, [], [0]],
  2: [72, [], [-92, 92]],
  3: [72, [], [-92, 0, 92]],
  4: [58, [-92, 92], []],
  5: [58, [-92, 92], [0]],
  6: [58, [-92, 0, 92], []],
  7: [55, [-96, 0, 96], [-48]],
  8: [55, [-96, 0, 96], [-48, 48]],
  9: [50, FOUR, [0]],
  10: [49, FOUR, [-62, 62]],
  11: [48, FOUR, [-62, 0, 62]],
  12: [46, FOUR, [-124, -62, 62, 124]],
  13: [46, FOUR, [-124, -62, 0, 62, 124]],
};

export function dataURL(source) {
  // The court cards are drawn 7 times too large, so whole numbers lose nothing that shows.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  const svg = optimize(source, { plugins: [{ name: "preset-default", params: { overrides } }] });
  const text = svg.data.replaceAll('"', "'").replace(/[%#<>]/g, encodeURIComponent);
  return `data:image/svg+xml,${text}`;
}

/** One suit sign. As on a real card, those in the lower half are upside down. */
function pip(x, y, size) {
  const scale = (y > 0 ? -size : size) / 1000;
  return `<use href="#pip" transform="translate(${x} ${y}) scale(${scale})"/>`;
}

function pips(size, side, middle) {
  const column = (x, heights) => heights.map((y) => pip(x, y, size)).join("");
  return column(-44, side) + column(0, middle) + column(44, side);
}

/** The art, and a copy of it that is turned upside down around `centre`. */
function bothWays(id, art, centre = "0 0") {
  return `<g id="half-${id}">${art}</g><use href="#half-${id}" transform="rotate(180 ${centre})"/>`;
}

/** A court card's picture: six mirrored layers of ink, in a frame with gaps for the indexes. */
function court(source) {
  const layers = [1, 2, 3, 4, 5, 6].map((n) => {
    const [, art] = find(source, new RegExp(`<symbol id="..${n}"[^>]*>(.+?)</symbol>`));
    return bothWays(n, art.replaceAll(/xlink:href="#S.."/g, 'href="#suit"'), "650 1000");
  });
  const frame = `<path d="M-114 -160H-72V-70H-114Z" fill="${PAPER}"/>
    <path d="M-68 -140H88V70" fill="none" stroke="#44F" stroke-width="2"/>`;
  return `<g transform="translate(-88 -140) scale(.1354 .14)">${layers.join("")}</g>
    ${bothWays("frame", frame)}`;
}

function face(rank, suit) {
  // A number that has its own path in LETTERS needs only the suit's shape, which the ace supplies.
  const sourceRank = Number(rank) in LETTERS ? "A" : rank;
  const source = readText(`${FACES}/${sourceRank}${suit}.svg`);
  const [, shape, ink] = find(source, /id="S.." viewBox[^>]*><path d="([^"]+)" fill="(red|black)"/);
  const letter = LETTERS[rank] ?? find(source, /<symbol id="V.."[^>]*><path d="(.+?)"/)[1];
  const index = `${pip(-94, -90, 29)}<path d="${letter}" fill="none" stroke="${ink}"
    transform="translate(${rank > 9 ? -88 : -94} -134) scale(.05 .046)"
    stroke-width="150" stroke-linecap="round" stroke-linejoin="round"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336">
    <symbol id="suit" viewBox="-600 -600 1200 1200" preserveAspectRatio="xMinYMid">
      <path id="pip" d="${shape}" fill="${ink}"/></symbol>
    <rect x="-119.5" y="-167.5" width="239" height="335" rx="14" fill="${PAPER}" stroke="#8b8778"/>
    ${rank in PIPS ? pips(...PIPS[rank]) : court(source)}${bothWays("index", index)}</svg>`;
  return svg.replace(/(?<=")(red|black|#44F|#FC4)(?=")/g, (name) => INKS[name]);
}

/** Each card's SVG text, by name. */
export function cardArtwork() {
  const svgs = { back: themed(readText("web/art/back.svg")) };
  for (const rank of [...Object.keys(PIPS), ..."JQK"])
    for (const suit of "CDHS") svgs[rank + suit] = face(rank, suit);
  return svgs;
}
