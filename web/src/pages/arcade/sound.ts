import { look } from "./look";

/** Each sound is a few notes, in hertz. */
const tunes = {
  ate: { wave: "triangle", notes: [660, 990] },
  stolen: { wave: "sine", notes: [330, 247] },
  shot: { wave: "square", notes: [180] },
  died: { wave: "sawtooth", notes: [220, 165, 123, 82] },
  won: { wave: "triangle", notes: [523, 659, 784, 1047, 1319] },
} satisfies Record<string, { wave: OscillatorType; notes: number[] }>;

const noteSeconds = 0.07;
let speaker: AudioContext | undefined;

export function sound(name: keyof typeof tunes) {
  // Browsers allow sound only after a click or a key.
  if (look.value.muted || !navigator.userActivation.hasBeenActive) return;
  speaker ??= new AudioContext();
  for (const [i, hertz] of tunes[name].notes.entries()) {
    const [at, volume] = [speaker.currentTime + i * noteSeconds, new GainNode(speaker)];
    const note = new OscillatorNode(speaker, { type: tunes[name].wave, frequency: hertz });
    volume.gain.setValueAtTime(0.09, at).exponentialRampToValueAtTime(0.002, at + 2 * noteSeconds);
    note.connect(volume).connect(speaker.destination);
    note.start(at);
    note.stop(at + 2 * noteSeconds);
  }
}
