// Optional sound effects, made in the browser. Spelling marks have none, because a neighbour would hear.
const toggle = document.getElementById("sound");
let audio = null;

const WIN = [523, 659, 784, 1047];
const run = (notes, start = 0, gap = 0.11) => notes.map((note, index) => [note, start + index * gap]);
const steps = (count, gap) => run(Array.from({ length: count }, (_, index) => 392 * 1.06 ** (index * 2)), 0.4, gap);
const TUNES = {
  deal: () => run([440, 587]),
  nudge: () => run([880, 880, 1175]),
  reveal: (turns) => steps(turns, 0.9),
  "reveal-win": (turns) => [...steps(turns, 0.9), ...run(WIN, turns * 0.9 + 0.8)],
  links: (turns) => [...steps(turns, 2.5), ...run([988, 784, 622, 494, 784, 988], turns * 2.5, 0.08)],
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

toggle.addEventListener("click", () => {
  audio?.close();
  audio = audio ? null : new AudioContext();
  toggle.setAttribute("aria-pressed", Boolean(audio));
  play("deal");
});
