// Decodes the card images ahead of time, because decoding one can take most of a frame.

const kept = []; // a browser forgets an image that nothing holds

/** Takes one image at a time, so that no press has to wait. */
export function preloadCards(urls) {
  const [src, ...rest] = urls;
  if (!src) return;
  kept.push(Object.assign(new Image(), { src }));
  setTimeout(preloadCards, 10, rest);
}
