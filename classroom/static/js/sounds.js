// Optional sound effects, made in the browser. Spelling marks have none, because a neighbour would hear.
const toggle = document.getElementById("sound");
let audio = null;

// A tune is a list of [frequency, delay in seconds].
export const WIN = [523, 659, 784, 1047];
export const run = (notes, start = 0, gap = 0.11) => notes.map((note, index) => [note, start + index * gap]);
export const rising = (count, gap) => run(Array.from({ length: count }, (_, step) => 392 * 1.12 ** step), 0.4, gap);

// A stage names one in its `data-sound`. A game's script adds its own.
export const TUNES = {
  deal: () => run([440, 587]),
  nudge: () => run([880, 880, 1175]),
  fanfare: () => run([...WIN, 784, 1047], 0.2, 0.15),
};

export function play(name, turns) {
  if (!audio || !TUNES[name]) return;
  for (const [frequency, delay] of TUNES[name](turns)) {
    const at = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  }
}

toggle?.addEventListener("click", () => {
  audio?.close();
  audio = audio ? null : new AudioContext();
  toggle.setAttribute("aria-pressed", Boolean(audio));
  play("deal");
});
