// Reading a card's picture for the first time can take most of a frame, so a press must not pay.

const kept = []; // a browser forgets a picture that nothing holds

/** Read every card, one at a time. It is the whole deck, so it tells nothing of any hand. */
export function warmUp(cards) {
  const [src, ...rest] = cards;
  if (!src) return;
  kept.push(Object.assign(new Image(), { src }));
  setTimeout(warmUp, 10, rest);
}
