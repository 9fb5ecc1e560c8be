// Effects and music, synthesised as they play. Nothing is made until the player's first input.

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

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** The music's own volume control, while it plays. @type {GainNode | undefined} */
  #music;
  #timer = 0;
  #bar = 0;
  #degree = 3;
  #heardInput = false;
  #settings;

  /** @param {import("./game/settings.js").Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /** Called at every input, since a browser may refuse to start the sound at the first. */
  wake() {
    this.#heardInput = true;
    this.update();
  }

  /** Follows the switches, and falls silent while the page is hidden. */
  update() {
    const { music, effects } = this.#settings.values;
    const wanted = this.#heardInput && (music || effects) && !document.hidden;
    if (wanted && window.AudioContext) this.#context ??= new AudioContext();
    const context = this.#context;
    if (!context) return;
    if (wanted !== (context.state === "running")) (wanted ? context.resume() : context.suspend()).catch(() => {});
    if (wanted && music && !this.#music) {
      this.#music = context.createGain();
      this.#music.connect(context.destination);
      this.#playBar();
    } else if (!(wanted && music) && this.#music) {
      clearTimeout(this.#timer);
      this.#music.disconnect();
      this.#music = undefined;
    }
  }

  /** @param {string} name A mark, or one of the other EFFECTS. */
  play(name) {
    if (!this.#context || !this.#settings.values.effects) return;
    for (const [pitch, delay, length] of EFFECTS[name] ?? []) {
      this.#note(this.#context.destination, { pitch, delay, length, attack: 0.005, volume: 0.09, type: "triangle" });
    }
  }

  /** A slow chord, under a melody that wanders along the scale. */
  #playBar() {
    const out = this.#music;
    if (!out) return;
    this.#timer = setTimeout(() => this.#playBar(), BAR_SECONDS * 1000);
    for (const pitch of CHORDS[this.#bar++ % CHORDS.length]) {
      this.#note(out, { pitch, delay: 0, length: BAR_SECONDS * 2, attack: 2.5, volume: 0.02, type: "sine" });
    }
    for (let beat = 1; beat < 8; beat++) {
      if (Math.random() < 0.6) continue;
      const stride = [-2, -1, 1, 2][Math.floor(Math.random() * 4)];
      this.#degree += PENTATONIC[this.#degree + stride] === undefined ? -stride : stride;
      const delay = (beat * BAR_SECONDS) / 8;
      this.#note(out, { pitch: PENTATONIC[this.#degree], delay, length: 3, attack: 0.02, volume: 0.03, type: "sine" });
    }
  }

  /** @param {AudioNode} out @param {{pitch: number, delay: number, length: number, attack: number, volume: number, type: OscillatorType}} note */
  #note(out, { pitch, delay, length, attack, volume, type }) {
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
}
