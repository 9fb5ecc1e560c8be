// Effects and music, synthesised as they play. Nothing is made until the player's first input.
import { settings } from "../site/state.js";

/** Semitones from middle C. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19];
// prettier-ignore
const CHORDS = [[-12, -5, 4], [-15, -8, 0], [-19, -12, -3], [-17, -10, 2]];
const BAR_SECONDS = 6;

/** Each note is [pitch, delay, length]. @type {Record<string, number[][]>} */
// prettier-ignore
const EFFECTS = {
  "#": [[7, 0, 0.12]],
  ".": [[16, 0, 0.07], [21, 0.04, 0.12]],
  "-": [[-3, 0, 0.08]],
  undo: [[4, 0, 0.07], [0, 0.05, 0.1]],
  redo: [[0, 0, 0.07], [4, 0.05, 0.1]],
  hint: [[19, 0, 0.3], [24, 0.09, 0.5]],
  solved: [[0, 0, 1.2], [7, 0.11, 1.2], [12, 0.22, 1.2], [16, 0.33, 1.4], [19, 0.44, 1.6], [26, 0.62, 2.2]],
};

/** @type {AudioContext | undefined} */
let context;
/** The music's own volume control, while it plays. @type {GainNode | undefined} */
let music;

/** Follows the switches, and falls silent while the page is hidden. A browser may refuse at first, so every input calls it. */
export function updateSound() {
  const switches = settings();
  const wanted =
    "input" in document.documentElement.dataset && (switches.music || switches.effects) && !document.hidden;
  if (wanted && window.AudioContext) context ??= new AudioContext();
  if (!context) return;
  if (wanted !== (context.state === "running")) (wanted ? context.resume() : context.suspend()).catch(() => {});
  if (!wanted || !switches.music) {
    music?.disconnect();
    music = undefined;
  } else if (!music) {
    music = context.createGain();
    music.connect(context.destination);
    playBar(music);
  }
}

/** @param {string} name A mark, or one of the other EFFECTS. */
export function playEffect(name) {
  if (!context || !settings().effects) return;
  for (const [pitch, delay, length] of EFFECTS[name] ?? []) {
    note(context.destination, { pitch, delay, length, attack: 0.005, volume: 0.09, type: "triangle" });
  }
}

/** A slow chord, under a melody that wanders along the scale. @param {GainNode} out */
function playBar(out, bar = 0, degree = 3) {
  for (const pitch of CHORDS[bar % CHORDS.length]) {
    note(out, { pitch, delay: 0, length: BAR_SECONDS * 2, attack: 2.5, volume: 0.02, type: "sine" });
  }
  for (let beat = 1; beat < 8; beat++) {
    if (Math.random() < 0.6) continue;
    const stride = [-2, -1, 1, 2][Math.floor(Math.random() * 4)];
    degree += PENTATONIC[degree + stride] === undefined ? -stride : stride;
    const delay = (beat * BAR_SECONDS) / 8;
    note(out, { pitch: PENTATONIC[degree], delay, length: 3, attack: 0.02, volume: 0.03, type: "sine" });
  }
  setTimeout(() => out === music && playBar(out, bar + 1, degree), BAR_SECONDS * 1000);
}

/** @param {AudioNode} out @param {{pitch: number, delay: number, length: number, attack: number, volume: number, type: OscillatorType}} note */
function note(out, { pitch, delay, length, attack, volume, type }) {
  const [oscillator, envelope] = [out.context.createOscillator(), out.context.createGain()];
  const start = out.context.currentTime + delay;
  oscillator.type = type;
  oscillator.frequency.value = 261.63 * 2 ** (pitch / 12);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  oscillator.connect(envelope).connect(out);
  oscillator.start(start);
  oscillator.stop(start + length);
}
