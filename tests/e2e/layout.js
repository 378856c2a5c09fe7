// Finds the text and cards that a player cannot read, in the top dialog or else on the table.
// layout.py calls it at one size of window, first with text at 100% (`isBase`) and then larger.

window.layoutFaults = (isBase) => {
  const ALWAYS_IN_VIEW = "#moves button, .score, .hand img, #headline, dialog > header";
  const SOLID = "button, select, input, img, progress";
  const INDEX = [
    [0.06, 0.05],
    [0.24, 0.17],
    [0.12, 0.29],
  ]; // as shares of a card's width and height
  const SLACK = 1; // pixels

  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const page = document.documentElement;
  const faults = new Set();
  const styles = new Map();
  const style = (node) => styles.get(node) ?? styles.set(node, getComputedStyle(node)).get(node);
  const name = (node) => {
    const text = (node.alt ?? node.textContent).trim().replace(/\s+/g, " ").slice(0, 24);
    return node.id ? `#${node.id}` : `${node.localName ?? ""}"${text}"`;
  };
  const across = (inner, outer) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const down = (inner, outer) =>
    inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const windowBox = { left: 0, top: 0, right: page.clientWidth, bottom: innerHeight };
  // At 400% zoom there is room for a notice or for the table, until the notice is dismissed.
  const allowance = innerHeight < 200 ? (window.notice?.offsetHeight ?? 0) : 0;
  const firstScreen = { top: 0, bottom: innerHeight + allowance };

  // Each piece is a line of text, a control or a picture, with the boxes that should hold it.
  const pieces = [];
  const sizes = new Map();
  const range = document.createRange();

  function visit(node, holders, scroller) {
    const { display, clipPath, overflowY, borderBottomStyle, backgroundColor } = style(node);
    const isDrawn = display === "contents" || node.checkVisibility();
    if (!isDrawn || clipPath !== "none") return; // a clip path leaves it to screen readers
    const box = node.getBoundingClientRect();
    const isSeen = style(node).visibility === "visible" && box.width > 0;
    if (isSeen && node.matches(SOLID)) pieces.push({ node, box, holders, scroller });
    if (isSeen && node.matches(ALWAYS_IN_VIEW) && !down(box, firstScreen))
      faults.add(`${name(node)} is out of view`);
    if (isSeen && isBase && node.matches("#why") && !down(box, scroller))
      faults.add("the reason is cut off");
    if (isSeen && node.matches(".hand img")) readCard(node, box);
    if (node.matches("select, textarea")) return;

    if (["auto", "scroll"].includes(overflowY)) {
      if (node.scrollWidth > node.clientWidth + SLACK) faults.add(`${name(node)} scrolls sideways`);
      const top = box.top - node.scrollTop;
      holders = [{ node, left: box.left, right: box.right, top, bottom: Infinity }];
      scroller = box;
    } else if (!["inline", "contents"].includes(display)) {
      const isPainted = borderBottomStyle !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
      const { left, right, top, bottom } = box;
      if (isPainted || overflowY !== "visible")
        holders = [...holders, { node, left, right, top, bottom }];
    }
    for (const child of node.childNodes) {
      if (child instanceof Element) visit(child, holders, scroller);
      else if (child instanceof Text && child.data.trim() && style(node).visibility === "visible")
        read(child, node, holders, scroller);
    }
  }

  function readCard(image, box) {
    if (image.width < 30) faults.add(`${name(image)} is too small`);
    const tilt = new DOMMatrix().rotate(parseFloat(style(image.parentElement).rotate) || 0);
    for (const [x, y] of image.dataset.card ? INDEX : []) {
      const from = tilt.transformPoint({ x: (x - 0.5) * image.width, y: (y - 0.5) * image.height });
      const point = [box.x + box.width / 2 + from.x, box.y + box.height / 2 + from.y];
      if (point[1] < innerHeight - SLACK && document.elementFromPoint(...point) !== image)
        faults.add(`the corner of ${name(image)} is hidden`);
    }
  }

  function read(text, parent, holders, scroller) {
    const size = parseFloat(style(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    sizes.set(text, size);
    if (parent instanceof SVGTextPathElement) {
      const room = document.querySelector(parent.href.baseVal).getTotalLength();
      if (parent.getComputedTextLength() > room) faults.add(`${name(text)} is cut off`);
      return;
    }
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > SLACK);
    for (const { left, right, top, height } of lines) {
      const middle = top + height / 2; // a line's box is much taller than its letters
      const box = { left, right, top: middle - size * 0.35, bottom: middle + size * 0.35 };
      pieces.push({ node: text, box, holders, scroller });
    }
    if (!isBase || lines.length < 2 || !parent.closest("button, th, dt, .note")) return;
    for (const { 0: word, index } of text.data.matchAll(/(?:(?!\p{Script=Han})\p{L})+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getBoundingClientRect().height > lines[0].height * 1.4)
        faults.add(`"${word}" is broken across lines`);
    }
  }

  visit(scope, [{ ...windowBox, node: page, top: -scrollY, bottom: Infinity }], null);
  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  const isBarShown = isBase && window.bar?.offsetHeight && window.saving.hidden;
  if (isBarShown && window.bar.offsetHeight > 1.6 * window.rules.offsetHeight)
    faults.add("the top bar wraps");

  pieces.forEach((piece, place) => {
    const { node, box, holders, scroller } = piece;
    const holder = holders.findLast((each) => !across(box, each) || !down(box, each));
    if (holder) faults.add(`${name(node)} runs out of ${name(holder.node)}`);

    for (const other of pieces.slice(0, place)) {
      let both = common(box, other.box);
      if (scroller !== other.scroller)
        both = common(common(both, scroller ?? both), other.scroller ?? both);
      if (both.right - both.left <= SLACK || both.bottom - both.top <= SLACK) continue;
      const areCards = node.localName === "img" && other.node.localName === "img";
      if (areCards && hand(node) === hand(other.node)) continue;
      if (!other.node.contains(node)) faults.add(`${name(node)} overlaps ${name(other.node)}`);
    }
  });

  function hand(image) {
    return image.closest(".hand") ?? image.parentElement;
  }

  for (const [text, before] of isBase ? [] : window.textSizes) {
    const size = sizes.get(text) ?? 0;
    if (text.isConnected && size < before - 0.2) faults.add(`${name(text)} shrinks`);
  }
  window.textSizes = sizes;
  return [...faults];
};

/** Makes every word on the page half as long again, or puts it back. */
window.stretchText = (isOn) => {
  for (const [text, data] of window.plainTexts ?? []) text.data = data;
  window.plainTexts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (isOn && walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest("[translate=no], h1, #motto")) continue;
    window.plainTexts.push([text, text.data]);
    text.data = text.data.replace(/\p{L}{3,}/gu, (word) => word + word.slice(-word.length / 2));
  }
};
