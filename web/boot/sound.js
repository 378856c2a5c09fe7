// Loads web/sounds.js, but only when the player has turned sound on.

let sounds;

export const sound = {
  turnOn() {
    // If the download fails, the game stays silent until sound is turned on again.
    import(new URL(RELEASE.sounds, location.href).href).then(
      (loaded) => (sounds = loaded),
      () => {},
    );
  },
  /** `names` are separated by spaces. */
  play: (names) => sounds?.play(names.split(" ")),
};
