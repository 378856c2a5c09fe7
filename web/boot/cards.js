// Decodes the card images ahead of time, because decoding one can take most of a frame.

const images = []; // the browser may discard an image that nothing refers to

/** Loads one image at a time, so that a press never has long to wait. */
export function preloadCards(urls) {
  const [src, ...rest] = urls;
  if (!src) return;
  const image = new Image();
  image.src = src;
  images.push(image);
  setTimeout(preloadCards, 10, rest);
}
