// The table's sounds and vibrations. boot/sound.js loads this file when the player turns them on.

import { ZZFX } from "zzfx";

const VOLUME = 0.35;
const LONGEST_WAIT_SECONDS = 0.25;
const SINE = 0;
const TRIANGLE = 1;

// ZzFX takes a list of parameters. It begins with volume, randomness, frequency, attack, sustain,
// release and shape. These are the positions of two later ones.
const NOISE = 13;
const FILTER = 20;

function note(frequency, release, shape = SINE) {
  return [1, 0, frequency, 0.005, 0.02, release, shape];
}

function rustle(frequency, attack, release, volume) {
  const parameters = [volume, 0, frequency, attack, 0, release];
  parameters[NOISE] = 9;
  parameters[FILTER] = -frequency; // a negative cut-off means a low-pass filter
  return parameters;
}

/** The parts of each sound are played in turn. A win rises, a loss falls and a tie stays level. */
const SOUNDS = {
  card: [rustle(1800, 0.002, 0.06, 0.8)],
  turn: [rustle(700, 0.06, 0.03, 0.8), rustle(2600, 0.002, 0.04, 0.6)],
  win: [note(523, 0.07), note(659, 0.07), note(784, 0.25)],
  lose: [note(392, 0.12), note(262, 0.28)],
  push: [note(440, 0.1), note(440, 0.16)],
  mistake: [note(185, 0.05, TRIANGLE), note(175, 0.09, TRIANGLE)],
};
// Milliseconds on and off, in turn. If several sounds are played, the first in this list vibrates.
const VIBRATIONS = { mistake: [25, 50, 25, 50, 25], win: [15, 60, 15], lose: [30], card: [8] };

const buffers = {};
let quietAt = 0; // when the last sound will end, on the audio clock
let hasBeenPressed = false;

// On an iPhone, an ambient session mixes with the player's music and obeys the silent switch.
if (navigator.audioSession) navigator.audioSession.type = "ambient";

// A browser lets sound start only from a press, and a phone stops it when the page is left.
function resumeAudio() {
  hasBeenPressed = true;
  if (ZZFX.audioContext.state !== "running") ZZFX.audioContext.resume();
}
for (const press of ["click", "keydown"]) addEventListener(press, resumeAudio, true);

function synthesise(name) {
  const samples = Float32Array.from(SOUNDS[name].flatMap((part) => ZZFX.buildSamples(...part)));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Plays these sounds in turn. They wait a short time for any sound that is still playing. */
export function play(names, context = ZZFX.audioContext) {
  if (!hasBeenPressed) return; // otherwise they would all play at the first press
  const volume = new GainNode(context, { gain: VOLUME });
  volume.connect(context.destination);
  let time = Math.min(
    Math.max(quietAt, context.currentTime),
    context.currentTime + LONGEST_WAIT_SECONDS,
  );
  for (const name of names) {
    buffers[name] ??= synthesise(name);
    const source = new AudioBufferSourceNode(context, { buffer: buffers[name] });
    source.connect(volume);
    source.start(time);
    time += source.buffer.duration;
  }
  quietAt = time;
  const vibration = Object.keys(VIBRATIONS).find((name) => names.includes(name));
  if (vibration) navigator.vibrate?.(VIBRATIONS[vibration]);
}
